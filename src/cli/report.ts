import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { printableLine } from '../render/printable.ts';
import { todayOption, type TodayOption } from './options.ts';
import type { Session } from './session.ts';

function fileName(value: string): string {
  if (/^-?$|[/\\]$/.test(value)) throw new InvalidArgumentError('Name a file, such as site/index.html.');
  return value;
}

export function addReportCommand(program: Command, session: Session): void {
  program
    .command('report')
    .description('write one HTML page of all decisions, what is due, reads and tasks')
    .option('--out <file>', 'where to write it', fileName, 'tinjau-report.html')
    .addOption(todayOption(session.say))
    .action(async ({ out, today = session.today() }: TodayOption & { out: string }) => {
      const { report } = await import('../operations/report.ts');
      const file = resolve(session.directory(), out);
      const { notes, complete } = await report(await session.repo(), file, today);
      notes.forEach(session.note);
      session.print(`${printableLine(file)}\n`);
      if (!complete) session.exitWith(2);
    });
}
