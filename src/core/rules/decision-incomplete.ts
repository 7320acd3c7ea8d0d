import { addDays, monthOf } from '../text/dates.ts';
import { freshWithFields, type DecisionChange } from '../decisions/change.ts';
import { displayName, isActive, logOf, partOffset, placeOf, type Entry } from '../logs/entry.ts';
import { fieldWord, languageOfFields, type FieldName } from '../logs/vocabulary.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { renameHint } from '../formats/fields/problems.ts';
import { formatOf } from '../formats/index.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';

export default rule({
  id: 'decision-incomplete',
  level: 'warning',
  about:
    'A new entry has no expectation or review month, is to be reviewed before its date, or is dated later than tomorrow.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  *check({ decisions }, { today }) {
    for (const entry of freshWithFields(decisions)) yield* gapsIn(entry, today);
    yield* recordsWithoutReview(decisions);
  },
});

function* gapsIn(entry: Entry, today: string): Generator<Problem> {
  const { date, expect, review, parts } = entry;
  const [name, atHeading] = [displayName(entry), placeOf(entry, 0)];
  const field = (which: FieldName) => ({ field: fieldWord(which, languageOfFields(parts)) });
  if (expect === null)
    yield {
      ...atHeading,
      message: message('decision.noExpectation', { name }),
      hint: renameHint(entry, 'expect') ?? message('decision.noExpectation.hint', field('expect')),
    };
  if (review === null && !parts.some((part) => part.name === 'review' && part.text.trim()))
    yield {
      ...atHeading,
      message: message('decision.noReview', { name }),
      hint: renameHint(entry, 'review') ?? message('decision.noReview.hint', field('review')),
    };
  if (review && date && review < monthOf(date))
    yield {
      ...placeOf(entry, partOffset(entry, 'review')),
      message: message('decision.reviewTooEarly', { name, review }),
      hint: message('decision.reviewTooEarly.hint'),
    };
  // It is already tomorrow east of UTC.
  if (date && date > addDays(today, 1))
    yield {
      ...atHeading,
      message: message('decision.futureDate', { name, date }),
      hint: message('decision.futureDate.hint'),
    };
}

/** A team that gives no record a review month is not asked for one. */
function* recordsWithoutReview({ fresh, after }: DecisionChange): Generator<Problem> {
  const lacking = fresh.filter((entry) => formatOf(entry).filePerEntry && isActive(entry) && entry.review === null);
  if (lacking.length === 0) return;
  const reviewed = new Set(after.entries.filter(({ review }) => review).map(logOf));
  for (const entry of lacking) {
    const [name, stated] = [displayName(entry), shorten(entry.record?.statedReview ?? '')];
    if (!stated && !reviewed.has(logOf(entry))) continue;
    yield {
      ...placeOf(entry),
      message: stated ? message('decision.unreadableReview', { name, stated }) : message('decision.noReview', { name }),
      hint: message('decision.recordReview.hint'),
      advisory: true,
    };
  }
}
