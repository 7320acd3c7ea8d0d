import type { Command } from 'commander';
import { logOption, todayOption, wholeNumberIn, type LogOption } from './options.ts';
import type { Session } from './session.ts';

export function addReadCommand(program: Command, session: Session): void {
  program
    .command('read')
    .description(session.say('read.help'))
    .argument('[logs...]', session.say('read.help.logs'))
    .option('--budget <bytes>', session.say('read.help.budget'), wholeNumberIn(session.say))
    .addOption(logOption(session.say))
    .addOption(todayOption(session.say))
    .action(async (named: string[], { budget, log = [] }: LogOption & { budget?: number }) => {
      const { read } = await import('../operations/read.ts');
      const request = { logs: [...named, ...log], budget, today: session.today() };
      const { text, notes } = await read(await session.repo(), request, session.say);
      notes.forEach(session.note);
      session.print(text);
    });
}
