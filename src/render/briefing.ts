import { groupBy } from '../core/collections.ts';
import { idOrHeading } from '../core/decisions/entry.ts';
import type { Memory } from '../core/memory/memory.ts';
import type { ReviewState } from '../core/review/due.ts';
import { counted, shorten } from '../core/text.ts';
import type { Task } from '../core/worklog/tasks.ts';
import { budgetOf, byteLength } from './budget.ts';
import { errorGist, memoryLabel } from './journal.ts';
import { printableLine } from './printable.ts';

/** The open tasks, and the memories by priority. */
export interface Journal {
  tasks: Task[];
  memories: Memory[];
}

/** Text that fits itself to a number of bytes. */
type Fitted = (bytes: number) => string;

/** Decisions come first, but never crowd out what the last run left behind. */
export const JOURNAL_SHARE = 1 / 3;

/** Two texts in one budget. The second is sure of its share, and each gets what the other leaves. */
function fitBoth(first: Fitted, second: Fitted, share: number): Fitted {
  return (bytes) => {
    const text = first(bytes - byteLength(second(bytes * share)));
    return text + second(bytes - byteLength(text));
  };
}

/** A title, the first rows that fit, and a count of the rest with the command that shows them. */
function countedList(title: string, rows: string[], total: number, command: string): Fitted {
  const rest = (count: number) => (count > 0 ? `- ${count} more: \`${command}\`\n` : '');
  const lines = rows.map((row) => `- ${printableLine(row)}\n`);
  return (bytes) => {
    const budget = budgetOf(bytes);
    if (total === 0 || !budget.take(`${title}\n\n`, byteLength(rest(total)))) return '';
    const unfit = lines.findIndex((line, n) => !budget.take(line, byteLength(rest(total - n - 1))));
    const shown = unfit < 0 ? lines : lines.slice(0, unfit);
    return `${title}\n${shown.join('')}${rest(total - shown.length)}\n`;
  };
}

/** At most `most` rows of each kind, with texts cut to `width`. */
export function journalText({ tasks, memories }: Journal, { most, width }: { most: number; width: number }): Fitted {
  const taskRow = ({ id, goal, lastError }: Task) =>
    `${id}: ${shorten(goal ?? '', width / 2)}${lastError ? ` Last error: ${errorGist(lastError, width)}` : ''}`;
  const memoryRow = (memory: Memory) => `${memoryLabel(memory)}: ${shorten(memory.content, width)}`;
  return fitBoth(
    countedList('Open tasks:', tasks.slice(0, most).map(taskRow), tasks.length, 'tinjau task list'),
    countedList(
      'Memories, by priority:',
      memories.slice(0, most).map(memoryRow),
      memories.length,
      'tinjau memory find',
    ),
    1 / 2,
  );
}

const decisionRow = ({ entry, overdue, unread }: ReviewState) => {
  const marks = [entry.path, overdue && `overdue since ${entry.review ?? ''} ended`, unread && 'no recorded read'];
  return `${shorten(entry.id ? `${entry.id} ${entry.title}` : idOrHeading(entry), 120)} (${marks.filter(Boolean).join('; ')})`;
};

/** What an agent is told as it starts. It states facts and gives no orders, which agents distrust in injected text. */
export function renderIndex(active: ReviewState[], journal: Journal, bytes: number): string {
  const byState = groupBy(active, ({ overdue, unread }) => (overdue ? 'overdue' : unread ? 'unread' : 'current'));
  const ordered = (['overdue', 'unread', 'current'] as const).flatMap((state) => byState.get(state) ?? []);
  const count = (state: 'overdue' | 'unread') => active.filter((standing) => standing[state]).length;
  const opening = [
    'This repository keeps its decisions, worklogs and memories with Tinjau. This is an index of them.',
    `It has ${counted(active.length, 'active decision')}. Due: ${count('overdue')} overdue, ${count('unread')} with no recorded read.`,
    '`tinjau read [LOG]` prints the decisions of a log in full, with their reasons, and records the read.',
    "`tinjau task show TASK` prints a task's hand-over, and `tinjau memory get KEY` a whole memory.\n\n",
  ].join('\n');
  const decisions = countedList('Active decisions:', ordered.map(decisionRow), active.length, 'tinjau list');
  const rest = fitBoth(decisions, journalText(journal, { most: 15, width: 200 }), JOURNAL_SHARE);
  return (opening + rest(bytes - byteLength(opening))).trimEnd();
}
