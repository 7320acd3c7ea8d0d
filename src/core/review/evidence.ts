import { isOwnCommit, type Commit } from '../commits/commit.ts';
import type { Entry } from '../decisions/entry.ts';
import { citedKeys } from '../decisions/ids.ts';
import { receiptKeysIn, type Receipt } from './receipts.ts';

/** What a clone carries that shows an entry was looked at. */
export interface Evidence {
  receipts: Receipt[];
  commits: Commit[];
  worklogSteps: { date: string | null; text: string }[];
}

/** For each entry, by `receiptKey`, the days up to today with a recorded read or citation. */
export function readDates(entries: Entry[], evidence: Evidence, today: string): Map<string, Set<string>> {
  const dates = new Map<string, Set<string>>();
  const record = (date: string | null, identities: Iterable<string>, own?: string | null) => {
    if (date === null || date > today) return;
    for (const identity of identities)
      if (identity !== own) dates.set(identity, (dates.get(identity) ?? new Set()).add(date));
  };
  for (const receipt of evidence.receipts) record(receipt.date, receiptKeysIn(receipt));
  for (const commit of evidence.commits) if (!isOwnCommit(commit)) record(commit.date, citedKeys(commit.message));
  for (const { date, text, key } of entries) record(date, citedKeys(text), key);
  for (const { date, text } of evidence.worklogSteps) record(date, citedKeys(text));
  return dates;
}
