import { UserError } from '../errors.ts';
import { MAX_FILE_BYTES, type TextFile } from '../files.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { appendBlock, formatStep, stepsIn } from './parse.ts';
import { describeTask, type StepKind, type Task } from './tasks.ts';

/** Throws where the format forbids the step, naming the one that is due. */
export function requireDue({ id, steps, status }: Task, kind: StepKind): void {
  const started = steps.some((step) => step.kind === 'start');
  if (!started && kind !== 'start')
    throw new UserError(
      `The task ${id} has not started.`,
      `The step that is due is start: \`tinjau task start ${id} TEXT\`.`,
      'kind',
    );
  if (started && kind === 'start')
    throw new UserError(
      `The task ${id} has started already, and is ${status}.`,
      status === 'closed'
        ? `The step that is due is complete, or progress to reopen it: \`tinjau task complete ${id}\`.`
        : `The step that is due is progress, error or close: \`tinjau task progress ${id} TEXT\`.`,
      'kind',
    );
  if (kind === 'complete' && steps.at(-1)?.kind !== 'close')
    throw new UserError(
      `The task ${id} is not closed.`,
      `The step that is due is close, with a summary: \`tinjau task close ${id} TEXT\`.`,
      'kind',
    );
}

/** The worklog with one more entry. Completing a complete task changes nothing. */
export function appendStep({ path, text }: TextFile, step: { now: Date; kind: StepKind; text: string }): string {
  const scan = scanMarkdown(text);
  const task = describeTask(path, stepsIn(scan));
  if (step.kind === 'complete' && task.status === 'complete') return text;
  const broken = scan.tooDeep ?? scan.unclosed?.index;
  if (broken !== undefined) {
    const cause = scan.tooDeep === null ? 'has a code fence or comment left open' : 'nests Markdown too deeply';
    throw new UserError(`${path}:${broken + 1} ${cause}, which would hide a new entry.`, 'Mend that line first.');
  }
  requireDue(task, step.kind);
  const longer = appendBlock(text, formatStep(step.now, step.kind, step.text));
  if (Buffer.byteLength(longer) > MAX_FILE_BYTES)
    throw new UserError(`${path} would be larger than 20 MB.`, 'Carry on in a new task.');
  return longer;
}
