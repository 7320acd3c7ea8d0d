import { stripVTControlCharacters } from 'node:util';
import { errorMessage } from '../../core/messages/errors.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { maskOf } from '../../core/secrets/mask.ts';
import { requireDue } from '../../core/worklog/append.ts';
import {
  failureText,
  notStartedText,
  recoveryText,
  runsOf,
  secretVariables,
  spellCommand,
} from '../../core/worklog/runs.ts';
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
  note: (text: Message) => void;
}

/** Runs a command, records a failure or the end of failures in the task's worklog, and resolves to its exit status. */
export async function runInTask(
  repo: Repo,
  { command: words, directory, env, now, note, ...request }: RunRequest,
): Promise<number> {
  const task = taskIn(worklogOf(repo, request.task));
  requireDue(task, 'error');
  const stored = (await storedSecrets(repo)).map(({ value }) => value);
  const mask = maskOf([...secretVariables(env), ...stored]);
  const command = mask(spellCommand(mask(words)));
  const runs = runsOf(task.steps, command);
  const failures = runs.filter(({ kind }) => kind === 'error');
  const last = failures.at(-1);
  if (last)
    note(
      message('task.failedBefore', {
        id: task.id,
        count: failures.length,
        time: last.time,
        path: task.path,
        line: last.line,
      }),
    );

  const { status, signal, output, notStarted } = await passThrough(words, directory);
  const program = words[0] ?? '';
  if (notStarted)
    note(message(notStarted === 'ENOENT' ? 'task.noCommand' : 'task.cannotRun', { program, code: notStarted }));
  // The command's status is the answer, whatever becomes of the record.
  const record = (kind: StepKind, text: string) =>
    addStep(repo, { task: task.id, kind, text: mask(text) }, now).then(
      () => note(message('task.recorded', { path: task.path, kind })),
      (error: unknown) => note(message('task.notRecorded', { problem: errorMessage(error) })),
    );
  if (status !== 0) {
    const ending = signal ? `signal ${signal}` : `exit status ${status}`;
    await record(
      'error',
      failureText(
        command,
        ending,
        mask(notStarted ? notStartedText(program, notStarted) : stripVTControlCharacters(output)),
      ),
    );
  } else if (last && runs.at(-1) === last && task.status === 'open') {
    await record('progress', recoveryText(command, failures.length));
  }
  return status;
}
