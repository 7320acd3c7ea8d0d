import type { Fault } from '../findings.ts';
import { recordReviewFaults } from '../formats/adr/rules.ts';
import type { DecisionChange } from './change.ts';
import { deletedEntries, editedEntries } from './rules/append-only.ts';
import { duplicateIds } from './rules/duplicates.ts';
import { conditionFaults, formatFaults, incompleteFaults } from './rules/format.ts';
import { landingFaults } from './rules/landing.ts';
import { lifecycleFaults, longLogs } from './rules/lifecycle.ts';
import { misplacedEntries } from './rules/order.ts';
import { repeatedEntries } from './rules/repeats.ts';
import { successorFaults } from './rules/successors.ts';

/** The rules that keep the past as it was. */
export const historyFaults = (change: DecisionChange): Fault[] => [
  ...editedEntries(change),
  ...deletedEntries(change),
  ...misplacedEntries(change),
  ...duplicateIds(change),
  ...landingFaults(change),
];

export function decisionFaults(change: DecisionChange, today: string, maxActive: number): Fault[] {
  const withFields = change.fresh.filter((entry) => entry.style === 'fields' && !entry.joined);
  return [
    ...historyFaults(change),
    ...formatFaults(change),
    ...withFields.flatMap((entry) => [...conditionFaults(entry), ...incompleteFaults(entry, today)]),
    ...recordReviewFaults(change),
    ...successorFaults(change),
    ...lifecycleFaults(change),
    ...repeatedEntries(withFields, change.after.entries),
    ...longLogs(change, maxActive),
  ];
}
