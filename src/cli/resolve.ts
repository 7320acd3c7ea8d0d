import type { Command } from 'commander';
import { printableLine } from '../render/printable.ts';
import type { Session } from './session.ts';

export function addResolveCommand(program: Command, session: Session): void {
  program
    .command('resolve')
    .description('merge logs and worklogs entry by entry, during or just after a merge or rebase')
    .action(async () => {
      const { resolve } = await import('../operations/resolve/resolve.ts');
      const { paths, renumbered, conflicts, hasRecords, next } = await resolve(await session.repo());
      const closing =
        conflicts.length > 0
          ? `Keep one side between the conflict markers, \`git add\` the file, then run \`${next}\`.`
          : paths.length > 0
            ? `The logs are merged and staged. Settle any other files, then run \`${next}\`.`
            : 'The logs are merged as they should be.';
      const lines = [
        ...paths.map((path) => `Merged ${path}.`),
        ...renumbered,
        ...conflicts.map((conflict) => `Left for you in ${conflict}`),
        ...(hasRecords ? ['`resolve` does not apply to ADRs. `tinjau check` says if two now share a number.'] : []),
        closing,
      ];
      session.print(`${lines.map(printableLine).join('\n')}\n`);
      session.exitWith(conflicts.length > 0 ? 1 : 0);
    });
}
