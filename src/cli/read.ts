import type { Command } from 'commander';
import { todayOption, wholeNumber, type TodayOption } from './options.ts';
import type { Session } from './session.ts';

export function addReadCommand(program: Command, session: Session): void {
  program
    .command('read')
    .description('print the active decisions, open tasks and memories, and record the read')
    .argument('[logs...]', 'paths or domain names such as ads (default: all)')
    .option('--budget <bytes>', 'the most to print; overdue entries come first', wholeNumber)
    .addOption(todayOption())
    .action(async (logs: string[], { budget, today = session.today() }: TodayOption & { budget?: number }) => {
      const { read } = await import('../operations/read.ts');
      const { text, notes } = await read(await session.repo(), { logs, budget, today });
      notes.forEach(session.note);
      session.print(text);
    });
}
