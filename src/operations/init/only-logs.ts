import { posix } from 'node:path';
import type { Config, LogSource } from '../../core/config/config.ts';
import { accepting } from '../../core/formats/index.ts';
import { ownName } from '../../core/recall/log-names.ts';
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

/** Where each client has a folder, one pattern covers them all: also the next client, and a folder that is renamed. */
function forEveryClient(log: string | LogSource): string | LogSource {
  if (typeof log === 'string' || accepting('add', [log]).length === 0 || log.order !== 'oldest-first') return log;
  const { dir, base, name } = posix.parse(log.path);
  const isClients = ownName(log.path) !== name && ownName(log.path) === posix.basename(dir);
  return isClients ? posix.join(dir, '..', '*', base) : log;
}

/** A first config, fitted to such a repository. */
export const forOnlyLogs = (config: Config, needlessRules: string[]): Config => ({
  ...config,
  decisions: { ...config.decisions, logs: [...new Set(config.decisions.logs.map(forEveryClient))] },
  rules: { ...config.rules, ...Object.fromEntries(needlessRules.map((rule) => [rule, 'off'])) },
});
