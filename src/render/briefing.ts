import { idOrHeading, type Entry } from '../core/logs/entry.ts';
import type { StandingRule } from '../core/logs/standing-rules.ts';
import type { Memory } from '../core/memory/memory.ts';
import type { Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { endReason, type FollowUp } from '../core/notes/follow-ups.ts';
import type { ReviewState } from '../core/review/due.ts';
import { shorten } from '../core/text/strings.ts';
import { isMetWatch, isOpenMiss, needsAnswer, type Watched } from '../core/conditions/watched.ts';
import { groupBy } from '../core/text/collections.ts';
import type { Task } from '../core/worklog/tasks.ts';
import { budgetOf, byteLength, fitBoth, type Fitted } from './budget.ts';
import { describeStatus } from './follow-ups.ts';
import { errorGist, memoryLabel } from './journal.ts';
import { printableLine } from './printable.ts';
import { watchSummary, wordingOf } from './watches.ts';

/** The open tasks, and the memories by priority. */
export interface Journal {
  tasks: Task[];
  memories: Memory[];
}

/** What someone needs to know before a piece of work. */
export interface Briefing {
  active: ReviewState[];
  watches: Watched[];
  rules: StandingRule[];
  /** The latest first, so that finished work is not proposed again. */
  finished: { decisions: FollowUp[]; tasks: Task[] };
  journal: Journal;
  /** The logs that the config names, and that are gone. */
  lost: Message[];
}

/** Decisions come first, but never crowd out what the last run left behind. */
export const JOURNAL_SHARE = 1 / 3;

/** A title, the first rows that fit, and a count of the rest with the command that shows them. */
export function countedList(say: Say, title: string, rows: string[], command: string, total = rows.length): Fitted {
  const rest = (count: number) => (count > 0 ? `- ${say('read.more', { count, command })}\n` : '');
  const lines = rows.map((row) => `- ${printableLine(row)}\n`);
  return (bytes) => {
    const budget = budgetOf(bytes);
    if (total === 0 || !budget.take(`${title}\n\n`, byteLength(rest(total)))) return '';
    const unfit = lines.findIndex((line, n) => !budget.take(line, byteLength(rest(total - n - 1))));
    const shown = unfit < 0 ? lines : lines.slice(0, unfit);
    return `${title}\n${shown.join('')}${rest(total - shown.length)}\n`;
  };
}

/** A task with its log and its goal, and then a sentence on how it stands. */
function taskLine({ id, logNames: [log], goal }: Task, width: number, standing: string | null): string {
  const start = `${id}${log ? ` (${log})` : ''}: ${shorten(goal ?? '', width)}`;
  return standing ? `${start.replace(/(?<=[\p{L}\p{N}])$/u, '.')} ${standing}` : start;
}

/** At most `most` rows of each kind, with texts cut to `width`. */
export function journalText({ tasks, memories }: Journal, say: Say, most: number, width: number): Fitted {
  const taskRow = (task: Task) =>
    taskLine(
      task,
      width / 2,
      task.lastError && say('read.lastError', { error: errorGist(task.lastError, width, say) }),
    );
  const memoryRow = (memory: Memory) => `${memoryLabel(memory, say)}: ${shorten(memory.content, width)}`;
  const memoryRows = memories.slice(0, most).map(memoryRow);
  return fitBoth(
    countedList(say, say('read.tasks'), tasks.slice(0, most).map(taskRow), 'tinjau task list', tasks.length),
    countedList(say, say('read.memories'), memoryRows, 'tinjau memory find', memories.length),
    1 / 2,
  );
}

/** What was finished lately, with reasons and summaries cut to `width`. */
export function finishedText({ decisions, tasks }: Briefing['finished'], say: Say, width: number): Fitted {
  const decisionRow = (followUp: FollowUp) => {
    const { entry, outcome } = followUp;
    const name = [entry.id, shorten(entry.title, 120)].filter(Boolean).join(' ');
    const judged = outcome && say('notes.outcome', { outcome: say(`outcome.${outcome}`) });
    const more = [judged, shorten(endReason(followUp) ?? '', width)].filter(Boolean).join(' ');
    return `${name}: ${describeStatus(followUp, say)}${more && `. ${more}`}`;
  };
  const taskRow = (task: Task) =>
    taskLine(task, 120, say('read.summary', { text: shorten(task.summary ?? '', width) }));
  return fitBoth(
    countedList(say, say('read.finished'), decisions.map(decisionRow), 'tinjau list --all'),
    countedList(say, say('read.finishedTasks'), tasks.map(taskRow), 'tinjau task list'),
    1 / 2,
  );
}

const idAndTitle = (entry: Entry): string => shorten(entry.id ? `${entry.id} ${entry.title}` : idOrHeading(entry), 120);

export const verdictLine = (watch: Watched, say: Say, width: number): string =>
  shorten(say(`${wordingOf(watch)}.verdict`, { summary: watchSummary(watch) }), width);

/** The met cancel conditions and the missed expectations, then the standing rules. */
export function openingText({ watches, rules }: Briefing, say: Say): Fitted {
  const summary = (watch: Watched) => shorten(say(watchSummary(watch)), 300);
  const raised = (title: string, some: Watched[]) =>
    countedList(
      say,
      title,
      some.map((watch) => `${idAndTitle(watch.entry)}: ${summary(watch)}`),
      'tinjau review',
    );
  const ruleRow = ({ written, keys }: StandingRule) => {
    const pending = watches.filter((watch) => !needsAnswer(watch) && keys.includes(watch.entry.key ?? ''));
    return [shorten(written, 600), ...pending.map((watch) => verdictLine(watch, say, 300))].join(' ');
  };
  return fitBoth(
    fitBoth(
      raised(say('read.met'), watches.filter(isMetWatch)),
      raised(say('expect.read.missed'), watches.filter(isOpenMiss)),
      1 / 2,
    ),
    countedList(say, say('read.rules'), rules.map(ruleRow), `cat ${printableLine(rules.at(-1)?.path ?? '')}`),
    1 / 2,
  );
}

/** What an agent is told as it starts. It states facts and gives no orders, which agents distrust in injected text. */
export function renderBriefing(briefing: Briefing, say: Say, bytes: number): string {
  const { active, watches, finished, journal, lost } = briefing;
  const watchesOf = groupBy(watches, ({ entry }) => entry);
  const rank = ({ entry, overdue, dueNow, unread }: ReviewState) =>
    [watchesOf.get(entry)?.some(needsAnswer), overdue, dueNow, unread, true].indexOf(true);
  const row = ({ entry, review, overdue, dueNow, unread }: ReviewState) => {
    const pending = watchesOf.get(entry)?.filter((watch) => !needsAnswer(watch)) ?? [];
    const marks = [
      entry.path,
      overdue && say('briefing.overdue', { month: review ?? '' }),
      dueNow && say('briefing.dueNow'),
      unread && say('briefing.unread'),
    ];
    const progress = pending.map((watch) => ` ${verdictLine(watch, say, 140)}`).join('');
    return `${idAndTitle(entry)} (${marks.filter(Boolean).join('; ')})${progress}`;
  };
  const count = (mark: 'overdue' | 'unread') => active.filter((state) => state[mark]).length;
  const introduction = [
    say('briefing.opening'),
    say('briefing.count', { count: active.length, overdue: count('overdue'), unread: count('unread') }),
    ...lost.slice(0, 3).map((note) => printableLine(shorten(say(note), 400))),
    say('briefing.howToRead'),
    `${say('briefing.howToRecall')}\n\n`,
  ].join('\n');
  const rows = active.toSorted((a, b) => rank(a) - rank(b)).map(row);
  const decisions = countedList(say, say('briefing.decisions'), rows, 'tinjau list');
  const rest = fitBoth(
    fitBoth(fitBoth(openingText(briefing, say), decisions, 1 / 2), finishedText(finished, say, 80), 1 / 3),
    journalText(journal, say, 15, 200),
    JOURNAL_SHARE,
  );
  return (introduction + rest(bytes - byteLength(introduction))).trimEnd();
}
