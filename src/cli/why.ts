import type { Command } from 'commander';
import { logOption, type LogOption } from './options.ts';
import type { Session } from './session.ts';

export function addWhyCommand(program: Command, session: Session): void {
  program
    .command('why')
    .description(session.say('why.help'))
    .argument('<query...>', session.say('why.help.query'))
    .addOption(logOption(session.say))
    .action(async (query: string[], { log }: LogOption) => {
      const [{ why }, { renderWhy }] = await Promise.all([import('../operations/why.ts'), import('../render/why.ts')]);
      const explanation = await why(await session.repo(), query.join(' '), log);
      explanation.notes.forEach(session.note);
      session.print(renderWhy(explanation, session.say, session.colours));
    });
}
