import { parseMonth, writtenDateAt } from '../../text/dates.ts';
import { oneLine, wordsOf } from '../../text/strings.ts';

// Whether a block says when it was written. A date in its running text may be any day, such as a deadline.

const UNSEEN =
  /^ {0,3}\[[^\]\n]{1,200}\]:.*|<\w+ [^<>]{0,200}(?:hidden|display)[^<>]{0,200}>[^<]*|<!--[^]{0,2000}?-->|(?<=\])\([^()]{0,500}\)|https?:\/\/\S+|<\/?[a-z][^<>]{0,200}>|\[(?:[xX]|!\w+)\]/gm;
const SENTENCE_END = /\p{Ll}{3}[.!?][*_]{0,2} /u;
const SAYS_ADDED =
  /^\P{L}*(?:amend|updat|addend|added|revis|correct|am[ae]ndemen|pembaruan|diperbarui|adendum|ralat)/iu;
const ENDS_LABEL = /^[)\]*_ ]{0,6}(?:\([^()]{0,80}\)[*_ ]{0,4})?(?:[:—–]|- )/;
/** Such a date says how long something holds, and not when it was written. */
const TERM =
  /\b(?:from|until|till|by|before|after|due|deadline|expires?|mulai|sampai|hingga|sebelum|setelah|tenggat)\W*$/i;
/** A label is no longer than this, and neither is a signature. */
const LABEL_LENGTH = 120;
const SIGNATURE_LENGTH = 40;

export const visibleText = (text: string): string => oneLine(text.replace(UNSEEN, ''));

/** The date opens it, stands in its label or a cell of its own, or signs it. A heading is all label. */
export function isStamped(block: string, since: string | null, isHeading = false): boolean {
  const text = visibleText(block);
  return [...text.matchAll(/(?<![\p{L}\p{N}/.-])[\p{L}\p{N}]/gu)].some(({ index }) => {
    const isNearEnd = index < LABEL_LENGTH || text.length - index < SIGNATURE_LENGTH;
    const date = isNearEnd ? writtenDateAt(text, index) : undefined;
    if (!date || (since && (parseMonth(date) ?? since) < since.slice(0, 7))) return false;
    const [before, after] = [text.slice(0, index), text.slice(index + date.length)];
    if (TERM.test(before)) return false;
    return isHeading || isLabel(before, after) || isSignature(before, after) || /\|[ *_]*$/.test(before);
  });
}

function isLabel(before: string, after: string): boolean {
  if (before.length > LABEL_LENGTH) return false;
  const isEmphasised = /^[^\p{L}\p{N}]{0,9}[*_][^\s*_][^*_]*$/u.test(before);
  const opens = wordsOf(before).length <= 2 || SAYS_ADDED.test(before) || /\([^()]{0,20}$/.test(before);
  return isEmphasised || (!SENTENCE_END.test(before) && (opens || ENDS_LABEL.test(after)));
}

/** As in `(added 2026-11-21)` and `— Ana, 21 November 2026`. */
const isSignature = (before: string, after: string) =>
  /(?:[(—–]| --? )[^()—–]{0,30}$/.test(before) && /^(?:[^()]{0,20}\))?[.*_ ]*$/.test(after);
