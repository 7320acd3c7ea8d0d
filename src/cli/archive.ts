import type { Command } from 'commander';
import { printOutcome } from './outcome.ts';
import type { Session } from './session.ts';

export function addArchiveCommand(program: Command, session: Session): void {
  program
    .command('archive')
    .description('move every ended decision to its archive')
    .action(async () => {
      const { archiveEnded } = await import('../operations/write/archive.ts');
      printOutcome(session, await archiveEnded(await session.repo(), session.today()));
    });
}
