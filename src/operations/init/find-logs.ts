import { isOwnFile } from '../../core/changelog/scope.ts';
import type { LogSource } from '../../core/config/config.ts';
import type { Entry } from '../../core/decisions/entry.ts';
import { liveLogOf, logFinder } from '../../core/decisions/locations.ts';
import { parseLog } from '../../core/decisions/parse-log.ts';
import { isText, isUnreadable, type TextFile } from '../../core/files.ts';
import { listFiles } from '../../repo/tree.ts';
import type { Workspace } from '../records.ts';

/** So that a repository of many documents is not all in memory at once. */
const FILES_AT_A_TIME = 200;

/** Logs anywhere in the repository that the config does not cover. */
export async function findUncoveredLogs({ tree, sources }: Workspace): Promise<LogSource[]> {
  const kindOf = logFinder(sources);
  const paths = (await listFiles(tree, ['**/*.md'])).filter((path) => !kindOf(path) && isOwnFile(path));
  const found = new Set<string>();
  for (let start = 0; start < paths.length; start += FILES_AT_A_TIME) {
    const files = await tree.read(paths.slice(start, start + FILES_AT_A_TIME));
    for (const { path } of files.filter(isText).filter(isLog)) found.add(liveLogOf(path));
  }
  return [...found].map((path) => ({ path, style: 'fields', order: 'oldest-first' }));
}

/** Outside the usual places it takes more than one field: many documents have a dated heading and a status. */
const isDecision = ({ id, why, cancelIf, status }: Entry) =>
  why !== null && (cancelIf !== null || (id !== null && status !== null));

function isLog(file: TextFile): boolean {
  const log = parseLog(file, { style: 'fields', order: 'oldest-first', archived: false });
  return !isUnreadable(log) && log.entries.some(isDecision);
}
