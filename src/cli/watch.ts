import type { Command } from 'commander';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { formatOption, todayOption } from './options.ts';
import { printResult } from './print-result.ts';
import { printWritten } from './print-written.ts';
import type { Session } from './session.ts';

type WatchOptions = Partial<Record<'expect' | 'dryRun' | 'ask' | 'off', true>>;

export function addWatchCommand(program: Command, session: Session): void {
  program
    .command('watch')
    .description(session.say('watch.help'))
    .argument('<id>', session.say('notes.help.id'))
    .argument('[condition...]', session.say('watch.help.condition'))
    .option('--expect', session.say('watch.help.expect'))
    .option('--dry-run', session.say('watch.help.dryRun'))
    .option('--ask', session.say('watch.help.ask'))
    .option('--off', session.say('watch.help.off'))
    .addOption(todayOption(session.say))
    .addOption(formatOption(session.say))
    .action(async (id: string, words: string[], { expect, dryRun, ask, off }: WatchOptions) => {
      const today = session.today();
      const [role, condition] = [expect && ('expect' as const), words.length > 0 ? words.join(' ') : undefined];
      if (off && (dryRun ?? condition !== undefined)) throw new UserError(message('watch.conditionAndOff'));
      if (ask && (off ?? dryRun ?? condition !== undefined)) throw new UserError(message('watch.ask.alone'));
      if (ask && (session.wantsJson() || !session.interactive))
        throw new UserError(message('ask.needsTerminal'), message('watch.ask.needsTerminal.fix'));
      if (ask) return (await import('./watch-questions.ts')).askForWatch(session, { id, role }, today);

      const { setWatch, showWatches } = await import('../operations/watches/set.ts');
      const repo = await session.repo();
      if (!dryRun && (off ?? condition !== undefined)) {
        const request = { id, role, condition: condition ?? null };
        printWritten(session, await setWatch(repo, request, { today, now: session.now() }));
        return;
      }
      const [{ openWorkspace }, { renderWatch, watchesJson }] = await Promise.all([
        import('../operations/workspace.ts'),
        import('../render/watches.ts'),
      ]);
      const { watches, warnings } = await showWatches(
        await openWorkspace(repo),
        { id, role, dryRun, condition },
        today,
      );
      for (const text of warnings) session.note(message('writing.warning', { text }));
      await printResult(session, watches, {
        json: (all, say) => ({ version: 1, ...watchesJson(all, say) }),
        text: (all, say) => all.map((watched) => renderWatch(watched, say, dryRun)).join('\n'),
      });
    });
}
