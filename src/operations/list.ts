import { logOf, type Entry } from '../core/logs/entry.ts';
import type { Message } from '../core/messages/message.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import { hasFile, type Scope } from '../core/recall/log-names.ts';
import type { Repo } from '../repo/git.ts';
import { lostLogNote, lostLogs } from './lost-logs.ts';
import { leftOutNotes, loadFollowUps, type FollowUps } from './notes/load.ts';
import { scopeOf } from './pick-logs.ts';
import { noEntriesNote, openWorkspace, requireReadable, type Workspace } from './workspace.ts';

/** What a command that reads starts from. Its workspace and follow-ups have nothing of the logs outside its scope. */
export interface OpenLogs {
  workspace: Workspace;
  followUps: FollowUps;
  scope: Scope;
  /** Of every log, since an entry may be cited or replaced from another. */
  everything: FollowUp[];
  /** What the config names, and is gone. */
  lost: Message[];
  /** Why a result may be incomplete, those included. */
  notes: Message[];
}

/** The named logs with their archives, or all where none is named. */
export async function openLogs(repo: Repo, names: string[] = []): Promise<OpenLogs> {
  const whole = await openWorkspace(repo);
  const [followUps, lost] = await Promise.all([
    loadFollowUps(whole),
    lostLogs(whole).then((all) => all.map(lostLogNote)),
  ]);
  const scope = scopeOf(whole, names, lost);
  const within = names.length > 0 ? narrowed(whole, followUps, scope) : { workspace: whole, followUps };
  const { config, decisions } = within.workspace;
  const empty = decisions.entries.length === 0 ? [noEntriesNote(config, decisions)] : [];
  return { ...within, scope, everything: followUps.all, lost, notes: [...empty, ...lost, ...leftOutNotes(followUps)] };
}

function narrowed(workspace: Workspace, followUps: FollowUps, scope: Scope): Pick<OpenLogs, 'workspace' | 'followUps'> {
  const isOwn = (entry: Entry) => hasFile(scope, logOf(entry));
  const isOwnFile = ({ path }: { path: string }) => hasFile(scope, path);
  const { logs, unreadable } = workspace.decisions;
  const entries = workspace.decisions.entries.filter(isOwn);
  const [keys, paths] = [new Set(entries.map(({ key }) => key)), new Set(entries.map(({ path }) => path))];
  // A record that cannot be read is not among its folder's entries.
  const isInOwnFolder = ({ path }: { path: string }) => scope.chosen.some((log) => path.startsWith(`${log.path}/`));
  return {
    workspace: {
      ...workspace,
      files: workspace.files.filter((file) => isOwnFile(file) || paths.has(file.path)),
      decisions: {
        logs: logs.filter(isOwnFile),
        entries,
        unreadable: unreadable.filter((file) => isOwnFile(file) || isInOwnFolder(file)),
      },
    },
    followUps: {
      ...followUps,
      all: followUps.all.filter(({ entry }) => isOwn(entry)),
      inForce: followUps.inForce.filter(({ entry }) => isOwn(entry)),
      // A rule that cites no decision holds for every log.
      rules: followUps.rules.filter((rule) => rule.keys.length === 0 || rule.keys.some((key) => keys.has(key))),
    },
  };
}

/** The same, for work whose result would be wrong with one of those logs left out. */
export async function openReadableLogs(repo: Repo, names: string[] = []): Promise<OpenLogs> {
  const opened = await openLogs(repo, names);
  requireReadable(opened.workspace.decisions);
  return opened;
}

/** The decisions of the work tree, with what has become of each. `notes` say why the list may be incomplete. */
export async function listDecisions(repo: Repo, logs: string[] = []): Promise<{ all: FollowUp[]; notes: Message[] }> {
  const { followUps, notes } = await openReadableLogs(repo, logs);
  return { all: followUps.all, notes };
}
