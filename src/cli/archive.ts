import type { Command } from 'commander';
import { printWritten } from './print-written.ts';
import type { Session } from './session.ts';

export function addArchiveCommand(program: Command, session: Session): void {
  program
    .command('archive')
    .description(session.say('writing.help.archive'))
    .action(async () => {
      const { archiveEnded } = await import('../operations/write/archive.ts');
      printWritten(session, await archiveEnded(await session.repo(), session.today()));
    });
}
