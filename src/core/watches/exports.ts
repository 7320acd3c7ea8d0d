import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isUnreadable, type RawFile } from '../files/files.ts';
import { message, sentences, type Message } from '../messages/message.ts';
import { csvTables } from './csv.ts';
import { agreed, figuresIn, unreadFile, type Found, type InFile } from './figures.ts';
import type { Source } from './grammar.ts';
import { jsonTables } from './json.ts';
import { monthAround, overlap, periodKey, unitOf } from '../facts/period.ts';

export const isExport = (path: string): boolean => /\.(?:csv|tsv|json)$/i.test(path);

/** Parses a file once, for all the sources that name it. Only their figures are kept. */
export function readExport(file: RawFile, sources: Source[]): InFile[] {
  const { path } = file;
  const unread = (fault: Message) => sources.map(() => unreadFile(path, fault));
  if (isUnreadable(file)) {
    return unread(
      file.problem.id === 'file.isLink' ? message('watch.isLink', { path }) : sentences(file.problem, file.fix),
    );
  }
  const text = legacyHookDecode(file.bytes);
  const notText = message('watch.notText', { path });
  if (text.includes('\0')) return unread(notText);
  if (text.startsWith('version https://git-lfs')) return unread(message('watch.inLfs', { path }));
  const { tables, fault } = /\.json$/i.test(path) ? jsonTables(path, text) : csvTables(path, text);
  if (!tables) return unread(fault);
  // Bytes of another encoding spoil only the cells that have them.
  const spoiled = text.includes('\uFFFD');
  return figuresIn(path, tables, sources).map((inFile) =>
    spoiled && inFile.lacks ? { ...inFile, fault: notText } : inFile,
  );
}

/** One source's figures from all its files, by `periodKey`. An undated figure has the key ''. */
export interface Series {
  figures: Map<string, Found>;
  /** Why there are none, or why they may be incomplete. */
  fault: Message | null;
}

/** Of two figures for one period: a whole period before a part, then the file that reaches later. */
function preferred(first: Found, next: Found): Found {
  if (first.cutShort !== next.cutShort) return first.cutShort ? next : first;
  if (first.reach !== next.reach) return first.reach > next.reach ? first : next;
  return agreed(first, next);
}

export function seriesOf({ files }: Source, inFiles: InFile[]): Series {
  const figures = new Map<string, Found>();
  for (const found of inFiles.flatMap((inFile) => inFile.found)) {
    const key = found.period ? periodKey(found.period) : '';
    const earlier = figures.get(key);
    figures.set(key, earlier ? preferred(earlier, found) : found);
  }
  let fault = inFiles.findLast((inFile) => inFile.fault)?.fault ?? null;
  if (figures.size === 0) {
    const closest = inFiles.findLast(({ lacks }) => lacks?.what === 'row') ?? inFiles.at(-1);
    return { figures, fault: fault ?? closest?.lacks?.reason() ?? message('watch.noFile', { files }) };
  }
  const undated = figures.get('');
  if (undated && figures.size > 1) {
    figures.delete('');
    fault ??= message('watch.undatedAmongDated', { path: undated.path });
  }

  // An export of the month so far gives way to that of the whole month.
  for (const [key, { period }] of figures) {
    const month = period && unitOf(period) === null && monthAround(period.start);
    if (month && month.start === period.start && month.end > period.end && figures.has(periodKey(month)))
      figures.delete(key);
  }

  // A period that the exports cover without the row is unknown. One of another length belongs to another report.
  const periods = [...figures.values()].flatMap(({ period }) => period ?? []);
  const units = new Set(periods.map(unitOf));
  for (const gap of inFiles.flatMap(({ gaps }) => gaps)) {
    const { period } = gap;
    if (!period || figures.has(periodKey(period)) || !units.has(unitOf(period))) continue;
    const isNewest = periods.every(({ end }) => end < period.end);
    if (isNewest || !periods.some((other) => overlap(period, other))) figures.set(periodKey(period), gap);
  }
  return { figures, fault };
}
