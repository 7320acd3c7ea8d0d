import { groupBy } from '../core/text/collections.ts';
import { hasEnded, historyKey, type Entry } from '../core/logs/entry.ts';
import { citedKeys } from '../core/logs/ids.ts';
import { matchQuery } from '../core/recall/story-query.ts';
import { chainsOf, runsOfKeeps, type Chapter, type Explanation, type Version } from '../core/recall/story.ts';
import { UserError } from '../core/messages/errors.ts';
import { formatOf } from '../core/formats/index.ts';
import { pathMatcher } from '../core/text/globs.ts';
import { memoryTexts } from '../core/memory/search.ts';
import { message, type Message } from '../core/messages/message.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import type { Repo } from '../repo/git.ts';
import { livesOf } from './lives.ts';
import { openReadableLogs } from './list.ts';
import { pathsMeant } from './pick-logs.ts';
import { openMask } from './secrets.ts';
import { journalFor } from './tasks/of-logs.ts';
import { tiedToPath } from './ties/of-path.ts';
import type { Workspace } from './workspace.ts';

const MOST_STORIES = 10;
/** Of memories, and of worklog entries. */
const MOST_OTHERS = 5;

/** Items by the keys of the ids that their texts cite. */
function byCitedKey<Item>(items: Item[], textOf: (item: Item) => string): (entry: Entry) => Item[] {
  const pairs = items.flatMap((item) => [...citedKeys(textOf(item))].map((key) => ({ key, item })));
  const byKey = groupBy(pairs, ({ key }) => key);
  return (entry) => (byKey.get(entry.key ?? '') ?? []).map(({ item }) => item);
}

const withNotes = ({ entry, notes }: FollowUp) => [entry.text, ...notes.map(({ text }) => text)].join('\n');

const linkingTo = (entry: Entry, all: FollowUp[]) =>
  all.filter(({ entry: other }) => formatOf(entry).isLinkedFrom(entry, other));

/** The decisions behind a query with all that followed them, and what memories and worklogs say of it. It is masked. */
export async function why(repo: Repo, query: string, logs: string[] = []): Promise<Explanation & { notes: Message[] }> {
  if (query.trim() === '') throw new UserError(message('why.noQuery'), message('why.noQuery.fix'), 'query');
  const { workspace, followUps, scope, notes } = await openReadableLogs(repo, logs);
  const { entries } = workspace.decisions;
  const rulesOf = byCitedKey(followUps.rules, ({ written }) => written);
  const citing = byCitedKey(followUps.all, withNotes);

  // A file's address on GitHub stands for the file.
  const paths = pathsMeant(
    repo,
    query.trim().replace(/^https?:\/\/(?:[^/]+\/){3}(?:blob|tree)\/[^/]+\/([^?#]*).*/, '$1'),
  );
  const named = namedEntries(entries, query, paths);
  const tied = await tiedToPath(workspace, paths);
  const textsOf = (followUp: FollowUp) => ({
    title: followUp.entry.title,
    text: [withNotes(followUp), ...rulesOf(followUp.entry).map(({ text }) => text)].join('\n'),
  });
  const found = named ?? matchQuery(query, followUps.all, textsOf).map(({ entry }) => entry);
  const isPath = tied.size > 0 && /[./\\]/.test(query);
  // A plain word is a topic first, though a folder may have that name.
  const chains = chainsOf(isPath ? [...tied.keys(), ...(named ?? [])] : [...found, ...tied.keys()], entries);
  const shown = chains.slice(0, MOST_STORIES);
  const commitsOf = await findCommits(workspace, shown.flat());
  const toStory = (chain: Entry[]): Chapter[] => {
    const links = chain.map((entry): Version => ({
      ...followUps.of(entry),
      rules: rulesOf(entry),
      tie: tied.get(entry),
      ...commitsOf(entry),
    }));
    return runsOfKeeps(links).map((versions) => {
      const others = new Set(versions.flatMap(({ entry }) => [...citing(entry), ...linkingTo(entry, followUps.all)]));
      return { versions, citedBy: [...others].filter(({ entry }) => !chain.includes(entry)) };
    });
  };

  const attached = new Set(entries.flatMap(rulesOf));
  const loose = named ? [] : followUps.rules.filter((rule) => !attached.has(rule));
  const { tasks, memories, warnings } = journalFor(repo, scope);
  const steps = tasks.flatMap((task) => task.steps.map((step) => ({ ...step, task: task.id })));
  const stepTexts = ({ task, kind, text }: (typeof steps)[number]) => ({ title: kind === 'start' ? task : '', text });
  return (await openMask(repo))({
    stories: shown.map(toStory),
    more: chains.length - shown.length,
    rules: matchQuery(query, loose, ({ written }) => ({ title: '', text: written })).slice(0, MOST_STORIES),
    memories: matchQuery(query, memories, memoryTexts).slice(0, MOST_OTHERS),
    steps: matchQuery(query, steps, stepTexts).slice(0, MOST_OTHERS),
    notes: [...notes, ...warnings],
  });
}

/** The entries that the query names by id, or by a path that they govern or have. Null where there are none. */
function namedEntries(entries: Entry[], query: string, paths: string[]): Entry[] | null {
  const keys = citedKeys(query);
  const byId = entries.filter(({ key }) => key !== null && keys.has(key));
  if (byId.length > 0) return byId;
  const isAbove = (glob: string) =>
    paths.some((path) => query.includes('/') && glob.startsWith(path.replace(/\/?$/, '/')));
  const isOwnFile = (entry: Entry) => paths.includes(formatOf(entry).address(entry));
  const governs = (globs: string[] | null) => globs && (paths.some(pathMatcher(globs)) || globs.some(isAbove));
  const byPath = entries.filter((entry) => isOwnFile(entry) || governs(entry.paths));
  return byPath.length > 0 ? byPath : null;
}

/** The commits that added and ended each of the entries. */
async function findCommits({ repo, sources }: Workspace, entries: Entry[]) {
  const wanted = new Set(entries.map(historyKey));
  // Merges aside, so that the commit shown is the one whose message has the reason.
  const range = ['--ignore-missing', '--no-merges', '--topo-order', 'HEAD'];
  const written = wanted.size > 0 ? await livesOf(repo, range, sources, wanted) : [];
  const versions = groupBy(written, ({ entry }) => historyKey(entry));
  return (entry: Entry): Pick<Version, 'added' | 'ended'> => {
    const all = versions.get(historyKey(entry)) ?? [];
    // Another branch may once have had the id for another entry.
    const isSame = (other: Entry) => other.heading === entry.heading || formatOf(entry).sharePlace(entry, other);
    const own = all.some((version) => isSame(version.entry)) ? all.filter((version) => isSame(version.entry)) : all;
    // An entry that was reopened has ended more than once, and the last time counts.
    const since = own.findLastIndex((version) => version.entry.status !== entry.status) + 1;
    return { added: own[0]?.commit, ended: hasEnded(entry) ? own[since]?.commit : undefined };
  };
}
