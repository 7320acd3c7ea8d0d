import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { oneLine } from '../../core/text/strings.ts';
import { compile } from '../../core/conditions/compile.ts';
import { watchTextOf, type Watched } from '../../core/conditions/in-force.ts';
import type { Repo } from '../../repo/git.ts';
import { appendNote, requireInForce, type NoteTime } from '../notes/append.ts';
import { loadFollowUps } from '../notes/load.ts';
import { openMask } from '../secrets.ts';
import { openWorkspace } from '../workspace.ts';
import { writeDraft, type Written } from '../write/draft.ts';
import { entryToChange, requireEntry } from '../write/find.ts';
import { checkWatches, sayBack } from './check.ts';

export interface WatchRequest {
  id: string;
  /** Null ends the watch. */
  condition: string | null;
}

const noWatch = (id: string) => new UserError(message('watch.none', { id }), message('watch.none.fix', { id }), 'id');

/** Replaces a decision's watch. One that cannot be checked yet is stored too, since its export may still come. */
export async function setWatch(repo: Repo, request: WatchRequest, when: NoteTime): Promise<Written> {
  const text = request.condition === null ? null : oneLine(request.condition);
  const fault = text === null ? null : compile(text).fault;
  if (fault) throw new UserError(fault, message('watch.example'), 'condition');

  return writeDraft(repo, when.today, async (draft) => {
    const entry = entryToChange(draft, request.id);
    const id = entry.id ?? '';
    const followUp = (await loadFollowUps(draft)).of(entry);
    requireInForce(followUp);
    if (text === null) {
      if (watchTextOf(followUp) === null) throw noWatch(id);
      await appendNote(draft, entry, { kind: 'unwatch' }, when);
      return { summary: [message('watch.off', { id })] };
    }
    await appendNote(draft, entry, { kind: 'watch', text }, when);
    const [said, mask] = await Promise.all([
      sayBack(draft.tree, text, entry.date ?? when.today, when.today),
      openMask(repo),
    ]);
    return { summary: [message('watch.set', { id }), ...mask(said.summary)], warnings: mask(said.warnings) };
  });
}

/** Today's verdict on one decision's watch. */
export async function showWatch(repo: Repo, id: string, today: string): Promise<Watched> {
  const workspace = await openWorkspace(repo);
  const entry = requireEntry(workspace.decisions, id);
  const followUp = (await loadFollowUps(workspace)).of(entry);
  requireInForce(followUp);
  const [watched] = await checkWatches(workspace.tree, [followUp], today);
  if (!watched) throw noWatch(entry.id ?? id);
  return watched;
}
