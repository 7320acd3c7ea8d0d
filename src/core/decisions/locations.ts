import { adrSource, DEFAULT_CONFIG, type Config, type LogSource } from '../config/config.ts';
import { pathMatcher, type PathTest } from '../text/globs.ts';
import {
  ADR_FOLDERS,
  couldBeLogName,
  isScaffolding,
  LATER_ADR_FOLDERS,
  RECORD_GLOBS,
  recordName,
} from '../formats/adr/names.ts';
import { remembering } from '../text/remember.ts';
import type { LogKind, RecordSettings } from '../logs/entry.ts';
import { isArchive, liveLogOf } from '../logs/archives.ts';

/** `ads` for `decisions/ads.md` and for its archive; `adr` for `docs/adr` and for a record in it. */
export function domainOf(path: string): string {
  const name = recordName(path);
  const log = name && !couldBeLogName(path) ? name.folder : liveLogOf(path);
  return (log.split('/').at(-1) ?? '').replace(/(?<=.)\.[^.]+$/, '');
}

/** A source, with what is known of it beyond its line in the config. */
export interface Source extends LogSource {
  /** Tinjau looks here by itself: since its first release, or since a later one. */
  implied?: 'always' | 'later';
  /** The config gives only a path, so a file's text may say how it is read. */
  anyStyle?: boolean;
  statuses?: RecordSettings['statuses'];
}

export const impliedRecords = (path: string, implied: Source['implied'] = 'always'): Source => ({
  ...adrSource(path),
  implied,
});

/** The config's logs, then the usual folders of records. `sourcesIn` adds those that `.adr-dir` names. */
export const logSources = ({ decisions: { logs, statuses } }: Config): Source[] => [
  ...logs.map((item): Source => {
    if (typeof item !== 'string') return item;
    const implied = DEFAULT_CONFIG.decisions.logs.includes(item) ? 'always' : undefined;
    return { path: item, style: 'fields', order: 'oldest-first', anyStyle: true, implied };
  }),
  ...ADR_FOLDERS.map((path) => ({ ...impliedRecords(path), statuses })),
  ...LATER_ADR_FOLDERS.map((path) => impliedRecords(path, 'later')),
];

/** How a path is read. Where the path alone cannot tell, the file's text decides. */
export interface FoundKind extends LogKind {
  /** It is this log, and no record, if it has a log's entries. */
  orLog?: LogKind;
  /** It is a free-form log if it looks like one. */
  orFree?: boolean;
}

/** Says how a path is read, or null where it is no log. The first source that covers it decides. */
export type LogFinder = (path: string) => FoundKind | null;

export const LOG_NAME =
  /(?:^|\/)(?:decisions|decisions?[-_ ]?log|(?:design|architecture|tech)[-_ ]decisions|keputusan)\.md$/i;
const ATTACHMENT =
  /\.(?:png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|svg|drawio|excalidraw|pdf|mp4|mov|webm|zip|docx?|xlsx?|pptx?)$|(?:^|\/)(?:\.DS_Store|Thumbs\.db)$/i;

/** Each version of the repository has nearly the same paths, and several parts of a check ask about each. */
const finders = remembering<LogFinder>(20_000);

export const logFinder = (sources: Source[]): LogFinder =>
  finders(JSON.stringify(sources), () => {
    const [find, found] = [newFinder(sources), remembering<FoundKind | null>(1_000_000)];
    return (path) => found(path, () => find(path));
  });

function newFinder(sources: Source[]): LogFinder {
  const exclusions = sources.map(({ path }) => path).filter((glob) => glob.startsWith('!'));
  const holdsRecords = (source: Source) => source.style === 'adr';
  const logs = sources
    .filter((source) => !holdsRecords(source))
    .map((source) => ({ ...source, covers: pathMatcher([source.path, ...exclusions]) }));
  const statuses = sources.find((source) => source.statuses)?.statuses ?? {};
  let folders: (Source & { covers: PathTest })[] | undefined;

  return (path) => {
    if (ATTACHMENT.test(path)) return null;
    const archived = isArchive(path);
    const source = logs.find(({ covers }) => covers(path) || (archived && covers(liveLogOf(path))));
    const log: FoundKind | null = source ? { style: source.style, order: source.order, archived } : null;
    if (log && source?.living) log.living = true;
    const name = recordName(path);
    if (!name) return log && source?.anyStyle && LOG_NAME.test(liveLogOf(path)) ? { ...log, orFree: true } : log;

    folders ??= sources
      .filter(holdsRecords)
      .map((folder) => ({ ...folder, covers: pathMatcher([...folderGlobs(folder.path), ...exclusions]) }));
    const around = folders.filter(({ covers }) => covers(path));
    const isLater = (one: Source) => one.implied === 'later';
    const isDatedRecord = name.date && name.slug && !around.every(isLater);
    if (log && couldBeLogName(path) && !isDatedRecord) return log;
    if (!name.isClassic && source && source.style !== 'fields' && around.length === 0) return log;
    const covering = source ? [...around, source] : around;
    if (covering.length === 0 || isScaffolding(name)) return null;
    const named = covering.find(({ implied }) => !implied);
    return {
      style: 'adr',
      order: 'oldest-first',
      archived: false,
      unnamed: !named && (!name.isClassic || covering.every(isLater)),
      living: named?.living,
      settings: { statuses, amendments: named?.amendments ?? false },
      orLog: (!name.isClassic && name.markup === 'markdown' && log) || undefined,
    };
  };
}

const folderGlobs = (folder: string) => (folder === '.' ? RECORD_GLOBS : [folder, `${folder.replace(/\/$/, '')}/**`]);
