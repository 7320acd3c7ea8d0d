import { groupBy } from '../text/collections.ts';
import { hasEnded, logOf, type Entry } from '../logs/entry.ts';
import { citedKeys, idKey } from '../logs/ids.ts';
import type { Memory } from '../memory/memory.ts';
import { endReason, type FollowUp } from '../notes/follow-ups.ts';
import type { Task } from '../worklog/tasks.ts';
import { LIKENESS, repeatFinder, type Match } from '../search/repeats.ts';
import type { Texts } from '../search/word-index.ts';
import { logOfTask, logsMentioned, withoutNames, type NamedLog, type Scope } from './log-names.ts';

const MOST_MATCHES = 3;
/** A match that is far behind the best only takes the reader's time. */
const SHARE_OF_BEST = 0.4;
/** There are many lessons, each of many words, so one shared word is not enough. */
const LEAST_FOR_LESSON = 0.3;
/** The start of a long text says what it is about. */
const TEXT_SEARCHED = 2000;

/** An earlier decision, and what became of it. */
export interface Precedent extends FollowUp {
  likely: boolean;
  /** Why it ended, where a note says. */
  reason: string | null;
  /** The decision that replaced it, or else the last one that cites it once it has ended. */
  successor: Entry | null;
}

/** A mistake in memory, by its key, or an error in a worklog, by its task. */
export interface Lesson {
  kind: 'mistake' | 'error';
  name: string;
  text: string;
}

export interface Proposal {
  text: string;
  matches: Precedent[];
  tasks: { task: Task; likely: boolean }[];
  lessons: Lesson[];
}

interface History {
  followUps: FollowUp[];
  memories: Memory[];
  tasks: Task[];
  scope: Scope;
}

/** A decision or a task, as a proposal is compared with it. */
type Work = Texts & { log: NamedLog | undefined } & (
    { followUp: FollowUp; task?: undefined } | { task: Task; followUp?: undefined }
  );

function workIn({ followUps, tasks, scope: { logs } }: History): Work[] {
  const logOfFile = new Map(logs.flatMap((log) => log.files.map((file) => [file, log] as const)));
  // A chain of keeps is one decision, and its last entry stands for it.
  const decisions = followUps
    .filter(({ keptAs }) => !keptAs)
    .map((followUp) => {
      const { entry, notes, rule } = followUp;
      const text = [(entry.why ?? entry.text).slice(0, TEXT_SEARCHED), rule?.text, ...notes.map((note) => note.text)];
      return { followUp, log: logOfFile.get(logOf(entry)), title: entry.title, text: text.join('\n') };
    });
  const actionItems = tasks.toReversed().map((task) => ({
    task,
    log: logOfTask(logs, task),
    title: opening(task.goal ?? task.id),
    text: [task.id, task.summary, task.goal].join('\n').slice(0, TEXT_SEARCHED),
  }));
  return [...decisions, ...actionItems];
}

/** For each proposal, the decisions and tasks that it may repeat, and the mistakes and failures that bear on it. */
export function whatWasTried(texts: string[], history: History): Proposal[] {
  const { followUps, memories, tasks, scope } = history;
  // A client's name says whose work it is, and nothing of what it is.
  const findWork = repeatFinder(workIn(history), ({ log, title, text }) => ({
    title: withoutNames(title, scope.logs, log ? [log] : []),
    text,
  }));
  const findLessons = repeatFinder(lessonsIn(memories, tasks), ({ about, text }) => ({
    title: about,
    text: text.slice(0, TEXT_SEARCHED),
  }));
  const entries = followUps.map(({ entry }) => entry);
  return texts.map((text) => {
    const meant = scope.chosen.length > 0 ? scope.chosen : logsMentioned(scope.logs, text);
    // A task of no log may be any client's, so it is no sure answer to a question about one.
    const isMeant = ({ item: { log } }: Match<Work>) =>
      log ? meant.length === 0 || meant.includes(log) : scope.chosen.length === 0 || scope.logs.length === 1;
    const found = findWork(withoutNames(text, scope.logs, meant), LIKENESS.related);
    const ranked = [...found.filter(isMeant), ...found.filter((match) => !isMeant(match))];
    const isLikely = (match: Match<Work>) => isMeant(match) && match.likeness >= LIKENESS.likely;
    return {
      text,
      matches: best(ranked.filter(({ item }) => item.followUp)).flatMap((match) =>
        match.item.followUp ? precedent(match.item.followUp, isLikely(match), entries) : [],
      ),
      tasks: best(ranked.filter(({ item }) => item.task)).flatMap((match) =>
        match.item.task ? { task: match.item.task, likely: isLikely(match) } : [],
      ),
      lessons: best(findLessons(text, LEAST_FOR_LESSON)).map(({ item: { kind, name, text } }) => ({
        kind,
        name,
        text,
      })),
    };
  });
}

const precedent = (followUp: FollowUp, likely: boolean, entries: Entry[]): Precedent => ({
  ...followUp,
  likely,
  reason: endReason(followUp),
  successor: successorOf(followUp.entry, entries),
});

const opening = (text: string) => text.trim().split('\n', 1).join().slice(0, 200);

const best = <Item>(matches: Match<Item>[]) =>
  matches.slice(0, MOST_MATCHES).filter(({ likeness }) => likeness >= SHARE_OF_BEST * (matches[0]?.likeness ?? 0));

/** A lesson has no title, so its first line serves, with its tags or its task's goal. */
function lessonsIn(memories: Memory[], tasks: Task[]): (Lesson & { about: string })[] {
  const mistakes = memories
    .filter(({ category }) => category === 'mistake')
    .map(({ key, tags, content }) => ({
      kind: 'mistake' as const,
      name: key,
      text: content,
      about: [opening(content), key, ...tags].join(' '),
    }));
  const errors = tasks.flatMap(({ id, goal, steps }) =>
    // A command that failed again and again is one attempt.
    [...groupBy(steps, ({ kind, text }) => (kind === 'error' ? opening(text) : null))].map(([line, same]) => ({
      kind: 'error' as const,
      name: id,
      text: same.at(-1)?.text ?? '',
      about: `${line} ${opening(goal ?? '')}`,
    })),
  );
  return [...errors, ...mistakes];
}

function successorOf(entry: Entry, entries: Entry[]): Entry | null {
  const [key, next] = [entry.key, idKey(entry.supersededBy ?? '')];
  if (next) return entries.find((other) => other.key === next) ?? null;
  if (key === null || !hasEnded(entry) || entry.status === 'done') return null;
  const number = /\d+$/.exec(key)?.[0] ?? '';
  const cites = (other: Entry) => other.key !== key && other.text.includes(number) && citedKeys(other.text).has(key);
  return entries.findLast((other) => (other.date ?? '') >= (entry.date ?? '') && cites(other)) ?? null;
}
