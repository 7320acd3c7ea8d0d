import { historyKey, type Entry } from '../core/logs/entry.ts';
import { NOTES_FOLDER } from '../core/notes/notes.ts';
import { maskPatterns } from '../core/secrets/mask.ts';
import { fileKindOf } from '../core/facts/tables/files/index.ts';
import { watchTextOf } from '../core/conditions/in-force.ts';
import { configFileIn, requireConfig } from '../operations/config.ts';
import { loadFollowUps } from '../operations/notes/load.ts';
import { checkWatches } from '../operations/watches/check.ts';
import { openWorkspace, type Workspace } from '../operations/workspace.ts';
import type { WatchNews } from '../render/markdown/gate.ts';
import type { Repo } from '../repo/git.ts';
import { mergeBase } from '../repo/refs.ts';
import { changedPaths, commitTree } from '../repo/tree.ts';
import type { Job } from './job.ts';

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

/** What a pull request does to watches. One that changes no figures and no notes costs no reading. */
export async function watchNews(
  { repo, today }: Job,
  { base, head, merged }: { base: string; head: string; merged?: string },
): Promise<WatchNews | undefined> {
  const [start, end] = merged ? [base, merged] : [(await mergeBase(repo, base, head)) ?? base, head];
  const changed = await changedPaths(repo, start, end);
  const changesNotes = changed.some((path) => path.startsWith(`${NOTES_FOLDER}/`));
  if (!changesNotes && !changed.some(fileKindOf)) return undefined;

  const versionAt = async (commit: string) => {
    const workspace = await workspaceAt(repo, commit);
    const { inForce } = await loadFollowUps(workspace);
    const watches = await checkWatches(workspace.tree, inForce, today);
    return { inForce, watches, byEntry: new Map(watches.map((watched) => [historyKey(watched.entry), watched])) };
  };
  const after = await versionAt(end);
  const met = after.watches.filter(({ state }) => state === 'met');
  if (!changesNotes && met.length === 0) return undefined;
  const before = await versionAt(start);
  const existed = new Set(before.inForce.map(({ entry }) => historyKey(entry)));
  return maskPatterns({
    met: met.filter(({ entry }) => before.byEntry.get(historyKey(entry))?.state !== 'met'),
    replaced: after.inForce.flatMap((followUp) => {
      const { entry } = followUp;
      const [was, now] = [before.byEntry.get(historyKey(entry)), watchTextOf(followUp)];
      // A first watch takes the place of the entry's own condition.
      const isNews = existed.has(historyKey(entry)) && now !== (was?.text ?? null);
      return isNews ? [{ entry, before: was?.text ?? entry.cancelIf, now }] : [];
    }),
  });
}
