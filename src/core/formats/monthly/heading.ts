import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { hasDate, parseMonth } from '../../text/dates.ts';
import { oneLine, trimCharacters } from '../../text/strings.ts';
import { SEPARATORS } from '../dated/heading.ts';
import type { HeadingShape } from '../free/shape.ts';

const FIRST =
  /^[*_[(]{0,3}(\p{L}{3,10}\.?,? \d{4}|\d{4}[-/]\d\d|\d\d?\/\d{4})[*_\])]{0,3}(?![\p{L}\p{N}]|[-/.]\d)(.*)$/u;
const LAST = /^(.+?)(?: [([]|[:,|·\u2013\u2014-] )(\p{L}{3,10}\.?,? \d{4}|\d{4}-\d\d)[)\]]?$/u;

/** `May 2026 - Title` or `Title (May 2026)`. A month alone gives its date to the sections below it. */
export const monthly: HeadingShape = (heading) => {
  if (heading.length > 500 || !/\d{4}/.test(heading) || hasDate(heading)) return null;
  const text = unescapeMarkdown(oneLine(heading));
  const [first, last] = [FIRST.exec(text), LAST.exec(text)];
  const [leading, trailing] = [parseMonth(first?.[1] ?? ''), parseMonth(last?.[2] ?? '')];
  const title = trimCharacters((leading ? first?.[2] : last?.[1]) ?? '', SEPARATORS);
  const date = leading ?? trailing;
  return date ? { date, kind: null, title, starts: title ? 'outermost' : null, mayGroup: true } : null;
};
