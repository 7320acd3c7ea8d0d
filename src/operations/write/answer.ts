import { hasEnded, statusText, type Entry } from '../../core/decisions/entry.ts';
import type { Status } from '../../core/decisions/vocabulary.ts';
import { UserError } from '../../core/errors.ts';
import type { Repo } from '../../repo/git.ts';
import { endRecord, refuseRecord } from './adr.ts';
import { retire } from './archive.ts';
import { change, type Draft, type Outcome, type Plan } from './draft.ts';
import { requireEntry } from './find.ts';
import { keep, type Keep } from './keep.ts';
import { moveToArchive } from './move.ts';
import { promote } from './promote.ts';

/** What a review can conclude. */
export type Answer =
  | { action: 'done' | 'cancel'; id: string }
  | ({ action: 'keep'; id: string } & Keep)
  | { action: 'promote'; id: string; rule: string }
  | { action: 'retire'; log: string; ids?: string[] };

export interface AnswerContext {
  today: string;
  /** A branch whose ids do not count as taken, because it is being made anew. */
  ignoredBranch?: string;
}

/** Carries an answer out in the work tree. One that has been carried out already writes nothing, or is refused. */
export const answer = (repo: Repo, given: Answer, context: AnswerContext): Promise<Outcome> =>
  change(repo, context.today, (draft) => {
    if (given.action === 'retire') return retire(draft, given.log, given.ids);
    const entry = requireEntry(draft.decisions, given.id);
    if (given.action === 'keep' || given.action === 'promote') refuseRecord(entry, given.action);
    else if (entry.record) return endRecord(draft, entry, given.action);
    if (given.action === 'keep') return keep(draft, requireOpen(entry), given, context);
    if (given.action === 'promote') return promote(draft, requireOpen(entry, 'done'), given.rule);
    return end(draft, entry, given.action === 'done' ? 'done' : 'cancelled');
  });

/** An entry that has ended stays as it ended. */
function requireOpen(entry: Entry, unless?: Status): Entry {
  if (!hasEnded(entry) || entry.status === unless) return entry;
  const fix = entry.supersededBy
    ? `Use its successor, ${entry.supersededBy}.`
    : 'To decide otherwise, add a new entry that names it.';
  throw new UserError(`${entry.id ?? ''} has ended already: it is ${statusText(entry)}.`, fix, 'id');
}

function end(draft: Draft, entry: Entry, status: Status): Plan {
  const already = entry.archived && entry.status === status;
  const archive = moveToArchive(draft, requireOpen(entry, status), { status, supersededBy: null });
  return { summary: `${entry.id ?? ''} is ${status}${already ? ' already' : ''}, and in ${archive}.` };
}
