import type { Entry } from '../../logs/entry.ts';
import type { RecordName } from './names.ts';

/** What an entry that is a whole file has besides. */
interface RecordFacts extends RecordName {
  numberInTitle: number | null;
  /** The file that its status names, from its own folder. */
  successor: string | null;
  /** Its review month as written, readable or not. */
  statedReview: string;
}

export type RecordEntry = Entry & { record: RecordFacts };

export const isRecord = (entry: Entry): entry is RecordEntry => 'record' in entry;

export function recordOf(entry: Entry): RecordFacts {
  if (!isRecord(entry)) throw new Error(`${entry.path} is no record.`);
  return entry.record;
}
