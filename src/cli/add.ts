import type { Command } from 'commander';
import type { NewDecision } from '../operations/write/add.ts';
import { todayOption } from './options.ts';
import { printWritten } from './print-written.ts';
import type { Session } from './session.ts';

export function addAddCommand(program: Command, session: Session): void {
  const { say } = session;
  program
    .command('add')
    .description(say('writing.help.add'))
    .argument('[log]', say('writing.help.newLog'))
    .option('--title <text>', say('writing.help.title'))
    .option('--why <text>', say('writing.help.why'))
    .option('--expect <text>', say('writing.help.expect'))
    .option('--review <month>', say('writing.help.review'))
    .option('--cancel-if <text>', say('writing.help.cancelIf'))
    .option('--kind <word>', say('writing.help.kind'))
    .option('--paths <globs>', say('writing.help.paths'))
    .option('--supersedes <id>', say('writing.help.supersedes'))
    .addOption(todayOption(say))
    .action(async (log: string | undefined, options: NewDecision) => {
      const [repo, { addDecision }] = await Promise.all([session.repo(), import('../operations/write/add.ts')]);
      const [given, today] = [{ ...options, log }, session.today()];
      const decision = session.interactive
        ? await (await import('./add-questions.ts')).completeDecision(session, repo, given, today)
        : given;
      printWritten(session, await addDecision(repo, decision, { today }));
    });
}
