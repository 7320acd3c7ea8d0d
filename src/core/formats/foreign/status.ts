import type { StatusMeaning } from '../../config/config.ts';
import type { Status } from '../../logs/vocabulary.ts';
import { writtenDateAt } from '../../text/dates.ts';
import { once } from '../../text/remember.ts';
import { linkAt } from '../adr/references.ts';
import { pastMatch, pastWord, statusWordAt, type Role, type TeamWords } from './status-words.ts';

// A status phrase is what may change freely: status words, dates, and links to other records, with the few words
// that join them. It ends at the first word that is none of these, and from there on the text is frozen.

const STATUS_OF = { accepted: 'active', proposed: null, rejected: 'cancelled', superseded: 'superseded' } as const;
/** Past this many words, dates and links, the rest is frozen text. */
const MOST_STEPS = 100;

export interface StatusWord {
  start: number;
  end: number;
  /** A word that is not known has none. */
  meaning?: StatusMeaning;
  /** Struck out, not ticked, or marked as an earlier status. */
  isPast?: boolean;
  /** As written. */
  date?: string;
}

export interface Phrase {
  /** Past its last word, date or link, and the marks that close it. Where it has none, its start. */
  end: number;
  words: StatusWord[];
  hasDate: boolean;
  hasLink: boolean;
  /** Whether a word says how the linked record relates to this one. */
  hasRelation: boolean;
}

// A pattern with a class of letters is slow to build, so it waits until a status is read.

