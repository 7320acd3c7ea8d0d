import { TIME_OF_DAY } from '../../../text/date-grammar.ts';
import { periodsIn, type WrittenPeriod } from '../../../text/periods.ts';
import { remembering } from '../../../text/remember.ts';

export const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun|sen|sel|rab|kam|jum|sab|min)[a-z']*$/i;
/** What may stand beside a date without making it a name, as "Sale 1 Oct 2026" is. */
const BESIDE_DATE = /^(?:utc|gmt|wib|wita?|[ecmpb][sd]?t|week|of|pekan|[wtz])$/;
const TIMESTAMP = new RegExp(String.raw`^([\d/.-]{6,10})[T ]${TIME_OF_DAY}(?: ?[-+]\d\d:?\d\d| [A-Z]{3,4})?$`, 'i');
const LONGEST_DATE = 80;

interface DateCell extends WrittenPeriod {
  /** The cell has nothing else. */
  isBare: boolean;
}

/** Without its time of day, so that the many cells of one day are read once. */
export const dayOfCell = (cell: string): string => (cell.length > 11 && TIMESTAMP.exec(cell)?.[1]) || cell;

const known = remembering<DateCell | null>(100_000);

/** The one period that a cell gives, if it is real in some order. */
export function periodInCell(cell: string): DateCell | null {
  if (cell.length > LONGEST_DATE || !/\d\d/.test(cell)) return null;
  const text = dayOfCell(cell);
  return known(text, () => {
    const { periods, rest } = periodsIn(text.trim().replace(/^'|^="(.*)"$/, '$1'), 'cell');
    const [period] = periods;
    if (!period || periods.length > 1 || Object.keys(period.readings).length === 0) return null;
    if (/\d/.test(rest.replace(/(?:utc|gmt|^) ?[-+][\d:]+|\b(?:week|w|minggu|pekan) ?\d\d?\b/g, ''))) return null;
    const words = rest.match(/\p{L}+/gu) ?? [];
    return { ...period, isBare: words.every((word) => WEEKDAY.test(word) || BESIDE_DATE.test(word)) };
  });
}

/** Whatever is a date has a year, or starts as a short one does. This spares most cells the grammar. */
const MAY_BE_DATE = /(?:19|20)\d\d|^\W*\d\d?[-/. ]\w+[-/. ]\d\d|^\W*[a-z]{3,9}[-.' ]{1,2}\d\d\s*$/i;

export const isDateCell = (cell: string): boolean => MAY_BE_DATE.test(cell) && periodInCell(cell)?.isBare === true;
