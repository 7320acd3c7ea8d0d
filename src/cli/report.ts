import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { printableLine } from '../render/printable.ts';
import { logOption, todayOption, type LogOption } from './options.ts';
import type { Session } from './session.ts';

type Options = LogOption & { out: string; share?: boolean };

export function addReportCommand(program: Command, session: Session): void {
  const fileName = (value: string) => {
    if (/^-?$|[/\\]$/.test(value)) throw new InvalidArgumentError(session.say('page.out.notAFile'));
    return value;
  };
  program
    .command('report')
    .description(session.say('page.help'))
    .option('--out <file>', session.say('page.help.out'), fileName, 'tinjau-report.html')
    .addOption(logOption(session.say))
    .option('--share', session.say('page.help.share'))
    .addOption(todayOption(session.say))
    .action(async ({ out, log, share }: Options) => {
      const { report } = await import('../operations/report.ts');
      const file = resolve(session.directory(), out);
      const request = { file, today: session.today(), logs: log, share };
      const { notes, complete } = await report(await session.repo(), request, session.say);
      notes.forEach(session.note);
      session.print(`${printableLine(file)}\n`);
      if (!complete) session.exitWith(2);
    });
}
