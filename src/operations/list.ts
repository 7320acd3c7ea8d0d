import type { Message } from '../core/messages/message.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import type { Repo } from '../repo/git.ts';
import { leftOutNotes, loadFollowUps } from './notes/load.ts';
import { noEntriesNote, openWorkspace, requireReadable } from './workspace.ts';

/** Every decision of the work tree, with what has become of it. `notes` say why the list may be incomplete. */
export async function listDecisions(repo: Repo): Promise<{ all: FollowUp[]; notes: Message[] }> {
  const workspace = await openWorkspace(repo);
  const { decisions, config } = workspace;
  requireReadable(decisions);
  const followUps = await loadFollowUps(workspace);
  const empty = decisions.entries.length === 0 ? [noEntriesNote(config, decisions)] : [];
  return { all: followUps.all, notes: [...empty, ...leftOutNotes(followUps)] };
}