/** Marks, pictures and tags, but for those that open a link. */
const GAP = once(
  () =>
    /(?:\[[ xX]\]|:(?!doc:|ref:)[a-z_]{1,40}:(?!\w)|<\/?(?:span|font|b|i|strong|em|s|del|br|mark|kbd)\b[^<>]{0,200}>|[^\p{L}\p{N}[<`:]|:(?!\w{1,20}:`)){0,500}/uy,
);
const CLOSING = /(?:[*_~`"')\]}.,;:\\!]|<\/\w{1,9}>|[^\S\n]{0,9}(?:<br ?\/?>|[·•–—✅✔]|\uFE0F|-(?= ))){0,20}/uy;
const SPACE = /\s+/y;
/** "Review: 2027-03" says when to look again, and is no status. */
const REVIEW_TO_COME = /review[*_]{0,2}(?::|\s+(?:by|on|in|date)\b|\s+\d)/iy;
const ARROW = /→|⇒|->|=>/;
const STRUCK = /(?:~~|<s>|<del>|\[ \] )[*_]{0,2}$/;
/** Where the status was settled: `PR #12`, linked or not. */
const PULL_REQUEST = once(() => /\[?(?:(?:PR|MR|issue) )?#?(?<=#)\d{1,9}(?:\]\([^()\s]{1,500}\)|(?![\p{L}\p{N}]))/iuy);
const STRUCK_WORD = once(() => /(?<=~~)\p{L}+(?: \p{L}+)?~~/uy);
const NUMBER = once(() => /#?\d{1,14}(?![\p{L}\p{N}])/uy);
/** After a word, this shows that no sentence goes on from it. */
const STANDS_ALONE = once(() => /^[*_~`"']{0,4}[^\S\n]{0,80}(?:$|[^\p{L}\p{N} *_~`"'-]|- )/u);
/** One word, or two that stand alone. Struck-out text, ticks, comments and tags are matched so that no word is found in them. */
const UNKNOWN_WORD = once(
  () =>
    /~~[^~]{0,500}~~|\[[xX]\]|<!--[^]{0,500}?-->|<[^<>]{1,200}>|:[a-z_]{1,40}:|([\p{L}\p{M}]+(?:[/-][\p{L}\p{M}]+){0,3}(?: [\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)?(?![\p{L}\p{M}-]| ?[\p{L}[]))?)/gu,
);

export const pastGap = (text: string, at: number): number => pastMatch(GAP(), text, at);

/** The offset past the marks that close what ends at `at`. */
export const pastClosingMarks = (text: string, at: number): number => pastMatch(CLOSING, text, at);

/** The first day or month in a text, as it is written. */
export function firstDateIn(text: string): string | undefined {
  for (const { index } of /\d{4}/.test(text) ? text.matchAll(/[\p{L}\p{N}]+/gu) : []) {
    const date = writtenDateAt(text, index);
    if (date) return date;
  }
  return undefined;
}

/** The known status that starts at an offset, with the words that may stand in front of it. */
function statusAt(text: string, at: number, team: TeamWords): StatusWord | undefined {
  if (pastMatch(REVIEW_TO_COME, text, at) > at) return undefined;
  const skip = (role: Role, from: number) => pastMatch(SPACE, text, pastWord(role, text, from));
  const afterStep = skip('step', at);
  const opening = skip('leadIn', pastWord('verdict', text, afterStep) > afterStep ? afterStep : at);
  const whole = statusWordAt(text, opening, team);
  if (whole) return { ...whole, start: opening };
  const afterPast = skip('past', opening);
  const afterPartly = skip('partly', afterPast);
  const start = skip('leadIn', afterPartly);
  const word = statusWordAt(text, start, team);
  const isPast = afterPast > opening;
  // What is only partly superseded still holds.
  if (word && afterPartly > afterPast && word.meaning !== 'proposed')
    return { ...word, start: opening, meaning: 'accepted', isPast };
  return word && { ...word, start, isPast };
}

/** Whether what ends at an offset only qualifies the verb after it, as `partly` does in `partly narrowed by`. */
const isVerbOf = (text: string, at: number) => pastWord('passive', text, at + 1) > at + 1;

/** Reads the phrase that starts at `from`. The text ends where the phrase may go no further. */
export function readPhrase(text: string, from: number, team: TeamWords = {}, verbs: Role = 'passive'): Phrase {
  const phrase: Phrase = { end: from, words: [], hasDate: false, hasLink: false, hasRelation: false };
  /** Words that count only if a date or a link follows. */
  let waiting: StatusWord[] = [];
  let [at, related, successorDue] = [from, false, false];
  let dateInFront: string | undefined;
  const take = (end: number) => {
    phrase.words.push(...waiting);
    [waiting, at, phrase.end] = [[], end, pastClosingMarks(text, end)];
  };

  for (let steps = 0; at < text.length && steps < MOST_STEPS; steps += 1) {
    const start = pastGap(text, at);
    const gap = text.slice(at, start);
    const is = (role: Role) => pastWord(role, text, start) > start;
    const [date, link] = [writtenDateAt(text, start), linkAt(text, start)];
    const word = date ? undefined : statusAt(text, start, team);
    const last = waiting.at(-1) ?? phrase.words.at(-1);
    // Within a clause, as in `superseded never by`, not every word is a verb.
    const opensClause = !(last ?? (related || phrase.hasLink)) || /[^ *_]/.test(gap);
    const verbEnd = pastWord(opensClause ? verbs : 'passive', text, start);
    const leadsOn = word ?? (last?.meaning === 'proposed' && !date && !link);
    if (last && leadsOn && ARROW.test(gap)) last.isPast = true;

    if (date) {
      if (last && !last.date) last.date = date;
      else dateInFront = date;
      phrase.hasDate = true;
      take(start + date.length);
    } else if (link && (link.namesRecord || successorDue)) {
      [phrase.hasLink, phrase.hasRelation, successorDue] = [true, phrase.hasRelation || related || !!last, false];
      take(link.end);
    } else if (word) {
      waiting.push({ ...word, isPast: word.isPast === true || STRUCK.test(gap), date: dateInFront });
      const isSure = phrase.words.every(({ isPast }) => isPast) || word.isPast === true || dateInFront !== undefined;
      [at, dateInFront] = [word.end, undefined];
      if (isSure || STANDS_ALONE().test(text.slice(at, at + 99))) take(at);
    } else if (successorDue && pastMatch(NUMBER(), text, start) > start) {
      [phrase.hasLink, phrase.hasRelation, successorDue] = [true, true, false];
      take(pastMatch(NUMBER(), text, start));
    } else if (last && pastMatch(PULL_REQUEST(), text, start) > start) {
      take(pastMatch(PULL_REQUEST(), text, start));
    } else if (last && is('partly') && !isVerbOf(text, pastWord('partly', text, start))) {
      if (last.meaning !== 'proposed') last.meaning = 'accepted';
      take(pastWord('partly', text, start));
    } else if (is('by') || is('joiner')) {
      at = pastWord(is('by') ? 'by' : 'joiner', text, start);
      successorDue = last?.meaning === 'superseded' && !phrase.hasLink && is('by');
    } else if (verbEnd > start && linkAt(text, pastGap(text, verbEnd))?.namesRecord) {
      [at, related] = [verbEnd, true];
    } else if (is('relation') || is('past')) {
      [at, related] = [pastWord(is('past') ? 'past' : 'relation', text, start), true];
    } else if (pastMatch(STRUCK_WORD(), text, start) > start) {
      at = pastMatch(STRUCK_WORD(), text, start);
    } else if ('[`'.includes(text.charAt(start) || '.')) {
      at = start + 1;
    } else {
      break;
    }
  }
  return phrase;
}

/** The same for a line about another record, which may open as an aside does: `Note: this ADR is amended by …`. */
export function readRelation(text: string, from: number, team?: TeamWords): Phrase {
  const skip = (role: Role, at: number) => pastWord(role, text, pastGap(text, at));
  return readPhrase(text, skip('leadIn', skip('notice', from)), team);
}

/** The word that stands where a status would, after a phrase. */
export function unknownWordAfter(text: string, { end }: Phrase): StatusWord | undefined {
  for (const { 1: word, index } of text.slice(end).matchAll(UNKNOWN_WORD()))
    if (word) return { start: end + index, end: end + index + word.length };
  return undefined;
}

/** Whether a text is only the label of the links that follow it, as "Relates to:" is. */
export const isRelationLabel = (text: string): boolean =>
  text.length < 60 && readPhrase(`${text.replace(/:\W*$/, '')} ADR-1`, 0).hasRelation;

/** Only a word that says so leaves an entry undecided. Where there is none, or it is not known, the entry is in force. */
export const statusOfMeaning = (meaning: StatusMeaning = 'accepted'): Status | null => STATUS_OF[meaning];

/** The status that a value starts with. Null for a proposal. */
export function recordStatus(value: string, team: TeamWords = {}): Status | null {
  const word = readPhrase(value, 0, team).words.find(({ isPast }) => !isPast);
  return statusOfMeaning(word && !opensChoices(value, word, team) ? word.meaning : undefined);
}

/** Whether a word is only the first of a template's list with nothing picked: `proposed | accepted | rejected`. */
export function opensChoices(text: string, { meaning, end }: StatusWord, team: TeamWords): boolean {
  const [between = '', ...choices] = text.slice(end).split(/\||\/|\b(?:or|atau)\b/);
  const isDecided = (choice: string) => {
    const phrase = readPhrase(choice, 0, team);
    return phrase.words.some((one) => one.meaning !== 'proposed' && !one.isPast) && !unknownWordAfter(choice, phrase);
  };
  return meaning === 'proposed' && /^[\s`"'\\\]]*$/.test(between) && choices.some(isDecided);
}

export const startsWithStatus = (value: string): boolean => readPhrase(value, 0).words.length > 0;
