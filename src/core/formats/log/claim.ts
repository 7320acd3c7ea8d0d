import { ABOUT_THE_FOLDER, coverOf, settingsOf, type Claim, type Source } from '../sources.ts';
import { isArchive, liveLogOf, wholeLogOf } from '../../logs/archives.ts';

const LOG_NAME =
  /(?:^|\/)\.?(?:(?:[a-z]+[-_ ])?(?:decisions(?:[-_ ]?log)?|decision[-_ ]?(?:log|records?|register)|keputusan)|adrs?)\.md$/i;
const ATTACHMENT =
  /\.(?:png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|svg|drawio|excalidraw|pdf|mp4|mov|webm|zip|docx?|xlsx?|pptx?)$|(?:^|\/)(?:\.DS_Store|Thumbs\.db)$/i;

/** Whether a file's name says that it is a decision log, or an archive of one. */
export const hasLogName = (path: string): boolean =>
  /decision|keputusan|adr/i.test(path) && LOG_NAME.test(wholeLogOf(path));

/** The first of the sources that covers a file, or the log whose archive the file is. */
export function logCoverer(sources: Source[]): (path: string) => Source | undefined {
  const covers = sources.map((source) => ({ source, test: coverOf(source) }));
  return (path) => {
    if (ATTACHMENT.test(path)) return undefined;
    const homes = [...new Set([path, liveLogOf(path), wholeLogOf(path)])];
    return covers.find(({ test }) => homes.some(test))?.source;
  };
}

export const logClaim = (path: string, source: Source, all: Source[]): Claim => ({
  style: source.style,
  order: source.order,
  archived: isArchive(path),
  unnamed: source.unnamed,
  anyStyle: source.anyStyle && !ABOUT_THE_FOLDER.test(path),
  ...settingsOf(source, all),
});
