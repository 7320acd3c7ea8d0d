import { compareText } from '../../text/collections.ts';
import { findDate, parseMonth } from '../../text/dates.ts';
import { firstDateIn, isRelationLabel, type Phrase, type StatusWord } from '../foreign/status.ts';
import type { Badge } from './badge.ts';
import type { Span } from './outline.ts';

// Which of the statuses in one place counts: there may be a list to choose from, a checklist or a history.

/** A value or a paragraph in a place where the status is stated. */
export interface Statement extends Span {
  /** Where its label starts, if it has one. */
  label: number;
  phrase: Phrase;
  /** The first word after the phrase. */
  unknown?: StatusWord;
}

/** The front matter, the head, the Status section or a badge. Reading, freezing and writing all go by it. */
export interface StatusPlace {
  statements: Statement[];
  /** The one that counts, and its word. */
  deciding: Statement;
  word: StatusWord;
  badge?: Badge;
}

/** What `adr link` writes. Its label is one word, or leads up to the link: `Is narrowed by [9. Title](0009-title.md)`. */
const LABELLED_LINK =
  /^(?:[^\s.,:;!?[\]]{1,40}\s+|[^.,:;!?[\]]{1,200}\s(?:by|to|(?:up)?on|of|in|for|from|with|oleh|dengan|dari|pada)\s+)\[\d{1,14}\\?\.\s(?:[^[\]]|\[[^[\]]*\]){1,500}\]\([^()]{1,500}\)$/;
const STAGES = { proposed: 0, accepted: 1, rejected: 2, superseded: 2 };

export const isLabelledLink = (text: string): boolean => LABELLED_LINK.test(text.trim());
export const isTicked = (text: string, { from, to }: Span): boolean => /^\[[xX]\] /.test(text.slice(from, to));
const stageOf = ({ word }: StatusPlace) => STAGES[word.meaning ?? 'proposed'];
export const isDecided = (place: StatusPlace): boolean => stageOf(place) > 0;
const dayOf = (date = '') => findDate(date) ?? parseMonth(date) ?? '';

export function currentStatus(text: string, statements: Statement[]): StatusPlace | undefined {
  // adr-tools takes "Accepted" out, and adds "Superceded by" below whatever links the section has.
  const isOnlyLinks = ({ from, to, phrase }: Statement) =>
    (phrase.hasLink || isLabelledLink(text.slice(from, to)) || isRelationLabel(text.slice(from, to))) &&
    phrase.words.every(({ start, end }) => /^amended/i.test(text.slice(start, end)));
  const stating = statements.filter((one) => !isOnlyLinks(one) && (one.phrase.words.length > 0 || one.unknown));
  const steps = stating.flatMap((deciding) =>
    deciding.phrase.words.filter(({ isPast }) => !isPast).map((word) => ({ statements, deciding, word })),
  );
  const [[first], [opening]] = [stating, steps];
  // `adr link` adds "Superseded by" and leaves "Accepted" where it is.
  const successor = steps.find(({ word, deciding }) => word.meaning === 'superseded' && deciding.phrase.hasLink);
  if (!opening || opening.deciding !== first)
    return successor ?? (first?.unknown ? { statements, deciding: first, word: first.unknown } : opening);
  const stated = boldChoice(text, steps) ?? furthestTick(text, steps) ?? laterStep(text, opening, steps);
  if (successor && stated.word.meaning === 'accepted' && !successor.word.date) return successor;
  return unknownLastStep(text, stated, stating) ?? stated;
}

/** Of a template's `Proposed | **Accepted** | Rejected`, the one that was picked. */
function boldChoice(text: string, steps: StatusPlace[]): StatusPlace | undefined {
  const bold = steps.filter(({ word }) => /\*\*|__/.test(text.slice(word.start - 2, word.start)));
  const isChoice = steps.length > 2 && steps.every(({ word }) => !word.date);
  return isChoice && bold.length === 1 ? bold[0] : undefined;
}

/** A checklist may keep the tick of every stage that the record has passed. */
function furthestTick(text: string, steps: StatusPlace[]): StatusPlace | undefined {
  if (!steps.every(({ deciding }) => isTicked(text, deciding))) return undefined;
  const leading = steps.filter(({ word, deciding }) => word === deciding.phrase.words[0]);
  return leading.sort((a, b) => stageOf(a) - stageOf(b)).at(-1);
}

/** In a history, the step with the latest date, and then a status below it, dated or alone, that takes the record further. */
function laterStep(text: string, first: StatusPlace, steps: StatusPlace[]): StatusPlace {
  // "Discussion: 2026-04-01" takes no decision back. A step that does so starts with its date, as in a log.
  const opensWithDate = ({ word: { start, date = '' } }: StatusPlace) =>
    text.slice(text.lastIndexOf('\n', start) + 1, start).includes(date);
  const counts = (step: StatusPlace) => isDecided(step) || !steps.some(isDecided) || opensWithDate(step);
  const dated = first.word.date || !isDecided(first) ? steps.filter((step) => step.word.date && counts(step)) : [];
  const latest = dated.sort((a, b) => compareText(dayOf(a.word.date), dayOf(b.word.date))).at(-1) ?? first;
  const below = steps
    .slice(steps.indexOf(latest) + 1)
    .filter((step) => step.deciding !== latest.deciding && (step.word.date ?? !step.deciding.unknown))
    .filter((step) => stageOf(step) > stageOf(latest) && !(step.word.date && latest.word.date));
  // A list of all the statuses that there are is a template's.
  return (new Set(below.map(({ word }) => word.meaning)).size === 1 && below.at(-1)) || latest;
}

/** A draft's history or checklist may end in a step whose word is not known. It may have decided the record. */
function unknownLastStep(text: string, stated: StatusPlace, statements: Statement[]): StatusPlace | undefined {
  const isChecklist = isTicked(text, stated.deciding);
  const deciding = statements.findLast((one) => !isChecklist || isTicked(text, one));
  if (!deciding?.unknown || isDecided(stated) || deciding.phrase.words.length > 0) return undefined;
  const date = firstDateIn(text.slice(deciding.from, deciding.to));
  const isLater = isChecklist || (stated.word.date && dayOf(date) >= dayOf(stated.word.date));
  return isLater ? { ...stated, deciding, word: deciding.unknown } : undefined;
}
