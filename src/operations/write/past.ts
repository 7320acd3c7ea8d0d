import type { LogSource } from '../../core/config/config.ts';
import type { Origin } from '../../core/decisions/change.ts';
import { historyKey, isUndecided, type Entry, type Log } from '../../core/logs/entry.ts';
import { sameEntryWords } from '../../core/decisions/compare.ts';
import { logFinder } from '../../core/formats/claims.ts';
import { noteOrigins } from '../../core/decisions/origins.ts';
import { decisionsReader } from '../../core/decisions/reader.ts';
import type { DraftEntry } from '../../core/decisions/write/edit-log.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import type { Repo } from '../../repo/git.ts';
import { resolveWithDefaultBranch } from '../../repo/default-branch.ts';
import { deepen } from '../../repo/remote.ts';
import { commitTree } from '../../repo/tree.ts';
import { decisionHistory, findOrigins, versionsOf } from '../history.ts';
import { logPaths, type Workspace } from '../workspace.ts';
import { pointedSources } from '../find-records.ts';

/** What the commits say of one entry. */
export interface Past {
  /** The default branch, or this one where the entry began here. */
  branch: { tip: string; entries: Entry[] };
  /** The entry as that branch had it last. */
  last: Entry;
  /** As that branch had it first. Absent for a record that was never decided. */
  origin?: Origin;
  /** As that branch has it now, with any correction that was approved there. One that is lost is as it last stood. */
  approved?: Origin;
  /** Every version that this branch has committed, oldest first. */
  versions: Entry[];
}

/** Looks an entry up in the history, by its id's key or by a present version. `base` stands in for the default branch. */
export async function findPast(workspace: Workspace, wanted: string | Entry, base?: string): Promise<Past | undefined> {
  const { repo } = workspace;
  const [defaultTip, head] = await resolveWithDefaultBranch(repo, ['HEAD']);
  if (!head) return undefined;
  await deepen(repo, []);
  for (const tip of new Set([base ?? defaultTip ?? head, head])) {
    const tree = commitTree(repo, tip);
    const sources = [...workspace.sources, ...(await pointedSources(tree))];
    const { entries, logs } = decisionsReader()(await tree.read(await logPaths(tree, sources)), logFinder(sources));
    // A record's id may pass to another when one is lost, so it is read as the check's finding meant it.
    const isWanted = (entry: Entry) =>
      typeof wanted === 'string' ? entry.key === wanted : historyKey(entry) === historyKey(wanted);
    const last = entries.find(isWanted) ?? (await lastInHistory(repo, tip, sources, isWanted));
    if (!last) continue;
    const keys = new Set([historyKey(last)]);
    const origin = (await findOrigins(repo, tip, sources, keys)).get(historyKey(last));
    if (!origin && tip !== head) continue;
    const versions = (await versionsOf(repo, ['--first-parent', head], sources, keys)).map(({ entry }) => entry);
    const approved = origin && (await withFormatter(() => approvedVersion(origin, last, logs, versions)));
    return { branch: { tip, entries }, last, origin, approved, versions };
  }
  return undefined;
}

/** Only words count as corrected. Fields that a formatter has joined are damage, wherever that was committed. */
function approvedVersion(origin: Origin, last: Entry, logs: Log[], versions: Entry[]): Origin {
  const atTip = new Map<string, Origin>();
  noteOrigins(atTip, logs, (entry) => entry === last);
  const whole = [...versions, last].findLast(({ joined }) => !joined) ?? origin.entry;
  const isCorrected = !isUndecided(whole) && !sameEntryWords(origin.entry, whole);
  return { ...(atTip.get(historyKey(last)) ?? origin), entry: isCorrected ? whole : origin.entry };
}

async function lastInHistory(repo: Repo, tip: string, sources: LogSource[], isWanted: (entry: Entry) => boolean) {
  let last: Entry | undefined;
  for await (const { decisions } of decisionHistory(repo, ['--first-parent', tip], sources))
    last = decisions().entries.find(isWanted) ?? last;
  return last;
}

/** The index at which an entry stands next to those that were older than it at first. */
export function formerPlace(entries: DraftEntry[], origin: Origin): number {
  const isOlder = ({ existing }: DraftEntry) => existing !== undefined && origin.isOlder(existing);
  if (origin.entry.order === 'oldest-first') return entries.findLastIndex(isOlder) + 1;
  return entries.some(isOlder) ? entries.findIndex(isOlder) : entries.length;
}
