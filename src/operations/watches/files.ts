import { dayName } from '../../core/conditions/window/calendar.ts';
import type { RepositoryFiles } from '../../core/facts/repository.ts';
import type { RawFile } from '../../core/files/files.ts';
import { errorMessage } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { folderOf, pathMatcher } from '../../core/text/globs.ts';
import { remembering } from '../../core/text/remember.ts';
import { deletionDays } from '../../repo/code.ts';
import type { Repo } from '../../repo/git.ts';
import { listCommits } from '../../repo/history.ts';
import { isShallow, resolveCommits } from '../../repo/refs.ts';
import { prefetch } from '../../repo/remote.ts';
import { commitTree, listFiles, type Tree } from '../../repo/tree.ts';

/** Enough to keep git busy, and few enough that large files fit in memory. */
const FILES_AT_A_TIME = 32;

const NO_FILES: Tree = {
  candidates: () => Promise.resolve([]),
  read: () => Promise.resolve([]),
  readRaw: () => Promise.resolve(null),
};

async function lastCommitHas(repo: Repo, glob: string): Promise<boolean> {
  const [head] = await resolveCommits(repo, ['HEAD']);
  return (await listFiles(commitTree(repo, head ?? repo.emptyTree), [glob])).length > 0;
}

/** A tree as the facts of the repository read it. */
export function repositoryFiles(tree: Tree, today: string): RepositoryFiles {
  const { at, tracked } = tree;
  const matched = remembering<Promise<string[]>>(Infinity);
  const deletions = remembering<Promise<Map<string, string>>>(Infinity);
  const read = (path: string) =>
    tree.readRaw(path).catch((error: unknown): RawFile => {
      const cause = errorMessage(error);
      return { path, problem: message('facts.unreadable', { path, cause }), fix: cause };
    });

  return {
    matching: (pattern) =>
      matched(pattern, async () => {
        const paths = await listFiles(tree, [pattern.replaceAll('\\', '/')]);
        return tracked?.(paths).map(({ path }) => path) ?? paths;
      }),
    async *read(paths) {
      if (at?.commit && tracked && paths.length > 1) await prefetch(at.repo, tracked(paths));
      for (let start = 0; start < paths.length; start += FILES_AT_A_TIME)
        yield* (await Promise.all(paths.slice(start, start + FILES_AT_A_TIME).map(read))).flatMap((file) => file ?? []);
    },
    async lastDeleted(pattern) {
      if (!at) return { day: null, hidden: false };
      const glob = pattern.replaceAll('\\', '/');
      const [folder, matches] = [folderOf(glob), pathMatcher([glob])];
      const all = await deletions(folder, () => deletionDays(at.repo, at.commit ?? 'HEAD', folder));
      const days = [...all].flatMap(([path, day]) => (matches(path) ? day : []));
      const isUncommitted = !at.commit && (await lastCommitHas(at.repo, glob));
      return { day: isUncommitted ? today : (days.sort().at(-1) ?? null), hidden: isShallow(at.repo) };
    },
    async asOf(day) {
      const asked = ['--first-parent', '-1', `--before=${day}T23:59:59`, '--ignore-missing', at?.commit ?? 'HEAD'];
      const [commit] = at ? await listCommits(at.repo, asked) : [];
      if (at && commit) return repositoryFiles(commitTree(at.repo, commit.sha), day);
      return { ...repositoryFiles(NO_FILES, day), lacks: message('facts.noCommitBy', { day: dayName(day) }) };
    },
  };
}
