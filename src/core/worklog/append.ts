import { UserError } from '../messages/errors.ts';
import { MAX_FILE_BYTES, type TextFile } from '../files/files.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { message, type Message } from '../messages/message.ts';
import { appendBlock, formatStep, stepsIn } from './parse.ts';
import { describeTask, type StepKind, type Task } from './tasks.ts';

/** Throws where the format forbids the step, naming the one that is due. */
export function requireDue({ id, steps, status }: Task, kind: StepKind): void {
  const started = steps.some((step) => step.kind === 'start');
  const refuse = (problem: Message, due: 'start' | 'work' | 'close' | 'complete') =>
    new UserError(problem, message(`task.due.${due}`, { id }), 'kind');
  if (!started && kind !== 'start') throw refuse(message('task.notStarted', { id }), 'start');
  if (started && kind === 'start')
    throw refuse(
      message('task.startedAlready', { id, status: message(`task.status.${status}`) }),
      status === 'closed' ? 'complete' : 'work',
    );
  if (kind === 'complete' && steps.at(-1)?.kind !== 'close') throw refuse(message('task.notClosed', { id }), 'close');
}

/** The worklog with one more entry. Completing a complete task changes nothing. */
export function appendStep(file: TextFile, step: { now: Date; kind: StepKind; text: string }): string {
  const scan = scanMarkdown(file.text);
  const task = describeTask(file.path, stepsIn(scan));
  if (step.kind === 'complete' && task.status === 'complete') return file.text;
  const longer = appendEntry(file, formatStep(step.now, step.kind, step.text), scan);
  requireDue(task, step.kind);
  return longer;
}

/** A worklog or a notes file with one more entry, which must be readable there. */
export function appendEntry({ path, text }: TextFile, entry: string, scan = scanMarkdown(text)): string {
  const broken = scan.tooDeep ?? scan.unclosed?.index;
  if (broken !== undefined) {
    const cause = message(scan.tooDeep === null ? 'worklog.hiddenByFence' : 'worklog.hiddenByNesting', {
      path,
      line: broken + 1,
    });
    throw new UserError(cause, message('worklog.hidden.fix'));
  }
  const longer = appendBlock(text, entry);
  if (Buffer.byteLength(longer) > MAX_FILE_BYTES)
    throw new UserError(message('worklog.full', { path }), message('worklog.full.fix'));
  return longer;
}
