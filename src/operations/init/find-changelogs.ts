import type { Changelog } from '../../core/changelog/parse.ts';
import { changelogFinder, foldersAbove, isOwnFile } from '../../core/changelog/scope.ts';
import { groupBy } from '../../core/text/collections.ts';
import { isText } from '../../core/files/files.ts';
import { message, sentences } from '../../core/messages/message.ts';
import { listFiles } from '../../repo/tree.ts';
import { changelogPaths, changelogTools, parseChangelogs } from '../check/changelogs.ts';
import type { Workspace } from '../workspace.ts';
import { found, unread, type Step } from './steps.ts';

const OTHER_NAMES = ['**/HISTORY.md', '**/CHANGES.md'];
const OTHER_MARKUP = ['CHANGELOG', 'CHANGES', 'HISTORY'].flatMap((name) =>
  ['', '.rst', '.adoc', '.txt'].map((ending) => `**/${name}${ending}`),
);

/** In lower case, such a name may be a script or a page of the docs. */
const IN_CAPITALS = /(?:^|\/)[A-Z][^/]*$/;

/** What to say of the changelogs, and those that the config has to name. */
export async function findChangelogs({ tree, config }: Workspace): Promise<{ uncovered: string[]; steps: Step[] }> {
  const covered = await changelogPaths(tree, config.changelog.files);
  const taken = new Set(covered.map((path) => foldersAbove(path)[0]));
  // Beside a changelog, such a file is more likely its archive or a story of the project.
  const standsAlone = (path: string) => isOwnFile(path) && !taken.has(foldersAbove(path)[0]);
  const isExcluded = (path: string) => !changelogFinder([path, ...config.changelog.files])(path);
  const others = (await listFiles(tree, OTHER_NAMES)).filter((path) => standsAlone(path) && !isExcluded(path));
  const hasReleases = ({ releases }: Changelog) => releases.length > 0;
  const uncovered = parseChangelogs(await tree.read(others))
    .changelogs.filter(hasReleases)
    .map(({ path }) => path);

  const files = await tree.read(covered);
  const { changelogs, unreadable } = parseChangelogs(files);
  const withItems = new Set(files.filter((file) => isText(file) && /^[-*+] /m.test(file.text)).map(({ path }) => path));
  const unknown = changelogs.filter((log) => !hasReleases(log) && withItems.has(log.path)).map(({ path }) => path);
  const unmarked = (await listFiles(tree, OTHER_MARKUP)).filter((path) => standsAlone(path) && IN_CAPITALS.test(path));
  const read = [...changelogs.map(({ path }) => path).filter((path) => !unknown.includes(path)), ...uncovered];
  const tools = await changelogTools(tree, read);
  return {
    uncovered,
    steps: [
      ...[...groupBy(read, (path) => tools.get(path) ?? '')].map(([tool, paths]) =>
        found(message('init.found.changelogs', { paths, tool: tool || null })),
      ),
      ...unreadable.map(({ problem, fix }) => unread(sentences(problem, fix))),
      ...(unknown.length > 0 ? [unread(message('init.unread.headings', { paths: unknown }))] : []),
      ...(unmarked.length > 0 ? [unread(message('init.unread.markup', { paths: unmarked }))] : []),
    ],
  };
}
