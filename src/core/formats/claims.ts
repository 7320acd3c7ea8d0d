import { posix } from 'node:path';
import { DEFAULT_CONFIG, type Config, type LogSource } from '../config/config.ts';
import { liveLogOf } from '../logs/archives.ts';
import { remembering } from '../text/remember.ts';
import { logClaim, logCoverer } from './log/claim.ts';
import { leftOutBy, plainSource, type Claim, type Source } from './sources.ts';
import { couldBeLogName, recordName } from './adr/names.ts';
import { recordClaimer, usualFolders } from './adr/claim.ts';

/** Says how a path is read, or null where it is no log. The first source that covers it decides. */
export type LogFinder = (path: string) => Claim | null;

const leavesOut = (item: string | LogSource) => (typeof item === 'string' ? item : item.path).startsWith('!');

/** Whether the config names no place of its own, so that Tinjau looks for them. It may leave some out. */
export const namesNoLogs = ({ decisions: { logs } }: Config): boolean =>
  logs.length > 0 &&
  logs.every((item) => leavesOut(item) || isUsual(item)) &&
  (logs.every(leavesOut) || DEFAULT_CONFIG.decisions.logs.every((item) => logs.includes(item)));

const isUsual = (item: string | LogSource) => DEFAULT_CONFIG.decisions.logs.includes(item);

/** The config's logs, then the usual folders of records. `sourcesIn` adds what only a repository can tell. */
export function logSources(config: Config): Source[] {
  const { logs, statuses } = config.decisions;
  const items = new Set([...logs, ...(namesNoLogs(config) ? DEFAULT_CONFIG.decisions.logs : [])]);
  const fromItem = (item: string | LogSource): Source =>
    typeof item === 'string' ? { ...plainSource(item), implied: isUsual(item) ? 'always' : undefined } : item;
  return [...[...items].map(fromItem), ...usualFolders().map((source) => ({ ...source, statuses }))];
}

/** Each version of the repository has nearly the same paths, and several parts of a check ask about each. */
const finders = remembering<LogFinder>(20_000);

export const logFinder = (sources: Source[]): LogFinder =>
  finders(JSON.stringify(sources), () => {
    const [claim, claimed] = [claimer(sources), remembering<Claim | null>(1_000_000)];
    return (path) => claimed(path, () => claim(path));
  });

function claimer(sources: Source[]): LogFinder {
  const isLeftOut = leftOutBy(sources);
  const logSourceOf = logCoverer(sources.filter(({ style }) => style !== 'adr'));
  const claimRecord = recordClaimer(
    sources.filter(({ style }) => style === 'adr'),
    sources,
  );
  return (path) => {
    if (isLeftOut(path)) return null;
    const source = logSourceOf(path);
    return claimRecord(path, source && { source, claim: logClaim(path, source, sources) });
  };
}

/** `ads` for `decisions/ads.md` and for its archive; `adr` for `docs/adr` and for a record in it. */
export function domainOf(path: string): string {
  const name = recordName(path);
  return posix.parse(name && !name.prefix && !couldBeLogName(path) ? name.folder : liveLogOf(path)).name;
}
