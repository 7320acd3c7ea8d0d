import { locateDate } from '../../text/dates.ts';
import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { oneLine, trimCharacters } from '../../text/strings.ts';
import { parseHeading, startsWithDate } from '../fields/heading.ts';

export interface FreeHeading {
  /** Null too for a date such as `03/04/2026`, which reads two ways. */
  date: string | null;
  kind: string | null;
  title: string;
  /** Where the date stands. One in mid-sentence dates nothing. */
  dated: 'first' | 'last' | null;
}

const SEPARATORS = ' :,|·•-\u2013\u2014';
const TIME = /^(?:T|,? )\d\d?[:-]\d\d[\d:.+Z-]{0,16}(?: ?(?:[AP]M|UTC))?/i;
const ONLY_A_LEAD_IN =
  /^\P{L}*(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|decision|keputusan)?\P{L}*$/iu;

export function parseFreeHeading(heading: string): FreeHeading {
  if (startsWithDate(heading)) {
    const { date, kind, title } = parseHeading(heading);
    return { date, kind, title: trimCharacters(title.replace(/^UTC\b/, ''), SEPARATORS), dated: 'first' };
  }
  const text = unescapeMarkdown(oneLine(heading));
  const found = locateDate(text);
  const undated = { date: null, kind: null, title: text, dated: null };
  if (!found) return undated;
  const [before, after] = [text.slice(0, found.start), text.slice(found.end).replace(TIME, '')];
  if (ONLY_A_LEAD_IN.test(before)) {
    const title = trimCharacters(after.replace(/^[*_)\]]{1,4}/, ''), SEPARATORS);
    return { date: found.date, kind: null, title, dated: 'first' };
  }
  const title = trimCharacters(before.replace(/[*_([]{1,4}$/, ''), SEPARATORS);
  const standsApart = before.length - title.length > 1 && !/[\p{L}\p{N}]/u.test(after);
  return standsApart ? { date: found.date, kind: null, title, dated: 'last' } : undated;
}
