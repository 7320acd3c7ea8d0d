import { isDate } from '../text/dates.ts';
import { idKey } from '../logs/ids.ts';

export const RECEIPT_FOLDER = '.tinjau/reads';
export const RECEIPT_GLOB = `${RECEIPT_FOLDER}/*.json`;

export interface Receipt {
  date: string;
  /** Ids, and the headings of entries that have none. */
  ids: string[];
}

/** The `receiptKey` the entries that a receipt names. */
export const receiptKeysIn = (receipt: Receipt): string[] => receipt.ids.map((id) => idKey(id) ?? id);

/** Null for a file that is no receipt of a version that this release knows. */
export function parseReceipt(text: string): Receipt | null {
  try {
    const { version, date, ids } = JSON.parse(text.trim()) as Record<string, unknown>;
    const valid = version === 1 && typeof date === 'string' && isDate(date) && Array.isArray(ids);
    return valid ? { date, ids: ids.filter((id) => typeof id === 'string') } : null;
  } catch {
    return null;
  }
}

export const formatReceipt = ({ date, ids }: Receipt): string =>
  `${JSON.stringify({ version: 1, date, ids }, null, 2)}\n`;
