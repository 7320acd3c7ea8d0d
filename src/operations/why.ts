import { groupBy } from '../core/collections.ts';
import { hasEnded, historyKey, type Entry } from '../core/decisions/entry.ts';
import { citedKeys, idKey } from '../core/decisions/ids.ts';
import { searchTexts } from '../core/decisions/search.ts';
import { chainsOf, type Chapter, type Explanation, type StandingRule } from '../core/decisions/story.ts';
import { UserError } from '../core/errors.ts';
import { isText } from '../core/files.ts';
import { pathMatcher } from '../core/globs.ts';
import { splitLines } from '../core/text.ts';
import type { Repo } from '../repo/git.ts';
import { readFiles } from '../repo/tree.ts';
import { versionsOf } from './history.ts';
import { pathsMeant } from './pick-logs.ts';
import { openWorkspace, requireReadable, type Workspace } from './workspace.ts';

const MOST_STORIES = 10;

/** The decisions behind an id, a path or some words, with their successors, rules and commits. */
export async function why(repo: Repo, query: string): Promise<Explanation> {
  if (query.trim() === '')
    throw new UserError('There is nothing to look for.', 'Give an id, a path or some words.', 'query');
  const workspace = await openWorkspace(repo);
  const { decisions, tree, config, sources } = workspace;
  requireReadable(decisions);
  const rules = (await readFiles(tree, config.decisions.rulebook))
    .filter(isText)
    .flatMap(({ path, text }) =>
      splitLines(text).map((line, n): StandingRule => ({ path, line: n + 1, text: line.trim() })),
    )
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
  const citing = groupBy(
    rules.flatMap((rule) => [...citedKeys(rule.text)].map((key) => ({ key, rule }))),
    ({ key }) => key,
  );
  const rulesOf = (entry: Entry) => (citing.get(entry.key ?? '') ?? []).map(({ rule }) => rule);

  const named = namedEntries(workspace, query);
  const textsOf = (entry: Entry) => ({
    title: entry.title,
    text: [entry.text, ...rulesOf(entry).map(({ text }) => text)].join('\n'),
  });
  const chains = chainsOf(named ?? searchTexts(query, decisions.entries, textsOf), decisions.entries);
  const shown = chains.slice(0, MOST_STORIES);
  const attached = new Set(decisions.entries.flatMap(rulesOf));
  const loose = rules.filter((rule) => !attached.has(rule));

  const wanted = new Set(shown.flat().map(historyKey));
  // Merges aside, so that the commit shown is the one whose message has the reason.
  const range = ['--ignore-missing', '--no-merges', '--topo-order', 'HEAD'];
  const versions = groupBy(wanted.size > 0 ? await versionsOf(repo, range, sources, wanted) : [], ({ entry }) =>
    historyKey(entry),
  );
  const toChapter = (entry: Entry): Chapter => {
    const all = versions.get(historyKey(entry)) ?? [];
    // Another branch may once have had the id for another entry.
    const isSame = (other: Entry) => other.heading === entry.heading || (!!entry.record && other.path === entry.path);
    const own = all.some((version) => isSame(version.entry)) ? all.filter((version) => isSame(version.entry)) : all;
    const ended = hasEnded(entry) ? own.find((version) => version.entry.status === entry.status) : undefined;
    return { entry, rules: rulesOf(entry), added: own[0]?.commit, ended: ended?.commit };
  };
  return {
    stories: shown.map((chain) => chain.map(toChapter)),
    rules: named ? [] : searchTexts(query, loose, ({ text }) => ({ title: '', text })).slice(0, MOST_STORIES),
    more: chains.length - shown.length,
  };
}

/** The entries that the query names by id, or that govern it as a path. Null where it is only words. */
function namedEntries({ repo, decisions }: Workspace, query: string): Entry[] | null {
  const keys = citedKeys(query);
  const byId = decisions.entries.filter(({ key }) => key !== null && keys.has(key));
  if (byId.length > 0) return byId;
  const paths = pathsMeant(repo, query.trim());
  const isAbove = (glob: string) =>
    paths.some((path) => query.includes('/') && glob.startsWith(path.replace(/\/?$/, '/')));
  const byPath = decisions.entries.filter(
    (entry) => entry.paths && (paths.some(pathMatcher(entry.paths)) || entry.paths.some(isAbove)),
  );
  if (byPath.length > 0) return byPath;
  // An id or a path that no entry has is looked for whole, since its parts would match anything.
  const name = query.trim().toLowerCase();
  if (idKey(name)) return decisions.entries.filter(({ text }) => citedKeys(text).has(idKey(name) ?? ''));
  return /^[^\s/]*\/\S*$/.test(name) ? decisions.entries.filter(({ text }) => text.toLowerCase().includes(name)) : null;
}
