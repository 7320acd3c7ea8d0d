import { hasEnded, type Entry } from '../../logs/entry.ts';
import { parseStatus } from '../../logs/vocabulary.ts';
import { sameWords } from '../../markdown/words.ts';
import { wordsOf } from '../../text/strings.ts';
import { pastClosingMarks, pastGap, readPhrase, readRelation, startsWithStatus, unknownWordAfter } from './status.ts';

// A status and a relation in a log whose entries share a file, and so name each other by id, day or heading.

const LINK_TO_HEADING = /\[([^[\]]{1,300})\]\(#([^\s()]{1,300})\)/g;
const ENTRY_OF_DAY = /(?<=\b(?:by|oleh)\W{1,5})(?:the )?(?:entry of |entri )?\d{4}-\d\d-\d\d(?: entry)?/gi;

/** Spells each mention of another entry as one of a record. An id is one in the entry's own series or a usual one: `UTF-8` is not. */
function withRecordMentions(text: string, id: string | null): string {
  const series = /^\p{L}+/u.exec(id ?? '')?.[0] ?? 'D';
  const isOfHeading = (words: string, anchor: string) =>
    wordsOf(words).every((word) => wordsOf(anchor).join('').includes(word));
  const linked = text
    .replace(LINK_TO_HEADING, (link, words: string, anchor: string) => (isOfHeading(words, anchor) ? 'ADR-0' : link))
    .replace(ENTRY_OF_DAY, 'ADR-0');
  return linked.replace(new RegExp(String.raw`\b(?:${series}-?|(?:D|DEC|KEP)-)(?=\d)`, 'giu'), 'ADR-');
}

/** Whether a line only says how another entry relates to the one with this id: `Amended by D-9`. */
export function isRelationLine(line: string, id: string | null): boolean {
  const text = withRecordMentions(line, id);
  const { hasRelation, end } = readRelation(text, 0);
  return hasRelation && wordsOf(text.slice(end)).length === 0;
}

/** Whether an entry's status value changed in more than its status. The change that ends an entry may add a reason. */
export function isStatusRewritten(before: Entry, after: Entry, [was, is]: [string, string]): boolean {
  const [old, now] = [besideStatus(was, before), besideStatus(is, before)];
  return !sameWords(old, now) && !(hasEnded(after) && before.status !== after.status && now.startsWith(old));
}

/** A word that is not known is a status all the same, unless it qualifies one, as in "Never accepted". */
function besideStatus(value: string, { id, settings }: Entry): string {
  if (parseStatus(value)) return '';
  const text = withRecordMentions(value, id);
  const read = (from: number) => readPhrase(text, from, settings?.statuses, 'verb');
  const phrase = read(0);
  const word = phrase.words.length > 0 || phrase.hasLink ? undefined : unknownWordAfter(text, phrase);
  const isStatus =
    word?.start === pastGap(text, phrase.end) && !text.slice(word.start, word.end).split(' ').some(startsWithStatus);
  const end = isStatus ? read(pastClosingMarks(text, word.end)).end : phrase.end;
  return text
    .slice(end)
    .replace(/^(?:(?!-\d)[\s\p{P}])+/u, '')
    .trim();
}
