import { isOwnCommit, type Commit } from '../commits/commit.ts';
import { citedKeys } from '../logs/ids.ts';
import type { FollowUp } from '../notes/follow-ups.ts';
import { receiptKeysIn, type Receipt } from './receipts.ts';

/** What a clone carries that shows an entry was looked at. */
export interface Evidence {
  receipts: Receipt[];
  commits: Commit[];
  worklogSteps: { date: string | null; text: string }[];
}

/** For each entry, by `receiptKey`, the days up to today with a recorded read or citation. */
export function readDates(followUps: FollowUp[], evidence: Evidence, today: string): Map<string, Set<string>> {
  const dates = new Map<string, Set<string>>();
  const record = (date: string | null, keys: Iterable<string>, own?: string | null) => {
    if (date === null || date > today) return;
    for (const key of keys) if (key !== own) dates.set(key, (dates.get(key) ?? new Set()).add(date));
  };
  for (const receipt of evidence.receipts) record(receipt.date, receiptKeysIn(receipt));
  for (const commit of evidence.commits) if (!isOwnCommit(commit)) record(commit.date, citedKeys(commit.message));
  for (const { entry, notes } of followUps) {
    record(entry.date, citedKeys(entry.text), entry.key);
    for (const { date, text } of notes) record(date, [entry.key ?? '', ...citedKeys(text)]);
  }
  for (const { date, text } of evidence.worklogSteps) record(date, citedKeys(text));
  return dates;
}
