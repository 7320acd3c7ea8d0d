import { cellAt, hasCell, type Column } from './column.ts';
import { currencyOf } from './currencies.ts';
import { costPerResult, currencyInHeader, currencyInTitles, isCurrencyColumn, isMoney } from './money.ts';
import { figureIn, type DecimalMark, type Figure } from './numbers.ts';
import type { Table } from './table.ts';

export type NoFigure = 'blank' | 'notANumber' | 'twoReadings' | 'shifted' | 'noResults' | 'idle';

/** The figures of one column, each read when it is first asked for. */
export interface Figures {
  textAt: (row: number) => string;
  figureAt: (row: number) => Figure | NoFigure;
}

/** With no column, every row counts as one. */
const ONE: Figure = { value: 1, percent: false, bound: null, currency: null };
export const EACH_ROW: Figures = { textAt: () => '1', figureAt: () => ONE };

// Most cells have one of these forms, and are spared the whole grammar of numbers.
const MOST_DIGITS = 15;
const [POINT, ZERO] = [46, 48];

/** Digits with up to two decimals, which mean the same under either decimal mark. NaN for all else. */
function plainNumber(text: string, end: number): number {
  let digits = 0;
  let scale = 1;
  for (let n = 0; n < end; n += 1) {
    const code = text.charCodeAt(n);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + code - ZERO;
    else if (code === POINT && scale === 1 && (n === end - 2 || n === end - 3)) scale = n === end - 2 ? 10 : 100;
    else return NaN;
  }
  return end > 0 && end <= MOST_DIGITS ? digits / scale : NaN;
}

const GROUPED = { '.': /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/, ',': /^-?[1-9]\d{0,2}(?:\.\d{3})*(?:,\d+)?%?$/ };
const inPlainDigits = (text: string, mark: DecimalMark) =>
  mark === '.' ? text.replaceAll(',', '') : text.replaceAll('.', '').replace(',', '.');

const MAY_BE_THOUSANDS = /\d[.,]\d{3}(?!\d)/;

/** It holds on to no more of the table than it needs. */
export function figuresOf(table: Table, n: number, markOf: (column: Column) => DecimalMark | null): Figures {
  const { header, isShifted } = table;
  const [name = '', column = []] = [header[n], table.columns[n]];
  const mark = hasCell(column, MAY_BE_THOUSANDS) ? markOf(column) : null;
  const inHeader = currencyInHeader(name) ?? (isMoney(name) ? currencyInTitles(table.captions) : null);
  const currencies = isMoney(name) ? table.columns[header.findIndex(isCurrencyColumn)] : undefined;
  const per = costPerResult(header, n);
  const sources = per && { cost: table.columns[per.cost], results: table.columns[per.results] };
  return reader({ column, mark, inHeader, currencies, sources, isShifted });
}

interface Reading {
  column: Column;
  mark: DecimalMark | null;
  inHeader: string | null;
  currencies: Column | undefined;
  /** For a cost per result. */
  sources: Record<'cost' | 'results', Column | undefined> | null;
  isShifted: Table['isShifted'];
}

/** Whatever its decimal mark. Null where it is no number. */
function isPositive(column: Column | undefined, row: number): boolean | null {
  const figure = figureIn(cellAt(column, row), null);
  if (typeof figure === 'string') return figure === 'twoReadings' || null;
  return figure.value > 0;
}

function reader({ column, mark, inHeader, currencies, sources, isShifted }: Reading): Figures {
  let [lastSign, lastCurrency] = ['', null as string | null];
  function currencyAt(row: number): string | null {
    const sign = cellAt(currencies, row);
    if (sign !== lastSign) [lastSign, lastCurrency] = [sign, currencyOf(sign.replace(/[\s-]/g, ''))];
    return lastCurrency ?? inHeader;
  }

  function written(text: string): Figure | NoFigure {
    const percent = text[text.length - 1] === '%';
    let value = plainNumber(text, text.length - Number(percent));
    if (Number.isNaN(value) && mark && GROUPED[mark].test(text)) value = parseFloat(inPlainDigits(text, mark));
    return Number.isNaN(value) ? figureIn(text, mark) : { value, percent, bound: null, currency: null };
  }

  return {
    textAt: (row) => cellAt(column, row),
    figureAt(row) {
      if (isShifted(row)) return 'shifted';
      const figure = written(cellAt(column, row));
      if (typeof figure === 'string') return figure;
      if (!figure.percent) figure.currency ??= currencyAt(row);
      // Exports write 0 for a cost per conversion where there were no conversions.
      if (!sources || figure.value !== 0) return figure;
      const [spent, gained] = [isPositive(sources.cost, row), isPositive(sources.results, row)];
      if (gained) return figure;
      if (spent === null || gained === null) return 'noResults';
      return spent ? { ...figure, value: Infinity } : 'idle';
    },
  };
}
