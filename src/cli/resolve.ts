import type { Command } from 'commander';
import type { Resolution } from '../operations/resolve/resolve.ts';
import { printableLine } from '../render/printable.ts';
import type { Session } from './session.ts';

export function addResolveCommand(program: Command, session: Session): void {
  const { say } = session;
  const closing = ({ paths, conflicts, unstaged, next }: Resolution) => {
    if (conflicts.length > 0) return say('resolve.next.settle', { next });
    if (unstaged.length > 0) return say('resolve.next.stage', { next });
    return paths.length > 0 ? say('resolve.next.commit', { next }) : say('resolve.asItShouldBe');
  };
  program
    .command('resolve')
    .description(say('resolve.help'))
    .action(async () => {
      const { resolve } = await import('../operations/resolve/resolve.ts');
      const resolution = await resolve(await session.repo());
      const lines = [
        ...resolution.paths.map((path) =>
          say(resolution.removed.includes(path) ? 'resolve.removed' : 'resolve.merged', { path }),
        ),
        ...resolution.renumbered.map((sentence) => say(sentence)),
        ...resolution.conflicts.map(({ path, message }) => say('resolve.left', { path, conflict: message })),
        closing(resolution),
      ];
      session.print(`${lines.map(printableLine).join('\n')}\n`);
      session.exitWith(resolution.conflicts.length > 0 ? 1 : 0);
    });
}
