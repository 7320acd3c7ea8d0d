import type { Entry } from '../core/logs/entry.ts';
import { configFileIn, requireConfig } from '../operations/config.ts';
import { loadFollowUps } from '../operations/notes/load.ts';
import { openWorkspace, type Workspace } from '../operations/workspace.ts';
import type { Repo } from '../repo/git.ts';
import { commitTree } from '../repo/tree.ts';

export async function workspaceAt(repo: Repo, commit: string): Promise<Workspace> {
  const tree = commitTree(repo, commit);
  return openWorkspace(repo, await requireConfig(await configFileIn(tree)), tree);
}

/** Those of the ended entries that go on as standing rules at a commit. */
export async function promotedAmong(repo: Repo, commit: string, ended: Entry[]): Promise<Entry[]> {
  if (!ended.some(({ status }) => status === 'done')) return [];
  const { of } = await loadFollowUps(await workspaceAt(repo, commit));
  return ended.filter((entry) => of(entry).rule);
}
