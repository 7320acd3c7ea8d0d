import { UserError } from '../../core/messages/errors.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { oneLine } from '../../core/text/strings.ts';
import { compile } from '../../core/conditions/compile.ts';
import { ROLES, watchInForce, watchTextOf, type Role } from '../../core/conditions/in-force.ts';
import { movesBetween } from '../../core/conditions/moves.ts';
import type { Watched } from '../../core/conditions/watched.ts';
import type { LookUp } from '../../core/facts/github.ts';
import { splitPattern } from '../../core/facts/tables/patterns.ts';
import type { FollowUp } from '../../core/notes/follow-ups.ts';
import { bareNote } from '../../core/notes/notes.ts';
import { pitfallOf } from '../../render/watches.ts';
import type { Repo } from '../../repo/git.ts';
import { listFiles, type Tree } from '../../repo/tree.ts';
import { appendNote, requireInForce, type NoteTime } from '../notes/append.ts';
import { loadFollowUps } from '../notes/load.ts';
import type { Workspace } from '../workspace.ts';
import { writeDraft, type Written } from '../write/draft.ts';
import { entryToChange, requireEntry } from '../write/find.ts';
import { checkWatches, sayBack } from './check.ts';

export interface WatchRequest {
  id: string;
  /** Null ends the watch. */
  condition: string | null;
  role?: Role;
  /** The bot makes it again, on files that may have lost a column since. */
  wasAccepted?: boolean;
}

const noWatch = (id: string, role: Role = 'cancel') =>
  new UserError(message(`${ROLES[role].set}.none`, { id }), message(`${ROLES[role].set}.none.fix`, { id }), 'id');

function requireReadable(condition: string): string {
  const { fault } = compile(oneLine(condition));
  if (fault) throw new UserError(fault, message('watch.example'), 'condition');
  return oneLine(condition);
}

const noColumn = (lacking: Message) => new UserError(lacking, message('watch.noColumn.fix'), 'column');

/** Whether a condition is the one before it with new paths, and no file is left at the old. */
async function isMove(tree: Tree, before: string | null, text: string): Promise<boolean> {
  const left = movesBetween(before ?? '', text).map(({ from }) => splitPattern(from).files);
  return left.length > 0 && (await listFiles(tree, left)).length === 0;
}

/** The watch that a decision would have, were this condition set today. */
async function asIfSet(tree: Tree, followUp: FollowUp, text: string, role: Role, today: string) {
  const moved = await isMove(tree, watchTextOf(followUp, role), text);
  const note = { ...bareNote(ROLES[role].set, today, today), text, moved };
  return { moved, watch: watchInForce({ ...followUp, notes: [...followUp.notes, note] }, role) };
}

/** Replaces a decision's watch. One that cannot be checked yet is stored too, since its export may still come. */
export async function setWatch(repo: Repo, request: WatchRequest, when: NoteTime): Promise<Written> {
  const { condition, role = 'cancel' } = request;
  const { set, off } = ROLES[role];
  const text = condition === null ? null : requireReadable(condition);

  return writeDraft(repo, when.today, async (draft) => {
    const entry = entryToChange(draft, request.id);
    const id = entry.id ?? '';
    const followUp = (await loadFollowUps(draft)).of(entry);
    requireInForce(followUp);
    const before = watchTextOf(followUp, role);
    if (text === null) {
      if (before === null) throw noWatch(id, role);
      await appendNote(draft, entry, { kind: off }, when);
      return { summary: [message(`${set}.off`, { id }), message('watch.was', { text: before })] };
    }
    const { watch, moved } = await asIfSet(draft.tree, followUp, text, role, when.today);
    await appendNote(draft, entry, { kind: set, text, moved }, when);
    const said = await sayBack(draft.tree, [watch], when.today);
    if (said.lacking && !request.wasAccepted) throw noColumn(said.lacking);
    const replaced =
      before === null || before === text
        ? []
        : [moved ? message('watch.moved') : message('watch.replaces', { text: before })];
    return { summary: [message(`${set}.set`, { id }), ...replaced, ...said.summary], warnings: said.warnings };
  });
}

export interface VerdictRequest {
  id: string;
  /** With none, both. */
  role?: Role;
  /** Looks at every period, and takes no review for an answer. */
  dryRun?: boolean;
  /** What a dry run tries, in place of the watch. */
  condition?: string;
}

/** Today's verdicts on one decision. It stores nothing. */
export async function showWatches(
  workspace: Workspace,
  { id, role, dryRun, condition }: VerdictRequest,
  today: string,
  lookUp?: LookUp,
): Promise<{ watches: Watched[]; warnings: Message[] }> {
  const text = condition === undefined ? undefined : requireReadable(condition);
  const entry = requireEntry(workspace.decisions, id);
  const followUp = (await loadFollowUps(workspace)).of(entry);
  requireInForce(followUp);
  if (!dryRun) {
    const watches = await checkWatches(workspace.tree, [followUp], today, lookUp, role && [role]);
    if (watches.length === 0) throw noWatch(entry.id ?? id, role);
    return { watches, warnings: [] };
  }

  const watch =
    text === undefined
      ? watchInForce(followUp, role)
      : (await asIfSet(workspace.tree, followUp, text, role ?? 'cancel', today)).watch;
  if (!watch) throw noWatch(entry.id ?? id, role);
  const { verdictOn, lackingIn } = await (await import('./judge.ts')).judgeOf(workspace.tree, [watch], today, lookUp);
  const lacking = lackingIn(watch);
  if (lacking) throw noColumn(lacking);
  const verdict = verdictOn({ ...watch, since: null, answer: null, reviewed: null, judged: null });
  const pitfall = watch.compiled.condition && pitfallOf(watch.compiled.condition, verdict);
  return { watches: [{ ...verdict, entry }], warnings: pitfall ? [pitfall] : [] };
}
