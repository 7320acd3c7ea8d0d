import { locateDate } from '../../text/dates.ts';
import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { oneLine, trimCharacters } from '../../text/strings.ts';
import { parseHeading, startsWithDate } from '../fields/heading.ts';
import type { HeadingShape } from '../free/shape.ts';

export const SEPARATORS = ' :,|·•-\u2013\u2014';
const TIME = /^(?:T|,? )\d\d?[:-]\d\d[\d:.+Z-]{0,16}(?: ?(?:[AP]M|UTC))?/i;
const ONLY_A_LEAD_IN =
  /^\P{L}*(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|decision|keputusan)?\P{L}*$/iu;

const LAST_BRACKET = /^(.*\S) \(([^()]{6,200})\)[*_]{0,2}$/;

/** `2026-05-29: Title` or `Title (29 May 2026)`. A date in mid-sentence dates nothing. */
export const dated: HeadingShape = (heading) => {
  if (startsWithDate(heading)) {
    const { date, kind, title } = parseHeading(heading);
    return { date, kind, title: trimCharacters(title.replace(/^UTC\b/, ''), SEPARATORS), starts: 'always' };
  }
  const text = unescapeMarkdown(oneLine(heading));
  const found = locateDate(text);
  if (!found) return null;
  const [before, after] = [text.slice(0, found.start), text.slice(found.end).replace(TIME, '')];
  if (ONLY_A_LEAD_IN.test(before)) {
    const title = trimCharacters(after.replace(/^[*_)\]]{1,4}/, ''), SEPARATORS);
    return { date: found.date, kind: null, title, starts: 'always' };
  }
  // As in `Title (2026-05-29, after the review)`.
  const [, beforeBracket = '', remark = ''] = LAST_BRACKET.exec(text.slice(0, 1000)) ?? [];
  const inBracket = locateDate(remark);
  if (inBracket) return { date: inBracket.date, kind: null, title: beforeBracket, starts: 'outermost' };
  const title = trimCharacters(before.replace(/[*_([]{1,4}$/, ''), SEPARATORS);
  const standsApart = before.length - title.length > 1 && !/[\p{L}\p{N}]/u.test(after);
  return standsApart ? { date: found.date, kind: null, title, starts: 'outermost' } : null;
};
