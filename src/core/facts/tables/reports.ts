import { stemOf } from './accounts.ts';
import { message, type Message } from '../../messages/message.ts';
import { compareText, groupBy } from '../../text/collections.ts';
import { shorten } from '../../text/strings.ts';
import { periodKey, slotOf } from '../period.ts';
import { seriesOf } from './answer.ts';
import { keeperFor, rowNamesOf, type Kept } from './kept.ts';
import { byKind } from './kinds.ts';
import { libraryOf, type Library } from './library.ts';
import { nameKey } from './names.ts';
import { foldersOf, patternFor } from './patterns.ts';
import { columnsWith } from './roles.ts';
import type { Request } from './series.ts';
import { labelOf, type Sheet } from './sheets.ts';

// What figures there are: the exports, told by kind of report.

export interface Report {
  /** A pattern for a condition. It matches no other kind, unless that is in the same CSV or JSON file. */
  files: string;
  paths: string[];
  columns: string[];
  /** Those of the columns that have numbers. */
  figures: string[];
  /** The first of its rows' names, those of the newest export first. */
  rows: string[];
  rowCount: number;
  /** Their keys, oldest first. */
  periods: string[];
  problems: Message[];
}

const MOST_ROWS = 50;
const MOST_PROBLEMS = 5;
const EVERY_ROW: Request = { files: '', column: null, names: [], containing: null, rows: 'each' };

/** What must be noted of a table while its cells are at hand. */
interface Noted {
  figures: string[];
  periodsAcross: string[];
  problem: Message | undefined;
}

/** A blank, or a word among figures, is common and says itself what is wrong. These do not. */
function misreadIn({ table, roles, origin, figuresOf }: Sheet): Message | undefined {
  for (const column of columnsWith(roles, 'figure')) {
    const { figureAt, textAt } = figuresOf(column);
    for (let row = 0; row < table.size; row += 1) {
      const read = figureAt(row);
      if (read !== 'twoReadings' && read !== 'shifted') continue;
      const where = { column: table.header[column] ?? '', path: labelOf(origin), line: table.lineOf(row, column) };
      return message(`export.cell.${read}`, { ...where, cell: shorten(textAt(row), 30) });
    }
  }
  return undefined;
}

/** Reports with the same rows are still two if most of their figures differ. */
function byFigures(kind: Kept[], figuresOf: (kept: Kept) => string[]): Kept[][] {
  const groups: { keys: Set<string>; tables: Kept[] }[] = [];
  for (const kept of kind) {
    const keys = figuresOf(kept).map(nameKey);
    const group = groups.find(
      (one) =>
        2 * keys.filter((key) => one.keys.has(key)).length > Math.min(keys.length, one.keys.size) ||
        keys.length + one.keys.size === 0,
    );
    if (group) group.tables.push(kept);
    else groups.push({ keys: new Set(keys), tables: [kept] });
  }
  return groups.map(({ tables }) => tables);
}

/** Files that are named apart and have the same period are of two accounts. */
function byAccount(kind: Kept[]): Kept[][] {
  const periods = groupBy(kind, ({ dating }) => slotOf(dating.covered)).values();
  return [...periods].some((same) => new Set(same.map(stemOf)).size > 1) ? [...groupBy(kind, stemOf).values()] : [kind];
}

const distinct = (names: string[]) =>
  [
    ...groupBy(
      names.map((name) => name.trim()),
      nameKey,
    ).values(),
  ].flatMap(([first]) => first || []);

export function reporter(): { keep: (sheet: Sheet) => Kept; reportsIn: (library: Library) => Report[] } {
  const [keepRows, notes] = [keeperFor([EVERY_ROW]), new Map<Kept, Noted>()];
  const figuresOf = (kept: Kept) => notes.get(kept)?.figures ?? [];

  function keep(sheet: Sheet): Kept {
    const { table, roles, dating, origin } = sheet;
    const kept = keepRows(sheet);
    const prefix = table.within ? `${table.within}.` : '';
    const headers = columnsWith(roles, 'figure').flatMap((n) =>
      dating.columns.includes(n) ? [] : prefix + (table.header[n] ?? ''),
    );
    const measures = [...kept.names.keys()].slice(-1);
    notes.set(kept, {
      figures: kept.isAcross ? [...rowNamesOf(kept, measures)].slice(0, MOST_ROWS) : structuredClone(headers),
      periodsAcross: sheet.periodsAcross().map(periodKey),
      problem: origin.commit ? undefined : misreadIn(sheet),
    });
    return kept;
  }

  function reportOf(tables: Kept[], { tables: all, unread }: Library): Report {
    const own = tables.filter(({ origin }) => !origin.commit);
    const newestFirst = own.toSorted((a, b) => compareText(b.dating.reach, a.dating.reach));
    const others = all.filter((kept) => !kept.isPreamble && !kept.origin.commit && !tables.includes(kept));
    const files = patternFor(
      own.map(({ origin }) => origin),
      others.map(({ origin }) => origin),
    );
    const paths = [...new Set(own.map(({ origin }) => origin.path))];

    const series = seriesOf(libraryOf(tables, []), EVERY_ROW);
    const across = tables.flatMap((kept) => notes.get(kept)?.periodsAcross ?? []);
    const periods =
      across.length > 0
        ? [...new Set(across)].sort()
        : series.slices.flatMap(({ period }) => (period ? periodKey(period) : []));
    const rows = distinct(
      newestFirst.flatMap((kept) => [
        ...rowNamesOf(
          kept,
          kept.isAcross ? [...kept.names.keys()].slice(0, -1) : [...new Set([...kept.identity, ...kept.names.keys()])],
        ),
      ]),
    );
    const problems = [
      ...series.unread.map(({ reason }) => reason()),
      ...unread.flatMap(({ origin, fault }) => (paths.includes(origin.path) ? fault : [])),
      ...own.flatMap((kept) => notes.get(kept)?.problem ?? []),
      ...(periods.length === 0 && series.unread.length === 0 ? [message('data.undated')] : []),
    ];
    const figures = distinct(newestFirst.flatMap(figuresOf));
    return {
      files,
      paths,
      columns:
        across.length > 0
          ? figures
          : distinct(
              newestFirst.flatMap(({ header, within }) => header.map((name) => (within ? `${within}.${name}` : name))),
            ),
      figures,
      rows: rows.slice(0, MOST_ROWS),
      rowCount: rows.length,
      periods,
      problems: problems.slice(0, MOST_PROBLEMS),
    };
  }

  function reportsIn(library: Library): Report[] {
    const tables = library.tables.filter((kept) => !kept.isPreamble);
    // Each client has a folder.
    const folders = groupBy(tables, ({ origin }) => foldersOf(origin.path).join('/'));
    return [...folders.values()]
      .flatMap(byKind)
      .flatMap((kind) => byFigures(kind, figuresOf))
      .flatMap(byAccount)
      .filter((kind) => kind.some(({ origin }) => !origin.commit))
      .map((kind) => reportOf(kind, library))
      .sort((a, b) => compareText(a.files, b.files));
  }
  return { keep, reportsIn };
}
