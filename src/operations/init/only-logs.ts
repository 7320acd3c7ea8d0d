import { listFiles } from '../../repo/tree.ts';
import type { Workspace } from '../workspace.ts';

const EXPORT = /\.(?:[ct]sv|xlsx?|ods|zip)$/i;
const DOCUMENT = /\.(?:md|txt|pdf|docx?|pptx?|od[tp]|png|jpe?g|gif|webp|heic|mp4|mov)$/i;
/** What tools and agents keep, and a page that `report` wrote. */
const NOT_THE_WORK = /(?:^|\/)(?:\.|(?:AGENTS|CLAUDE|GEMINI)\.md$|Thumbs\.db$|desktop\.ini$)|^[^/]*\.html$/i;

/** Whether a repository holds only logs and exports, with documents beside them: its owner is no programmer. */
export async function holdsOnlyLogs({ tree, files, decisions }: Workspace): Promise<boolean> {
  const logs = new Set(files.map(({ path }) => path));
  const rest = (await listFiles(tree, ['**/*'])).filter((path) => !logs.has(path) && !NOT_THE_WORK.test(path));
  // An empty repository, or one of documents alone, may as well be a program's.
  if (rest.length === 0) return decisions.entries.length > 0;
  return rest.some((path) => EXPORT.test(path)) && rest.every((path) => EXPORT.test(path) || DOCUMENT.test(path));
}
