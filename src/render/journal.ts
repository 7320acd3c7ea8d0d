import { splitMessage } from '../core/commits/commit.ts';
import { displayName, statusText } from '../core/decisions/entry.ts';
import type { Memory } from '../core/memory/memory.ts';
import { counted, oneLine, shorten } from '../core/text.ts';
import type { HandOver } from '../core/worklog/hand-over.ts';
import type { Task } from '../core/worklog/tasks.ts';
import type { Colours } from './colours.ts';
import { printable, printableLine } from './printable.ts';

const indented = (text: string) => printable(text.trimEnd()).replace(/^(?=.)/gm, '  ');

/** `key (mistake, high priority, assumed)`. Only a confidence of 1 passes for verified. */
export function memoryLabel({ key, category, priority, confidence }: Memory): string {
  const trust = confidence === 1 ? 'verified' : `assumed, confidence ${confidence}`;
  return `${key} (${[category, ...(priority === 'normal' ? [] : [`${priority} priority`]), trust].join(', ')})`;
}

function memoryHeading(memory: Memory, { bold, dim }: Colours): string {
  const details = `tags: ${memory.tags.join(', ')}${memory.updated ? `; updated ${memory.updated}` : ''}`;
  return `${bold(memoryLabel(memory))} ${dim(printableLine(details))}`;
}

export const renderMemory = (memory: Memory, colours: Colours): string =>
  `${memoryHeading(memory, colours)}\n${printable(memory.content)}\n`;

const memoryBlock = (memory: Memory, colours: Colours) =>
  `${memoryHeading(memory, colours)}\n${indented(memory.content)}`;

export const renderMemories = (memories: Memory[], colours: Colours): string =>
  `${[...memories.map((memory) => memoryBlock(memory, colours)), `${counted(memories.length, 'memory', 'memories')}.`].join('\n\n')}\n`;

/** A failed command is named at the start of its error, and the cause is mostly at the end. */
export function errorGist(text: string, length: number): string {
  const line = oneLine(text);
  if (line.length <= length) return line;
  return `${shorten(line, length / 2)} ${line.slice(1 - length / 2).replace(/^[\uDC00-\uDFFF]/, '')}`;
}

export function renderTasks(tasks: Task[], { bold, red }: Colours): string {
  const width = tasks.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const rows = tasks.flatMap(({ id, status, updated, goal, summary, lastError }) => [
    `${bold(printableLine(id).padEnd(width))}  ${status.padEnd(8)}  ${printableLine(`${updated?.slice(0, 10) ?? ''}  ${shorten(summary ?? goal ?? '', 100)}`)}`,
    ...(status === 'open' && lastError ? [`  ${red('last error:')} ${printableLine(errorGist(lastError, 160))}`] : []),
  ]);
  const open = tasks.filter(({ status }) => status === 'open').length;
  return `${[...rows, ...(rows.length > 0 ? [''] : []), `${counted(tasks.length, 'task')}, ${open} open.`].join('\n')}\n`;
}

export function renderHandOver({ task, commits, decisions, memories }: HandOver, colours: Colours): string {
  const { bold, dim, red } = colours;
  const section = (title: string, blocks: string[]) => (blocks.length > 0 ? [bold(title), ...blocks] : []);
  const blocks = [
    `${bold(`Task ${task.id} is ${task.status}.`)} ${dim(printableLine(task.path))}`,
    ...task.steps.map(({ time, kind, text }) =>
      [`${dim(printableLine(time))} ${(kind === 'error' ? red : bold)(printableLine(kind))}`, indented(text)]
        .join('\n')
        .trimEnd(),
    ),
    ...section(
      'Commits that name it',
      commits.map(({ sha, date, message }) => {
        const { subject, body } = splitMessage(message);
        return `${dim(`${sha.slice(0, 7)} ${date}`)} ${printableLine(subject)}\n${indented(body.join('\n').trim())}`.trimEnd();
      }),
    ),
    ...section(
      'Decisions cited',
      decisions.map((entry) => {
        const heading = printableLine(`${displayName(entry)} ${entry.title} (${statusText(entry)})`);
        return `${heading} ${dim(printableLine(`${entry.path}:${entry.line}`))}\n${indented(entry.why ?? '')}`.trimEnd();
      }),
    ),
    ...section(
      'Memories cited',
      memories.map((memory) => memoryBlock(memory, colours)),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
