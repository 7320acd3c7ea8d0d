import { hasEnded, type Entry } from '../../core/logs/entry.ts';
import { idKey } from '../../core/logs/ids.ts';
import type { Repo } from '../../repo/git.ts';
import { requireCommand } from '../../core/formats/index.ts';
import type { WriteContext } from './append.ts';
import { retire } from './archive.ts';
import { writeDraft, type Draft, type Drafted, type Written } from './draft.ts';
import { end, reopen, type Ending } from './end.ts';
import { endedAlready, entryToChange } from './find.ts';
import { keep, type Keep } from './keep.ts';
import { promote } from './standing-rule.ts';

/** What a review can conclude. */
export type Answer =
  | ({ id: string } & Ending)
  | ({ action: 'keep'; id: string } & Keep)
  | { action: 'promote'; id: string; rule: string }
  | { action: 'retire'; log: string; ids?: string[] };

/** Carries an answer out in the work tree. One that has been carried out already writes nothing, or is refused. */
export const answer = (repo: Repo, given: Answer, context: WriteContext): Promise<Written> =>
  writeDraft(repo, context.today, (draft) => draftAnswer(draft, given, context));

/** Ends all of the entries, or none. */
export const endAll = (repo: Repo, ids: string[], ending: Ending, context: WriteContext): Promise<Written> =>
  writeDraft(repo, context.today, async (draft) => {
    const ended: Drafted[] = [];
    for (const id of new Map(ids.map((typed) => [idKey(typed.trim()), typed])).values())
      ended.push(await end(draft, entryToChange(draft, id), ending, context));
    return {
      summary: ended.flatMap(({ summary }) => summary),
      warnings: ended.flatMap(({ warnings = [] }) => warnings),
    };
  });

/** Undoes a mistaken `done` or `cancel`. */
export const reopenEntry = (repo: Repo, id: string, context: WriteContext): Promise<Written> =>
  writeDraft(repo, context.today, (draft) => reopen(draft, entryToChange(draft, id), context));

function draftAnswer(draft: Draft, given: Answer, context: WriteContext): Drafted | Promise<Drafted> {
  if (given.action === 'retire') return retire(draft, given.log, given.ids);
  const entry = entryToChange(draft, given.id);
  if (given.action === 'keep') return keep(draft, requireOpen(entry, 'keep'), given, context);
  if (given.action === 'promote') return promote(draft, requireOpen(entry, 'promote'), given.rule, context);
  return end(draft, entry, given, context);
}

/** An entry that is done may still be promoted. */
function requireOpen(entry: Entry, command: 'keep' | 'promote'): Entry {
  requireCommand(command, entry);
  if (hasEnded(entry) && !(command === 'promote' && entry.status === 'done')) throw endedAlready(entry);
  return entry;
}
