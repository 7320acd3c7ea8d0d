import type { Fault } from '../../findings.ts';
import { quoted } from '../../text.ts';
import type { DecisionChange } from '../../decisions/change.ts';
import { isActive, displayName, placeOf } from '../../decisions/entry.ts';

/** A team that gives no record a review month is not asked for one. */
export function recordReviewFaults({ fresh, after }: DecisionChange): Fault[] {
  const lacking = fresh.filter((entry) => entry.record && isActive(entry) && entry.review === null);
  if (lacking.length === 0) return [];
  const reviewed = new Set(after.entries.filter(({ review }) => review).map(({ record }) => record?.folder));
  return lacking.flatMap((entry): Fault[] => {
    const stated = entry.record?.statedReview;
    if (!stated && !reviewed.has(entry.record?.folder)) return [];
    const fault = stated ? `an unreadable review month, ${quoted(stated)}` : 'no review month';
    return [
      {
        rule: 'decision-incomplete',
        ...placeOf(entry),
        message: `${displayName(entry)} has ${fault}, so it will never come up.`,
        hint: 'Give it a line like `review-by: 2027-03`, beside its status.',
        advisory: true,
      },
    ];
  });
}
