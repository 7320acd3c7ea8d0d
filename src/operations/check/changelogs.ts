import {
  describeChangelog,
  goneVersions,
  pairChangelogs,
  tellsOfChange,
  withArchived,
  type ChangelogPair,
} from '../../core/changelog/change.ts';
import { CONVENTION_CONFIGS, conventionOf, WORKFLOWS } from '../../core/changelog/conventions.ts';
import { parseChangelog, type Changelog } from '../../core/changelog/parse.ts';
import { changelogFinder, foldersAbove, nearestChangelog, seenByUsers } from '../../core/changelog/scope.ts';
import { compareText, groupBy } from '../../core/text/collections.ts';
import { hasExemptAuthor, isMerge, waivesChangelog, type Commit } from '../../core/commits/commit.ts';
import type { Config } from '../../core/config/config.ts';
import type { Inputs } from '../../core/rules/inputs.ts';
import { isText, isUnreadable, type RepoFile, type UnreadableFile } from '../../core/files/files.ts';
import type { Finding } from '../../core/check/findings.ts';
import { changesByCommit } from '../../repo/history.ts';
import type { Tree } from '../../repo/tree.ts';
import type { Configs } from './configs.ts';
import type { Range } from './range.ts';
import type { Excuses } from './run.ts';
import { byPath, readVersions, sameFile } from './versions.ts';
import { ruleOf } from '../../core/rules/index.ts';
import { pathMatcher } from '../../core/text/globs.ts';

/** A check meets the same file in several roles, and a replay in several changes. */
const parsed = new WeakMap<RepoFile, Changelog | UnreadableFile>();

export function parseChangelogs(files: RepoFile[]): { changelogs: Changelog[]; unreadable: UnreadableFile[] } {
  const read = files.map((file) => {
    const result = parsed.get(file) ?? (isText(file) ? parseChangelog(file) : file);
    parsed.set(file, result);
    return result;
  });
  return {
    changelogs: read.filter((file): file is Changelog => !isUnreadable(file)),
    unreadable: read.filter(isUnreadable),
  };
}

export const changelogPaths = async (tree: Tree, globs: string[]): Promise<string[]> =>
  (await tree.candidates(globs)).filter(changelogFinder(globs));

export type LoadedChangelogs = Inputs['changelogs'] & { atHead: Changelog[]; unreadable: UnreadableFile[] };

export async function loadChangelogs(range: Range, { onBase, afterMerge }: Configs): Promise<LoadedChangelogs> {
  const globs = [
    ...new Set([...onBase.changelog.files, ...afterMerge.changelog.files.filter((glob) => !glob.startsWith('!'))]),
  ];
  const files = await readVersions(range, (tree) => changelogPaths(tree, globs));
  const { changelogs, unreadable } = parseChangelogs(files.after);
  const [own, merged] = [compare(files.before, files.after), compare(files.tip, files.afterMerge?.files ?? files.tip)];
  const archives = own.some((pair) => goneVersions(pair).size > 0) ? await changedArchives(range, changelogs) : [];
  const describe = (pair: ChangelogPair) => describeChangelog(withArchived(pair, archives));
  return { atHead: changelogs, unreadable, changes: own.map(describe), afterMerge: merged.map(describe) };
}

const ARCHIVE_NAME = /(?:change|histor|release|news|ar[sc]h?i[pv]).*\.md$/i;

/** Files that the change may have moved old releases to, such as `changelogs/4.x.md`. */
async function changedArchives({ after, changed }: Range, changelogs: Changelog[]): Promise<Changelog[]> {
  const isArchive = (path: string) =>
    ARCHIVE_NAME.test(path.slice(-200)) && !changelogs.some((log) => log.path === path);
  await after.candidates([]);
  return parseChangelogs(await after.read(changed.filter(isArchive))).changelogs;
}

/** The changelogs that differ. One that is unreadable on either side cannot be compared. */
function compare(before: RepoFile[], after: RepoFile[]): ChangelogPair[] {
  const differing = (files: RepoFile[], others: Map<string, RepoFile>) =>
    parseChangelogs(files.filter((file) => !sameFile(file, others.get(file.path))));
  const [old, now] = [differing(before, byPath(after)), differing(after, byPath(before))];
  const skipped = new Set([...old.unreadable, ...now.unreadable].map(({ path }) => path));
  const comparable = ({ path }: Changelog) => !skipped.has(path);
  return pairChangelogs(old.changelogs.filter(comparable), now.changelogs.filter(comparable));
}

export async function filesWithoutItem(
  range: Range,
  config: Config,
  { changes, atHead, unreadable }: LoadedChangelogs,
): Promise<Inputs['filesWithoutItem']> {
  const paths = [...atHead, ...unreadable].map(({ path }) => path).sort(compareText);
  const served = new Set([...changes.filter(tellsOfChange), ...unreadable].map(({ path }) => path));
  const [isSeen, changelogOf] = [seenByUsers(config), nearestChangelog(paths)];
  const wanting = (path: string) => {
    const changelog = changelogOf(path);
    return changelog !== null && !served.has(changelog) && isSeen(path);
  };
  const files = await unlessWaived(range, config, range.changed.filter(wanting));
  return groupBy(files, changelogOf);
}

/** A file is waived where every commit that touched it is. */
async function unlessWaived(range: Range, config: Config, files: string[]): Promise<string[]> {
  const commits = range.commits.filter((commit) => !isMerge(commit));
  const waives = (commit: Commit) => waivesChangelog(commit.message) || hasExemptAuthor(commit, config.commits.exempt);
  if (files.length === 0 || !commits.some(waives)) return files;
  const [changes, uncommitted] = await Promise.all([changesByCommit(range.repo, commits), range.uncommitted()]);
  const touchedBy = (some: Commit[]) => some.flatMap(({ sha }) => changes.get(sha) ?? []).map(({ path }) => path);
  const waived = new Set(touchedBy(commits.filter(waives)));
  const unwaived = new Set([...touchedBy(commits.filter((commit) => !waives(commit))), ...uncommitted]);
  return files.filter((path) => unwaived.has(path) || !waived.has(path));
}

/** For those of these changelogs that a tool writes, the tool's name, going by the configs in the tree. */
export async function changelogTools(tree: Tree, paths: string[]): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  const configs = paths.flatMap(foldersAbove).flatMap((folder) => CONVENTION_CONFIGS.map((name) => folder + name));
  const wanted = new Set([...paths, ...configs]);
  const listed = await tree.candidates([...CONVENTION_CONFIGS.map((name) => `**/${name}`), ...WORKFLOWS]);
  const isWorkflow = pathMatcher(WORKFLOWS);
  const files = (await tree.read(listed.filter((path) => wanted.has(path) || isWorkflow(path)))).filter(isText);
  const workflows = files.flatMap(({ path, text }) => (isWorkflow(path) ? text : []));
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  return new Map(
    paths.flatMap((path) => {
      const convention = conventionOf(path, (name) => texts.get(name), workflows);
      return convention ? [[path, convention.name]] : [];
    }),
  );
}

/** Which of the changelogs with a finding a tool writes. */
export async function toolExcuses(tree: Tree, findings: Finding[]): ReturnType<Excuses> {
  const paths = findings.flatMap(({ rule, path }) =>
    ruleOf({ rule }).needs.includes('toolWritten') ? (path ?? []) : [],
  );
  const tools = await changelogTools(tree, [...new Set(paths)]);
  return tools.size > 0 ? { toolWritten: new Set(tools.keys()) } : {};
}
