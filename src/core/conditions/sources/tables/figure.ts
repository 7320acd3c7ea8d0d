import { message, type Message } from '../../../messages/message.ts';
import type { Language } from '../../../text/language.ts';
import { AGGREGATES, type Aggregate } from '../../operators/aggregates.ts';
import { printName, readCount, readFiles, readName, type Placed } from '../../syntax/literals.ts';
import type { Reader } from '../../syntax/reader.ts';
import { spoken, wordIn, WORDS, type Words } from '../../syntax/words.ts';
import { printUnits, UNITS, type Unit } from '../../window/calendar.ts';

// How a figure of the exports is written, and how it is said back.

export interface Rows {
  /** A row must have all of these. */
  names: string[];
  containing: string | null;
  scope: 'all' | 'any' | null;
  /** In `of any "Person"`, the column that says which rows belong together. */
  by?: string;
}

/** `per` is the length of the periods, and `reach` how many of them each figure takes in. */
export type OverTime = { per: Unit; reach: number | null } | { per: Unit | null; reach: 'soFar' };

/** What is null was left out. Once the tree is checked, a figure has what it takes from its neighbours. */
export interface TableFigure extends Placed {
  kind: 'table';
  /** Null for a count of rows. */
  column: string | null;
  aggregate: Aggregate | null;
  rows: Rows | null;
  files: string | null;
  over: OverTime | null;
}

/** It is made of many cells. */
export const isAggregated = ({ column, aggregate }: TableFigure): boolean => column === null || aggregate !== null;

const COUNT = { en: 'count of rows|number of rows', id: 'banyak baris|jumlah baris' };
const OF = { en: 'of', id: 'untuk' };
const SCOPES = {
  all: { words: { en: 'all rows', id: 'semua baris' } },
  any: { words: { en: 'any row', id: 'baris mana pun|baris manapun' } },
};
/** It stands before the column in English, and after it in Indonesian. */
const ANY = { en: 'any|any one', id: 'mana pun|manapun' };
const OVER_TIME = {
  per: { words: { en: 'per|each', id: 'per|tiap|setiap' } },
  over: { words: { en: 'over|over the last', id: 'sepanjang' } },
  soFar: { words: { en: 'so far', id: 'sejauh ini' } },
};

function readNames(reader: Reader): Omit<Rows, 'containing'> | null {
  const scope = reader.oneOf(SCOPES);
  if (scope) return { names: [], scope };
  const isAny = reader.word(ANY, false);
  const names: string[] = [];
  const readRow = () => readName(reader, message('condition.part.row'));
  for (let name = readRow(); name; name = reader.attempt(() => reader.word(WORDS.comma) && readRow())) names.push(name);
  if (names.length === 1 && (isAny || reader.word(ANY, false))) return { names: [], scope: 'any', by: names[0] };
  return names.length > 0 && !isAny ? { names, scope } : null;
}

function readRows(reader: Reader): Rows | null {
  const named = reader.attempt(() => reader.word(OF) && readNames(reader));
  const containing = reader.attempt(
    () => reader.word(WORDS.containing) && readName(reader, message('condition.part.text')),
  );
  return (named ?? containing) ? { names: [], scope: null, ...named, containing } : null;
}

function readOverTime(reader: Reader): OverTime | null {
  const form = reader.oneOf(OVER_TIME);
  if (form === 'soFar') return { per: null, reach: form };
  const reach = form === 'over' ? readCount(reader) : null;
  const per = (form === 'per' || reach !== null) && reader.oneOf(UNITS);
  if (per && reach) reader.word(WORDS.last, false);
  return per ? { per, reach } : null;
}

function readMeasured(reader: Reader): Pick<TableFigure, 'column' | 'aggregate'> | null {
  if (reader.word(COUNT)) return { column: null, aggregate: null };
  const aggregate = reader.oneOf(AGGREGATES);
  const column = readName(reader, message('condition.part.column'));
  // Indonesian puts it after the column: "Klik" tertinggi.
  return column === null ? null : { column, aggregate: aggregate ?? reader.oneOf(AGGREGATES, false) };
}

export function readTableFigure(reader: Reader): TableFigure | null {
  const at = reader.at();
  const measured = readMeasured(reader);
  if (!measured) return null;
  const rows = readRows(reader);
  const early = reader.attempt(() => readOverTime(reader));
  const files = reader.attempt(() => reader.word(WORDS.in) && readFiles(reader));
  return { kind: 'table', at, ...measured, rows, files, over: early ?? reader.attempt(() => readOverTime(reader)) };
}

export function printTableFigure({ column, aggregate, rows, files, over }: TableFigure, language: Language): string {
  const word = (words: Words) => wordIn(words, language);
  const anyOf = (by: string) => (language === 'en' ? `${word(ANY)} ${by}` : `${by} ${word(ANY)}`);
  const scope = rows?.by ? anyOf(printName(rows.by)) : rows?.scope && word(SCOPES[rows.scope].words);
  const names = scope ?? rows?.names.map(printName).join(', ');
  const time = (given: OverTime) => {
    if (given.reach === 'soFar') return word(OVER_TIME.soFar.words);
    if (given.reach === null) return `${word(OVER_TIME.per.words)} ${word(UNITS[given.per].words)}`;
    return `${word(OVER_TIME.over.words)} ${printUnits(given.reach, given.per, language)}`;
  };
  return [
    aggregate && word(AGGREGATES[aggregate].words),
    column === null ? word(COUNT) : printName(column),
    names && `${word(OF)} ${names}`,
    rows?.containing && `${word(WORDS.containing)} ${printName(rows.containing)}`,
    files && `${word(WORDS.in)} \`${files}\``,
    over && time(over),
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeTableFigure(figure: TableFigure, before?: TableFigure): Message {
  const { column, aggregate, rows, files, over } = figure;
  const isAny = rows?.scope === 'any';
  // The figures that share a row have the very same `rows`.
  const isSameRow = isAny && rows === before?.rows;
  const reach = typeof over?.reach === 'number' && over.reach > 1 ? over.reach : null;
  return message('condition.figure', {
    aggregate: aggregate && spoken(AGGREGATES[aggregate].plainly),
    column,
    names: rows?.names ?? [],
    by: rows?.by ?? null,
    containing: isSameRow ? null : (rows?.containing ?? null),
    scope: isSameRow ? 'same' : isAny ? 'any' : isAggregated(figure) ? 'all' : null,
    files: files === before?.files ? null : files,
    reach:
      reach && over?.per ? message('condition.units', { count: reach, unit: spoken(UNITS[over.per].words) }) : null,
    soFar: over?.reach === 'soFar',
  });
}
