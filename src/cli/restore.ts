import type { Command } from 'commander';
import { printWritten } from './print-written.ts';
import type { Session } from './session.ts';

export function addRestoreCommand(program: Command, session: Session): void {
  program
    .command('restore')
    .description(session.say('writing.help.restore'))
    .argument('<id>', session.say('writing.help.id'))
    .option('--first', session.say('writing.help.first'))
    .action(async (id: string, options: { first?: boolean }) => {
      const { restore } = await import('../operations/write/restore.ts');
      printWritten(session, await restore(await session.repo(), id, session.today(), options));
    });
}
