import { groupBy } from '../../text/collections.ts';
import { wordsOf } from '../../text/strings.ts';
import type { Log } from '../../logs/entry.ts';
import { idKey } from '../../logs/ids.ts';
import { recordName, resolvePath, seriesOf } from './names.ts';
import { isRecord, type RecordEntry } from './record.ts';
import { posix } from 'node:path';

/** Folders that hold records say little by their own names. */
const PLAIN_FOLDER = /^(?:docs?|adrs?|decisions|architecture|records|packages|apps|services|src)$/;

/** Each record as it was last named, so that a long history does not copy every record at every commit. */
const named = new WeakMap<RecordEntry, RecordEntry>();

/** Each folder of records as one log, with every record's id and successor. */
export function folderLogs(files: Log[]): Log[] {
  const all = files.flatMap(({ entries }) => entries).filter(isRecord);
  const folders = [...new Set(all.map(({ record }) => record.folder))];
  const holdsRecords = (folder: string) => folders.some((other) => `${other}/`.startsWith(`${folder}/`));
  // The README of a numbered folder that holds records only introduces them.
  const records = all.filter(({ path, record, parts }) => {
    const own = posix.dirname(path);
    return own === record.folder || !holdsRecords(own) || parts.some(({ name }) => name === 'status');
  });
  const ids = giveIds(records);
  const byNumber = groupBy(records, ({ record }) => Number(record.digits));
  const successorId = ({ record: { folder, successor }, path: own }: RecordEntry): string | null => {
    const path = successor && resolvePath(successor.includes('/') ? posix.dirname(own) : folder, successor);
    const name = path && recordName(path);
    if (!name) return null;
    const namesakes = byNumber.get(Number(name.digits)) ?? [];
    const found =
      namesakes.find((entry) => entry.path === path) ??
      namesakes.find(({ record }) => record.folder === name.folder && !record.prefix === !name.prefix) ??
      namesakes.find(({ readSince }) => readSince === 'always') ??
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

/** Records in a folder that Tinjau found get the ids that they will have once `init` names it, unless that takes another's. */
function giveIds(records: RecordEntry[]): Map<RecordEntry, string> {
  const [prefixed, usual] = [
    records.filter(({ record }) => record.prefix),
    records.filter(({ record }) => !record.prefix),
  ];
  const ids = adrIds(usual, ({ readSince }) => readSince === 'always');
  const isFound = ({ readSince }: RecordEntry) => readSince === 'found';
  const asIfNamed = usual.some(isFound)
    ? adrIds(usual, (entry) => entry.readSince === 'always' || (isFound(entry) && entry.record.isClassic))
    : ids;
  const keepsOthers = usual.every((entry) => isFound(entry) || asIfNamed.get(entry) === ids.get(entry));
  return new Map([...(keepsOthers ? asIfNamed : ids), ...ownIds(prefixed)]);
}

/** `AgDR-0012`, as the team writes it. Where folders share the prefix, all but the first have their name before it. */
function ownIds(records: RecordEntry[]): [RecordEntry, string][] {
  return [...groupBy(records, ({ record }) => record.series).values()].flatMap((inSeries) =>
    inSeries.map((entry): [RecordEntry, string] => {
      const { folder, prefix = '', digits } = entry.record;
      const place = folder === inSeries[0]?.record.folder ? '' : spell(wordsOf(folder)).slice(-50).replace(/^-/, '');
      return [entry, `${place}${prefix}-${digits}`];
    }),
  );
}

/**
 * `adr-0007`; `billing-adr-0007` where folders share numbers; `adr-20260901-2` for a day's second record. The records
 * that the first release read are named as if there were no others, so that their ids stay.
 */
function adrIds(records: RecordEntry[], isClassic: (entry: RecordEntry) => boolean): Map<RecordEntry, string> {
  const [classic, later] = [records.filter(isClassic), records.filter((entry) => !isClassic(entry)).sort(foundLast)];
  const prefixes = folderPrefixes(classic.filter(({ record }) => !record.date));
  const numbered = ({ record }: RecordEntry) => !record.date;
  const seriesPrefixes =
    later.length > 0 ? laterPrefixes(classic.filter(numbered), later.filter(numbered), prefixes) : null;
  const onDay = new Map<string, number>();
  return new Map(
    [...classic, ...later].map((entry) => {
      const { folder, digits, date } = entry.record;
      const prefix = isClassic(entry) ? prefixes.get(folder) : seriesPrefixes?.get(seriesOf(entry.record));
      if (!date) return [entry, `${prefix ?? ''}adr-${digits}`];
      const count = (onDay.get(digits) ?? 0) + 1;
      onDay.set(digits, count);
      return [entry, `adr-${digits}${count > 1 ? `-${count}` : ''}`];
    }),
  );
}

const foundLast = (a: RecordEntry, b: RecordEntry) => Number(a.readSince === 'found') - Number(b.readSince === 'found');
const depth = (folder: string) => folder.split('/').length;
const telling = (folder: string) => wordsOf(folder).filter((word) => !PLAIN_FOLDER.test(word));
const spell = (words: string[]) => `${['dir', ...words].slice(/^\p{L}/u.test(words[0] ?? '') ? 1 : 0).join('-')}-`;

/** Each series takes the shortest prefix under which none of its numbers is taken, those nearest to the root first. */
function laterPrefixes(classic: RecordEntry[], later: RecordEntry[], given: Map<string, string>): Map<string, string> {
  const idOf = (prefix: string, { record }: RecordEntry) => `${prefix}${Number(record.digits)}`;
  const holders = new Map(
    classic.map((entry) => [idOf(given.get(entry.record.folder) ?? '', entry), seriesOf(entry.record)]),
  );
  const prefixes = new Map<string, string>();
  const inOrder = later.toSorted((a, b) => foundLast(a, b) || depth(a.record.folder) - depth(b.record.folder));
  for (const [key, members] of groupBy(inOrder, ({ record }) => seriesOf(record))) {
    const { folder = '', series = '' } = members[0]?.record ?? {};
    const own = series ? series.split('-') : [];
    const place = telling(folder).filter((word) => !/^decision$/.test(word));
    const longer = [own, place, [...place, ...own], [...wordsOf(folder), ...own]].filter((words) => words.length > 0);
    const choices = [given.get(folder) ?? '', ...longer.map((words) => spell(words).slice(-90).replace(/^-/, ''))];
    const isFree = (prefix: string) => members.every((entry) => (holders.get(idOf(prefix, entry)) ?? key) === key);
    const prefix = choices.find(isFree) ?? `dir${prefixes.size}-`;
    for (const entry of members) holders.set(idOf(prefix, entry), key);
    prefixes.set(key, prefix);
  }
  return prefixes;
}

/** Of the folders that share a number, only the one nearest to the root keeps plain ids. */
function folderPrefixes(records: RecordEntry[]): Map<string, string> {
  const prefixed = new Set<string>();
  for (const namesakes of groupBy(records, ({ record }) => Number(record.digits)).values()) {
    if (namesakes.length === 1) continue;
    const folders = [...new Set(namesakes.map(({ record }) => record.folder))].sort((a, b) => depth(a) - depth(b));
    const [nearest = '', next] = folders;
    if (next) for (const folder of folders.slice(depth(nearest) < depth(next) ? 1 : 0)) prefixed.add(folder);
  }
  const prefixes = new Map<string, string>();
  for (const [short, folders] of groupBy(prefixed, (folder) => spell(telling(folder)).slice(0, 80))) {
    for (const folder of folders) {
      const isEnough = folders.length === 1 && telling(folder).length > 0;
      prefixes.set(folder, isEnough ? short : spell(wordsOf(folder)).slice(-90).replace(/^-/, ''));
    }
  }
  return prefixes;
}
