import type { Command } from 'commander';
import type { Session } from './session.ts';

export function addWhyCommand(program: Command, session: Session): void {
  program
    .command('why')
    .description('tell the story of the decisions behind an id, a path or some words')
    .argument('<query...>', 'an id, a path, or words; parts of words match')
    .action(async (query: string[]) => {
      const [{ why }, { renderWhy }] = await Promise.all([import('../operations/why.ts'), import('../render/why.ts')]);
      session.print(renderWhy(await why(await session.repo(), query.join(' ')), session.colours));
    });
}
