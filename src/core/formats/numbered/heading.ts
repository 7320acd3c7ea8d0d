import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { trimCharacters, oneLine } from '../../text/strings.ts';
import { SEPARATORS, dated } from '../dated/heading.ts';
import type { HeadingShape } from '../free/shape.ts';
import { monthly } from '../monthly/heading.ts';

/** After a word for a decision, the hyphen is optional. `M001`, `Q1` and `V2` are something else. */
const DECISION_NUMBER =
  /^(?:[A-Z]{0,2}D[A-Z]{0,2}|K|KEP|[Aa]dr|Dec(?=-)|[Dd]ecision|DECISION|[Kk]eputusan)(?:-| ?#?)\d{1,9}/;
const OTHER_NUMBER = /^[A-Z][A-Za-z]{0,9}(?:-[A-Z\d]{1,9}){0,2}-\d{1,9}/;
/** What may stand between a number and its title. A letter or a decimal makes it a part of another entry. */
const AFTER_NUMBER = /^[*_`\])]{0,3}(?:$|\s*[:|·\u2013\u2014]|[.)] | - )/;
/** It speaks of the entry with that number, and is not that entry. */
const ABOUT_ANOTHER =
  /^\W*(?:amendment|amended|addendum|revision|revised|revisited|follow-?up|correction|update(?! \p{L})|ralat|revisi)\b/iu;
const COUNTED = /^#?\d{1,4}[.):] +(?=\S)/;

/** The number that a text starts with, as in `D-007`, `D007` or `Decision 7`, and what follows it. */
export function leadingNumber(text: string): { number: string; rest: string } | null {
  const bare = text.replace(/^[*_`[]{1,3}/, '').replace(/[\u2010\u2011]/g, '-');
  for (const pattern of [OTHER_NUMBER, DECISION_NUMBER]) {
    const number = pattern.exec(bare)?.[0];
    const rest = bare.slice(number?.length);
    if (number && (AFTER_NUMBER.test(rest) || (DECISION_NUMBER.test(number) && /^[*_`\]]{0,3} /.test(rest))))
      return { number, rest: trimCharacters(rest.replace(/^[*_`\]).]{1,4}/, ''), SEPARATORS) };
  }
  return null;
}

/** `D-007: Title`, or only `7. Title`. Such a count starts again under each heading, so it is no id. */
export const numbered: HeadingShape = (heading) => {
  const text = oneLine(heading);
  const found = leadingNumber(text);
  const count = found || dated(heading)?.starts === 'always' ? undefined : COUNTED.exec(text)?.[0];
  const rest = found?.rest ?? (count ? text.slice(count.length) : null);
  if (rest === null) return null;
  const { date = null, title = unescapeMarkdown(rest) } = dated(rest) ?? monthly(rest) ?? {};
  if (!found) return { date, kind: null, title, starts: 'outermost', mayGroup: true };
  return { date, kind: null, title, starts: 'always', number: ABOUT_ANOTHER.test(rest) ? undefined : found.number };
};
