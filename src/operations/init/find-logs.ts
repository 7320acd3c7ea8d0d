import { isOwnFile } from '../../core/changelog/scope.ts';
import type { LogSource } from '../../core/config/config.ts';
import { detectLog } from '../../core/formats/detect.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { logFinder } from '../../core/decisions/locations.ts';
import { fields } from '../../core/formats/fields/format.ts';
import { newEntryCache } from '../../core/formats/log/parse.ts';
import { isText, isUnreadable, type TextFile } from '../../core/files/files.ts';
import { listFiles } from '../../repo/tree.ts';
import { findOtherSources } from '../find-records.ts';
import type { Workspace } from '../workspace.ts';
import { liveLogOf } from '../../core/logs/archives.ts';

/** So that a repository of many documents is not all in memory at once. */
const FILES_AT_A_TIME = 200;

/** Logs anywhere in the repository that the config does not cover, or does not read in their own style and order. */
export async function findUncoveredLogs({ tree, sources }: Workspace): Promise<LogSource[]> {
  const others = await findOtherSources(tree, sources);
  const kindOf = logFinder([...others, ...sources]);
  const paths = (await listFiles(tree, ['**/*.md'])).filter((path) => !kindOf(path) && isOwnFile(path));
  const found = new Map<string, LogSource>();
  for (let start = 0; start < paths.length; start += FILES_AT_A_TIME) {
    const files = await tree.read(paths.slice(start, start + FILES_AT_A_TIME));
    for (const file of files.filter(isText).filter(isLog)) {
      const path = liveLogOf(file.path);
      if (path !== file.path && found.has(path)) continue;
      found.set(path, {
        path,
        style: 'fields',
        order: (path === file.path && detectLog(file)?.order) || 'oldest-first',
      });
    }
  }
  return [...others, ...found.values()];
}

/** Outside the usual places it takes more than one field: many documents have a dated heading and a status. */
const isDecision = ({ id, why, cancelIf, status }: Entry) =>
  why !== null && (cancelIf !== null || (id !== null && status !== null));

function isLog(file: TextFile): boolean {
  const log = fields.parse(file, { style: 'fields', order: 'oldest-first', archived: false }, newEntryCache());
  return !isUnreadable(log) && log.entries.some(isDecision);
}
