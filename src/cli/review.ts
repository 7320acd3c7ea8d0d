import type { Command } from 'commander';
import { reviewJson } from '../render/json.ts';
import { toJson } from '../render/printable.ts';
import { renderReview } from '../render/terminal-entries.ts';
import { formatOption, todayOption, type FormatOption, type TodayOption } from './options.ts';
import type { Session } from './session.ts';

export function addReviewCommand(program: Command, session: Session): void {
  program
    .command('review')
    .description('say which decisions are overdue or have no recorded read')
    .addOption(todayOption())
    .addOption(formatOption())
    .action(async ({ today = session.today(), format }: FormatOption & TodayOption) => {
      const { review } = await import('../operations/review.ts');
      const result = await review(await session.repo(), today);
      result.notes.forEach(session.note);
      const hasReceipts = result.evidence.receipts.length > 0;
      session.print(
        format === 'json' ? toJson(reviewJson(result)) : renderReview(result, hasReceipts, session.colours),
      );
      // What is due is an answer, but a log that could not be read leaves it incomplete.
      if (result.workspace.decisions.unreadable.length > 0) session.exitWith(2);
    });
}
