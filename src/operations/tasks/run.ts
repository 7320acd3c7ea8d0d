import { stripVTControlCharacters } from 'node:util';
import { describeError } from '../../core/errors.ts';
import { counted } from '../../core/text.ts';
import { requireDue } from '../../core/worklog/append.ts';
import { failureText, maskerFor, recoveryText, runsOf, spellCommand } from '../../core/worklog/runs.ts';
import type { StepKind } from '../../core/worklog/tasks.ts';
import { passThrough } from '../../repo/command.ts';
import type { Repo } from '../../repo/git.ts';
import { storedSecrets } from '../secrets.ts';
import { taskIn, worklogOf } from './list.ts';
import { addStep } from './step.ts';

export interface RunRequest {
  task: string;
  command: string[];
  directory: string;
  env: Record<string, string | undefined>;
  now: () => Date;
  note: (text: string) => void;
}

/** Runs a command, records a failure or the end of failures in the task's worklog, and resolves to its exit status. */
export async function runInTask(
  repo: Repo,
  { command: words, directory, env, now, note, ...request }: RunRequest,
): Promise<number> {
  const task = taskIn(worklogOf(repo, request.task));
  requireDue(task, 'error');
  const stored = (await storedSecrets(repo)).map(({ value }) => value);
  const mask = maskerFor(env, stored);
  const command = mask(spellCommand(words.map(mask)));
  const runs = runsOf(task.steps, command);
  const failures = runs.filter(({ kind }) => kind === 'error');
  const last = failures.at(-1);
  if (last)
    note(
      `This command has failed in ${task.id} before: ${counted(failures.length, 'time')}, last at ${last.time} (${task.path}:${last.line}).`,
    );

  const { status, signal, output } = await passThrough(words, directory);
  // The command's status is the answer, whatever becomes of the record.
  const record = (kind: StepKind, text: string) =>
    addStep(repo, { task: task.id, kind, text: mask(text) }, now).then(
      () => note(`Recorded in ${task.path} as ${kind}.`),
      (error: unknown) => note(`This run could not be recorded: ${describeError(error)}`),
    );
  if (status !== 0) {
    const ending = signal ? `signal ${signal}` : `exit status ${status}`;
    await record('error', failureText(command, ending, mask(stripVTControlCharacters(output))));
  } else if (last && runs.at(-1) === last && task.status === 'open') {
    await record('progress', recoveryText(command, failures.length));
  }
  return status;
}
