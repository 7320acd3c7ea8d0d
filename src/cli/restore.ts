import type { Command } from 'commander';
import { printOutcome } from './outcome.ts';
import type { Session } from './session.ts';

export function addRestoreCommand(program: Command, session: Session): void {
  program
    .command('restore')
    .description('put back a decision that was edited or lost, with its latest status')
    .argument('<id>', 'an id such as ads-001')
    .action(async (id: string) => {
      const { restore } = await import('../operations/write/restore.ts');
      printOutcome(session, await restore(await session.repo(), id, session.today()));
    });
}
