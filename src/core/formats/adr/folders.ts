import { groupBy } from '../../collections.ts';
import { wordsOf } from '../../text.ts';
import type { Log, RecordEntry } from '../../decisions/entry.ts';
import { idKey } from '../../decisions/ids.ts';
import { recordName, resolvePath } from './names.ts';

/** Folders that hold records say little by their own names. */
const PLAIN_FOLDER = /^(?:docs?|adrs?|decisions|architecture|records|packages|apps|services|src)$/;

/** Each record as it was last named, so that a long history does not copy every record at every commit. */
const named = new WeakMap<RecordEntry, RecordEntry>();

/** Each folder of records as one log, with every record's id and successor. */
export function folderLogs(files: Log[]): Log[] {
  const records = files.flatMap(({ entries }) => entries).filter((entry): entry is RecordEntry => !!entry.record);
  const ids = giveIds(records);
  const byNumber = groupBy(records, ({ record }) => Number(record.digits));
  const successorId = ({ record: { folder, successor } }: RecordEntry): string | null => {
    const path = successor && resolvePath(folder, successor);
    const name = path && recordName(path);
    if (!name) return null;
    const namesakes = byNumber.get(Number(name.digits)) ?? [];
    const found =
      namesakes.find((entry) => entry.path === path) ??
      namesakes.find(({ record }) => record.folder === name.folder) ??
      namesakes[0];
    // A link out of the folder may lead to records that are not read here.
    return found ? (ids.get(found) ?? null) : name.folder === folder ? `adr-${name.digits}` : null;
  };
  return [...groupBy(records, ({ record }) => record.folder)].map(([path, inFolder]) => ({
    path,
    style: 'adr',
    order: 'oldest-first',
    archived: false,
    problems: [],
    entries: inFolder.map((entry) => {
      const id = ids.get(entry) ?? '';
      const [supersededBy, last] = [successorId(entry), named.get(entry)];
      if (last?.id === id && last.supersededBy === supersededBy) return last;
      const now = { ...entry, id, key: idKey(id), supersededBy };
      named.set(entry, now);
      return now;
    }),
  }));
}

/** `adr-0007`; `billing-adr-0007` where folders share numbers; `adr-20260901-2` for a day's second record. */
function giveIds(records: RecordEntry[]): Map<RecordEntry, string> {
  const prefixes = folderPrefixes(records.filter(({ record }) => !record.date));
  const onDay = new Map<string, number>();
  return new Map(
    records.map((entry) => {
      const { folder, digits, date } = entry.record;
      if (!date) return [entry, `${prefixes.get(folder) ?? ''}adr-${digits}`];
      const count = (onDay.get(date) ?? 0) + 1;
      onDay.set(date, count);
      return [entry, `adr-${digits}${count > 1 ? `-${count}` : ''}`];
    }),
  );
}

/** Of the folders that share a number, only the one nearest to the root keeps plain ids. */
function folderPrefixes(records: RecordEntry[]): Map<string, string> {
  const depth = (folder: string) => folder.split('/').length;
  const prefixed = new Set<string>();
  for (const namesakes of groupBy(records, ({ record }) => Number(record.digits)).values()) {
    if (namesakes.length === 1) continue;
    const folders = [...new Set(namesakes.map(({ record }) => record.folder))].sort((a, b) => depth(a) - depth(b));
    const [nearest = '', next] = folders;
    if (next) for (const folder of folders.slice(depth(nearest) < depth(next) ? 1 : 0)) prefixed.add(folder);
  }
  const spell = (words: string[]) => `${['dir', ...words].slice(/^\p{L}/u.test(words[0] ?? '') ? 1 : 0).join('-')}-`;
  const telling = (folder: string) => wordsOf(folder).filter((word) => !PLAIN_FOLDER.test(word));
  const prefixes = new Map<string, string>();
  for (const [short, folders] of groupBy(prefixed, (folder) => spell(telling(folder)).slice(0, 80))) {
    for (const folder of folders) {
      const isEnough = folders.length === 1 && telling(folder).length > 0;
      prefixes.set(folder, isEnough ? short : spell(wordsOf(folder)).slice(-90).replace(/^-/, ''));
    }
  }
  return prefixes;
}
