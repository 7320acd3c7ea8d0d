import type { Command } from 'commander';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { formatOption, todayOption, type FormatOption, type TodayOption } from './options.ts';
import { printResult } from './print-result.ts';
import { printWritten } from './print-written.ts';
import type { Session } from './session.ts';

type WatchOptions = FormatOption & TodayOption & { off?: true };

export function addWatchCommand(program: Command, session: Session): void {
  program
    .command('watch')
    .description(session.say('watch.help'))
    .argument('<id>', session.say('watch.help.id'))
    .argument('[condition...]', session.say('watch.help.condition'))
    .option('--off', session.say('watch.help.off'))
    .addOption(todayOption(session.say))
    .addOption(formatOption(session.say))
    .action(async (id: string, words: string[], { off, format, today = session.today() }: WatchOptions) => {
      if (off && words.length > 0) throw new UserError(message('watch.conditionAndOff'));
      const { setWatch, showWatch } = await import('../operations/watches/set.ts');
      const repo = await session.repo();
      if (off ?? words.length > 0) {
        const condition = off ? null : words.join(' ');
        printWritten(session, await setWatch(repo, { id, condition }, { today, now: session.now() }));
        return;
      }
      const { renderWatch, watchesJson } = await import('../render/watches.ts');
      await printResult(session, format, await showWatch(repo, id, today), {
        json: (watched, say) => ({ version: 1, watches: watchesJson([watched], say) }),
        text: renderWatch,
      });
    });
}
