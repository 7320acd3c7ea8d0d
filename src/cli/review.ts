import type { Command } from 'commander';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { formatOption, logOption, todayOption, type LogOption } from './options.ts';
import { printResult } from './print-result.ts';
import type { Session } from './session.ts';

export function addReviewCommand(program: Command, session: Session): void {
  program
    .command('review')
    .description(session.say('review.help'))
    .option('--ask', session.say('review.help.ask'))
    .addOption(logOption(session.say))
    .addOption(todayOption(session.say))
    .addOption(formatOption(session.say))
    .action(async ({ ask, log }: LogOption & { ask?: boolean }) => {
      const today = session.today();
      if (ask && (session.wantsJson() || !session.interactive))
        throw new UserError(message('ask.needsTerminal'), message('ask.needsTerminal.fix'));
      const [{ review }, { NOTES_FOLDER }, { reviewJson }, { renderReview }] = await Promise.all([
        import('../operations/review.ts'),
        import('../core/notes/notes.ts'),
        import('../render/entries-json.ts'),
        import('../render/terminal-entries.ts'),
      ]);
      const result = await review(await session.repo(), today, { logs: log });
      const { states, overdue, dueNow, unread, cycles, watches, drift, undecided, evidence, workspace } = result;
      result.notes.forEach(session.note);
      // What is due is an answer, but a log or notes that could not be read leave it incomplete.
      const lacksNotes = result.followUps.unreadable.some(({ path }) => path.startsWith(`${NOTES_FOLDER}/`));
      if (workspace.decisions.unreadable.length > 0 || lacksNotes) session.exitWith(2);
      if (ask) return (await import('./review-questions.ts')).askAboutEach(session, result, today);
      const { hasExports } = await import('../operations/exports/find.ts');
      const unwatched = session.wantsJson() || (await hasExports(workspace.tree)) ? result.unwatched : [];
      const due = { states, overdue, dueNow, unread, cycles, watches, unwatched, drift, undecided };
      await printResult(session, due, {
        json: reviewJson,
        text: (shown, say, colours) => renderReview(shown, evidence.receipts.length > 0, say, colours),
      });
    });
}
