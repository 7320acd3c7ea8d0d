import { stripVTControlCharacters } from 'node:util';
import { errorMessage } from '../../core/messages/errors.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { requireDue } from '../../core/worklog/append.ts';
import { failureText, notStartedText, recoveryText, runsOf } from '../../core/worklog/runs.ts';
import type { StepKind } from '../../core/worklog/tasks.ts';
import { passThrough } from '../../repo/command.ts';
import type { Repo } from '../../repo/git.ts';
import { concealRun, type Invocation } from './conceal.ts';
import { taskIn, worklogOf } from './list.ts';
import { addStep } from './step.ts';

interface RunRequest extends Invocation {
  task: string;
  now: () => Date;
  note: (text: Message) => void;
}

/** Runs a command, records a failure or the end of failures in the task's worklog, and resolves to its exit status. */
export async function runInTask(repo: Repo, { now, note, ...request }: RunRequest): Promise<number> {
  const task = taskIn(worklogOf(repo, request.task));
  requireDue(task, 'error');
  const { command, conceal } = await concealRun(repo, request);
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

  const { status, signal, output, notStarted } = await passThrough(request.command, request.directory);
  const program = request.command[0] ?? '';
  if (notStarted)
    note(message(notStarted === 'ENOENT' ? 'task.noCommand' : 'task.cannotRun', { program, code: notStarted }));
  // The command's status is the answer, whatever becomes of the record.
  const record = async (kind: StepKind, text: () => string | Promise<string>) => {
    try {
      await addStep(repo, { task: task.id, kind, text: await text() }, now);
      note(message('task.recorded', { path: task.path, kind: message('task.step', { kind }) }));
    } catch (error) {
      note(message('task.notRecorded', { problem: errorMessage(error) }));
    }
  };
  if (status !== 0) {
    const ending = signal ? `signal ${signal}` : `exit status ${status}`;
    const said = notStarted ? notStartedText(program, notStarted) : stripVTControlCharacters(output);
    await record('error', async () => failureText(command, ending, await conceal(said)));
  } else if (last && runs.at(-1) === last && task.status === 'open') {
    await record('progress', () => recoveryText(command, failures.length));
  }
  return status;
}
