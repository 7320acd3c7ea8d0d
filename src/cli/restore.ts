import type { Command } from 'commander';
import { printWritten } from './print-written.ts';
import type { Session } from './session.ts';

export function addRestoreCommand(program: Command, session: Session): void {
  program
    .command('restore')
    .description(session.say('writing.help.restore'))
    .argument('<id>', session.say('writing.help.id'))
    .action(async (id: string) => {
      const { restore } = await import('../operations/write/restore.ts');
      printWritten(session, await restore(await session.repo(), id, session.today()));
    });
}
