import { realDate } from '../../text/dates.ts';
import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { oneLine } from '../../text/strings.ts';

const DASH = '[-\\u2010-\\u2013]';
const TIME = '(?:[T ]\\d\\d[:-]?\\d\\d[\\d:.+Z-]{0,16})?';
const DATE = new RegExp(
  `^(?:\\*\\*)?\\\\?\\[?\\s?(\\d{4})${DASH}(\\d\\d?)${DASH}(\\d\\d?)(?!\\d)${TIME}\\s?\\\\?\\]?(?:\\*\\*)?`,
);

/** Of a heading and the lines below it that only show how entries are written. */
export const TEMPLATE =
  /YYYY|TTTT|^[^\p{L}\n]{0,8}(?:\p{L}+ )?(?:templat|format|example|contoh)\p{L}{0,2}(?: \p{L}+)?[^\p{L}\n]{0,4}(?:\n|$)/iu;

export const startsWithDate = (heading: string): boolean => DATE.test(heading);

export function parseHeading(heading: string): { date: string | null; kind: string | null; title: string } {
  const match = DATE.exec(heading);
  const rest = oneLine(heading.slice(match?.[0].length ?? 0)).replace(/^[:\u2013\u2014-]\s/, '');
  const bar = rest.indexOf('|');
  return {
    date: match && realDate(match[1], match[2], match[3]),
    kind: (bar > 0 && unescapeMarkdown(rest.slice(0, bar).replace(/\\$/, '')).trim()) || null,
    title: unescapeMarkdown(rest.slice(bar + 1)).trim(),
  };
}
