import type { Command } from 'commander';
import type { StepKind } from '../core/worklog/tasks.ts';
import { handOverJson, tasksJson } from '../render/journal-json.ts';
import { renderHandOver, renderTasks } from '../render/journal.ts';
import { textOf } from './input.ts';
import { formatOption, logOption, type LogOption } from './options.ts';
import { printResult } from './print-result.ts';
import type { Session } from './session.ts';

export function addTaskCommand(program: Command, session: Session): void {
  const { say } = session;
  const tasks = program.command('task').description(say('task.help')).helpCommand(false);
  const about = (name: StepKind | 'run' | 'show') =>
    tasks
      .command(name)
      .description(say(`task.help.${name}`))
      .argument('<task>', say('task.help.id'));
  const record = async (task: string, kind: StepKind, text?: string, log?: string) => {
    const { addStep } = await import('../operations/tasks/step.ts');
    const { id, status, path } = await addStep(await session.repo(), { task, kind, text, log }, session.now);
    session.print(`${say('task.written', { id, status: say(`task.status.${status}`), path })}\n`);
  };

  for (const kind of ['start', 'progress', 'error', 'close'] as const) {
    about(kind)
      .argument('<text>', say('input.help'))
      .option('--log <log>', say('task.help.log'))
      .allowUnknownOption()
      .action(async (task: string, text: string, { log }: { log?: string }) =>
        record(task, kind, await textOf(text), log),
      );
  }
  about('complete').action((task: string) => record(task, 'complete'));
  about('run')
    .usage('<task> -- <command...>')
    .argument('<command...>', say('task.help.command'))
    .showHelpAfterError(say('task.help.dashes'))
    .action(async (task: string, command: string[]) => {
      const { runInTask } = await import('../operations/tasks/run.ts');
      const { env, now, note } = session;
      const request = { task, command, directory: session.directory(), env, now, note };
      session.exitWith(await runInTask(await session.repo(), request));
    });
  tasks
    .command('list')
    .description(say('task.help.list'))
    .addOption(logOption(say))
    .addOption(formatOption(say))
    .action(async ({ log = [] }: LogOption) => {
      const { tasksOfLogs } = await import('../operations/tasks/of-logs.ts');
      const { tasks: all, warnings } = await tasksOfLogs(await session.repo(), log);
      warnings.forEach(session.note);
      await printResult(session, all, { json: tasksJson, text: renderTasks });
    });
  about('show')
    .addOption(formatOption(say))
    .action(async (task: string) => {
      const { showTask } = await import('../operations/tasks/show.ts');
      const shown = await showTask(await session.repo(), task);
      await printResult(session, shown, { json: handOverJson, text: renderHandOver });
    });
}
