import type { Command } from 'commander';
import type { StepKind } from '../core/worklog/tasks.ts';
import { handOverJson, tasksJson } from '../render/journal-json.ts';
import { renderHandOver, renderTasks } from '../render/journal.ts';
import { toJson } from '../render/printable.ts';
import { TEXT_HELP, textOf } from './input.ts';
import { formatOption, type FormatOption } from './options.ts';
import type { Session } from './session.ts';

const STEPS: [StepKind, string][] = [
  ['start', 'begin a task, saying what it is to achieve'],
  ['progress', 'record what was done or learned'],
  ['error', 'record what went wrong'],
  ['close', 'end the work with a summary'],
];

export function addTaskCommand(program: Command, session: Session): void {
  const tasks = program
    .command('task')
    .description('keep a worklog for each task, and hand it over')
    .helpCommand(false);
  const about = (name: string, description: string) =>
    tasks.command(name).description(description).argument('<task>', 'an id such as import-7');
  const record = async (task: string, kind: StepKind, text?: string) => {
    const { addStep } = await import('../operations/tasks/step.ts');
    const { id, status, path } = await addStep(await session.repo(), { task, kind, text }, session.now);
    session.print(`Task ${id} is ${status}: ${path}\n`);
  };

  for (const [kind, description] of STEPS) {
    about(kind, description)
      .argument('<text>', TEXT_HELP)
      .allowUnknownOption()
      .action(async (task: string, text: string) => record(task, kind, await textOf(text)));
  }
  about('complete', 'mark a closed task as accepted').action((task: string) => record(task, 'complete'));
  about('run', 'run a command with no shell, and record a failure')
    .usage('<task> -- <command...>')
    .argument('<command...>', 'the program and its arguments')
    .showHelpAfterError('Put -- before the command: tinjau task run TASK -- COMMAND')
    .action(async (task: string, command: string[]) => {
      const { runInTask } = await import('../operations/tasks/run.ts');
      const { env, now, note } = session;
      const request = { task, command, directory: session.directory(), env, now, note };
      session.exitWith(await runInTask(await session.repo(), request));
    });
  tasks
    .command('list')
    .description('list the tasks, the open ones first')
    .addOption(formatOption())
    .action(async ({ format }: FormatOption) => {
      const { listTasks } = await import('../operations/tasks/list.ts');
      const { tasks: all, notes } = listTasks(await session.repo());
      notes.forEach(session.note);
      session.print(format === 'json' ? toJson(tasksJson(all)) : renderTasks(all, session.colours));
    });
  about('show', 'print the hand-over: the worklog, its commits, and the decisions and memories cited')
    .addOption(formatOption())
    .action(async (task: string, { format }: FormatOption) => {
      const [{ showTask }, { noSuchTask }] = await Promise.all([
        import('../operations/tasks/show.ts'),
        import('../operations/tasks/list.ts'),
      ]);
      const shown = await showTask(await session.repo(), task);
      if (!shown) throw noSuchTask(task);
      session.print(format === 'json' ? toJson(handOverJson(shown)) : renderHandOver(shown, session.colours));
    });
}
