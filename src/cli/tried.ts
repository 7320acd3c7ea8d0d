import type { Command } from 'commander';
import { splitLines } from '../core/text/strings.ts';
import { formatOption, logOption, type LogOption } from './options.ts';
import { printResult } from './print-result.ts';
import type { Session } from './session.ts';

export function addTriedCommand(program: Command, session: Session): void {
  program
    .command('tried')
    .description(session.say('tried.help'))
    .argument('<text...>', session.say('tried.help.text'))
    .addOption(logOption(session.say))
    .addOption(formatOption(session.say))
    .action(async (typed: string[], { log }: LogOption) => {
      const [{ tried }, { renderTried, triedJson }] = await Promise.all([
        import('../operations/tried.ts'),
        import('../render/tried.ts'),
      ]);
      const piped = typed.includes('-') ? splitLines(await session.input()).filter((line) => line.trim()) : [];
      const texts = typed.flatMap((text) => (text === '-' ? piped : text));
      const { proposals, warnings } = await tried(await session.repo(), texts, log);
      warnings.forEach(session.note);
      await printResult(session, proposals, { json: triedJson, text: renderTried });
    });
}
