import { splitMessage } from '../core/commits/commit.ts';
import { displayName, statusName } from '../core/logs/entry.ts';
import type { Memory } from '../core/memory/memory.ts';
import type { Say } from '../core/messages/say.ts';
import { oneLine, shorten } from '../core/text/strings.ts';
import type { HandOver } from '../core/worklog/hand-over.ts';
import type { Task } from '../core/worklog/tasks.ts';
import type { Colours } from './colours.ts';
import { printable, printableLine } from './printable.ts';

const indented = (text: string) => printable(text.trimEnd()).replace(/^(?=.)/gm, '  ');

/** `key (mistake, high priority, assumed)`. Only a confidence of 1 passes for verified. */
export const memoryLabel = ({ key, category, priority, confidence }: Memory, say: Say): string =>
  say('memory.label', { key, category, priority, confidence });

function memoryHeading(memory: Memory, say: Say, { bold, dim }: Colours): string {
  const details = say('memory.details', { tags: memory.tags, updated: memory.updated });
  return `${bold(memoryLabel(memory, say))} ${dim(printableLine(details))}`;
}

export const renderMemory = (memory: Memory, say: Say, colours: Colours): string =>
  `${memoryHeading(memory, say, colours)}\n${printable(memory.content)}\n`;

const memoryBlock = (memory: Memory, say: Say, colours: Colours) =>
  `${memoryHeading(memory, say, colours)}\n${indented(memory.content)}`;

export function renderMemories(memories: Memory[], say: Say, colours: Colours): string {
  const blocks = memories.map((memory) => memoryBlock(memory, say, colours));
  return `${[...blocks, say('memory.count', { count: memories.length })].join('\n\n')}\n`;
}

/** A worklog's text, with the words in which `task run` stores a run put in the reader's language. */
export const stepText = (text: string, say: Say): string =>
  text
    .replace(/^Failed with exit status (\d+)(?=: )/, (_, status: string) => say('task.run.exited', { status }))
    .replace(/^Failed with signal (\w+)(?=: )/, (_, signal: string) => say('task.run.killed', { signal }))
    .replace(/^Passed after (\d+) failures?(?=: )/, (_, count: string) =>
      say('task.run.passed', { count: Number(count) }),
    )
    .replace(
      /^(.*\n\n)(.+): (?:command not found|cannot be run \((\w+)\))$/,
      (_, first: string, program: string, code?: string) =>
        first + (code ? say('task.cannotRun', { program, code }) : say('task.noCommand', { program })),
    );

/** A failed command is named at the start of its error, and the cause is mostly at the end. */
export function errorGist(text: string, length: number, say: Say): string {
  const line = oneLine(stepText(text, say));
  if (line.length <= length) return line;
  return `${shorten(line, length / 2)} ${line.slice(1 - length / 2).replace(/^[\uDC00-\uDFFF]/, '')}`;
}

export function renderTasks(tasks: Task[], say: Say, { bold, dim, red }: Colours): string {
  const width = tasks.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const rows = tasks.flatMap(({ id, status, updated, goal, summary, lastError, logNames: [log] }) => [
    `${bold(printableLine(id).padEnd(width))}  ${say(`task.status.${status}`).padEnd(8)}  ${printableLine(`${updated?.slice(0, 10) ?? ''}  ${shorten(summary ?? goal ?? '', 100)}`)}${log ? `  ${dim(printableLine(log))}` : ''}`,
    ...(status === 'open' && lastError
      ? [`  ${red(say('task.lastError'))} ${printableLine(errorGist(lastError, 160, say))}`]
      : []),
  ]);
  const open = tasks.filter(({ status }) => status === 'open').length;
  return `${[...rows, ...(rows.length > 0 ? [''] : []), say('task.count', { count: tasks.length, open })].join('\n')}\n`;
}

export function renderHandOver({ task, commits, decisions, memories }: HandOver, say: Say, colours: Colours): string {
  const { bold, dim, red } = colours;
  const section = (title: string, blocks: string[]) => (blocks.length > 0 ? [bold(title), ...blocks] : []);
  const blocks = [
    `${bold(say('task.is', { id: task.id, status: say(`task.status.${task.status}`) }))} ${dim(printableLine(task.path))}`,
    ...task.steps.map(({ time, kind, text }) =>
      [
        `${dim(printableLine(time))} ${(kind === 'error' ? red : bold)(printableLine(say('task.step', { kind })))}`,
        indented(stepText(text, say)),
      ]
        .join('\n')
        .trimEnd(),
    ),
    ...section(
      say('task.commits'),
      commits.map(({ sha, date, message }) => {
        const { subject, body } = splitMessage(message);
        return `${dim(`${sha.slice(0, 7)} ${date}`)} ${printableLine(subject)}\n${indented(body.join('\n').trim())}`.trimEnd();
      }),
    ),
    ...section(
      say('task.decisions'),
      decisions.map((entry) => {
        const heading = printableLine(`${displayName(entry)} ${entry.title} (${say(statusName(entry))})`);
        return `${heading} ${dim(printableLine(`${entry.path}:${entry.line}`))}\n${indented(entry.why ?? '')}`.trimEnd();
      }),
    ),
    ...section(
      say('task.memories'),
      memories.map((memory) => memoryBlock(memory, say, colours)),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
