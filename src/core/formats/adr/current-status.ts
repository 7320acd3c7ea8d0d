import { compareText } from '../../text/collections.ts';
import { findDate, parseMonth } from '../../text/dates.ts';
import { firstDateIn, isRelationLabel, opensChoices, type Phrase, type StatusWord } from '../foreign/status.ts';
import type { Badge } from './badge.ts';
import type { Outline, Span } from './outline.ts';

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

const STAGES = { proposed: 0, accepted: 1, rejected: 2, superseded: 2 };

export const isTicked = (text: string, { from, to }: Span): boolean => /^\[[xX]\] /.test(text.slice(from, to));
const stageOf = ({ word }: StatusPlace) => STAGES[word.meaning ?? 'proposed'];
export const isDecided = (place: StatusPlace): boolean => stageOf(place) > 0;
const dayOf = (date = '') => findDate(date) ?? parseMonth(date) ?? '';

/** `Amended` is a status, and `Amended by:` the label of what follows. */
const isOnlyStatus = (text: string, { words }: Phrase) => words.length > 0 && !/(?::|\bby)\W*$/i.test(text);

export function currentStatus(outline: Outline, statements: Statement[]): StatusPlace | undefined {
  const { text, team } = outline;
  // adr-tools takes "Accepted" out, and adds "Superceded by" below whatever links the section has.
  const isOnlyLinks = ({ from, to, phrase }: Statement) =>
    (phrase.hasLink || (isRelationLabel(text.slice(from, to)) && !isOnlyStatus(text.slice(from, to), phrase))) &&
    phrase.words.every(({ start, end, isPast }) => isPast === true || /^amended/i.test(text.slice(start, end)));
  // A template's list may have been left below the status.
  const isLegend = ({ to, phrase: { words } }: Statement) =>
    !!words[0] && opensChoices(text.slice(0, to), words[0], team);
  const stating = statements
    .filter((one) => !isOnlyLinks(one) && (one.phrase.words.length > 0 || one.unknown))
    .filter((one, n) => n === 0 || !isLegend(one));
  const steps = stating.flatMap((deciding) =>
    deciding.phrase.words.filter(({ isPast }) => !isPast).map((word) => ({ statements, deciding, word })),
  );
  const [[first], [opening]] = [stating, steps];
  if (!first) return namingRecord(text, statements);
  // `adr link` adds "Superseded by" and leaves "Accepted" where it is.
  const successor = steps.find(({ word, deciding }) => word.meaning === 'superseded' && deciding.phrase.hasLink);
  if (!opening || opening.deciding !== first) {
    const unknown = stating.find((one) => (one === first || !opening) && !text.startsWith('[ ]', one.from));
    const word = unknown?.unknown;
    return successor ?? (word ? { statements, deciding: unknown, word } : (opening ?? unpicked(statements, first)));
  }
  const picked = boldChoice(text, steps) ?? furthestTick(text, steps);
  if (!picked && isListOfChoices(outline, opening, steps)) return unpicked(statements, first);
  const stated = picked ?? laterStep(text, opening, steps);
  if (successor && stated.word.meaning === 'accepted' && !successor.word.date) return successor;
  return unknownLastStep(text, stated, stating) ?? stated;
}

/** `status: narrowed by ADR-9` is the status of a record that is in force, whatever its verb. */
function namingRecord(text: string, statements: Statement[]): StatusPlace | undefined {
  const deciding = statements.find(({ label, from, phrase }) => label < from && phrase.hasLink);
  const verb = deciding && /\p{L}+/u.exec(text.slice(deciding.from, deciding.to));
  if (!verb) return undefined;
  const start = deciding.from + verb.index;
  return { statements, deciding, word: { start, end: start + verb[0].length, meaning: 'accepted' } };
}

/** A template lists the statuses that there are: between bars, or one from each stage. */
function isListOfChoices({ text, team }: Outline, { word, deciding }: StatusPlace, steps: StatusPlace[]): boolean {
  if (opensChoices(text.slice(0, deciding.to), word, team)) return true;
  const spelled = new Set(steps.map((step) => text.slice(step.word.start, step.word.end).toLowerCase()));
  const isList = [1, steps.length].includes(new Set(steps.map((step) => step.deciding)).size);
  const isHistory = steps.some((step) => step.word.date ?? step.deciding.phrase.hasLink);
  return isList && !isHistory && spelled.size === steps.length && new Set(steps.map(stageOf)).size === 3;
}

/** With nothing picked, the list has no meaning. */
function unpicked(statements: Statement[], deciding: Statement): StatusPlace {
  const { words } = deciding.phrase;
  return {
    statements,
    deciding,
    word: { start: words[0]?.start ?? deciding.from, end: words.at(-1)?.end ?? deciding.from },
  };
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
  return below.sort((a, b) => stageOf(a) - stageOf(b)).at(-1) ?? latest;
}

/** A history or a checklist may end in a step whose word is not known. That ends no record, but may have decided it. */
function unknownLastStep(text: string, stated: StatusPlace, statements: Statement[]): StatusPlace | undefined {
  const isChecklist = isTicked(text, stated.deciding);
  const deciding = statements.findLast((one) => !isChecklist || isTicked(text, one));
  if (!deciding?.unknown || stageOf(stated) > 1 || deciding.phrase.words.length > 0) return undefined;
  // After a decision, only a step that starts with its date is one, as in a log.
  const date = firstDateIn(text.slice(deciding.from, isDecided(stated) ? deciding.unknown.start : deciding.to));
  const isLater = isChecklist || (stated.word.date && dayOf(date) >= dayOf(stated.word.date));
  return isLater ? { ...stated, deciding, word: deciding.unknown } : undefined;
}
