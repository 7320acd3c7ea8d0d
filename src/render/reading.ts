import { compareText, groupBy } from '../core/text/collections.ts';
import { displayName, type Entry } from '../core/logs/entry.ts';
import type { Say } from '../core/messages/say.ts';
import type { ReviewState } from '../core/review/due.ts';
import { oneLine, shorten } from '../core/text/strings.ts';
import { ROLES } from '../core/conditions/in-force.ts';
import { needsAnswer, type Watched } from '../core/conditions/watched.ts';
import { finishedText, JOURNAL_SHARE, journalText, openingText, verdictLine, type Briefing } from './briefing.ts';
import { budgetOf, byteLength, type Budget } from './budget.ts';
import { printable, printableLine } from './printable.ts';
import { wordingOf } from './watches.ts';

export interface ReadingText {
  text: string;
  /** The places in `active` of the entries that an agent sees whole. */
  seen: number[];
  /** How many more are printed, but past what an agent is shown. */
  unseen: number;
}

/** Claude Code shows about 30,000 characters of a command's output, standard error included. */
const AGENT_LIMIT = 29_000;
const NOTES_SHOWN = 3;
/** What a budget too small for everything keeps for the met conditions and rules, and for the finished work. */
const [OPENING_SHARE, FINISHED_SHARE] = [1 / 4, 1 / 8];

/** The text of `tinjau read`, within a number of bytes. */
export function renderReading(reading: Briefing, say: Say, bytes = Infinity): ReadingText {
  const { active, watches, finished, journal } = reading;
  const watchesOf = groupBy(watches, ({ entry }) => entry);
  const blocks = active.map((state, place) => {
    const own = watchesOf.get(state.entry) ?? [];
    return { ...state, place, raised: own.some(needsAnswer), text: entryBlock(state, own, say) };
  });
  const allBytes = blocks.reduce((sum, { text }) => sum + byteLength(text), 0);
  const fitFinished = finishedText(finished, say, 160);
  const fitJournal = journalText(journal, say, 50, 600);
  const forJournal = byteLength(fitJournal(bytes * JOURNAL_SHARE));
  const forFinished = byteLength(fitFinished(bytes * FINISHED_SHARE));
  const room = bytes - forJournal - forFinished;
  const opening = openingText(reading, say)(Math.max(bytes * OPENING_SHARE, room - allBytes));

  // Where not all can be seen, those untouched the longest come first, so that repeated reads get through them all.
  const isLimited = bytes < Infinity || opening.length + allBytes > AGENT_LIMIT;
  const rank = ({ text, raised, overdue, dueNow }: (typeof blocks)[number]) =>
    opening.length + text.length > AGENT_LIMIT ? 4 : [raised, overdue, dueNow, true].indexOf(true);
  blocks.sort((a, b) =>
    isLimited
      ? rank(a) - rank(b) || compareText(a.touched ?? '', b.touched ?? '')
      : Number(b.raised) - Number(a.raised),
  );

  const budget = budgetOf(room - byteLength(opening));
  const reserve = allBytes <= budget.left() ? 0 : byteLength(leftOutLine(active.length, '', say));
  const shown = new Set(blocks.filter(({ text }) => budget.take(text, reserve)));
  const leftOut = blocks.filter((block) => !shown.has(block)).map(({ entry }) => entry);
  const none = `${say('read.noEntries')}\n\n`;
  const remark = active.length === 0 && budget.take(none) ? none : leftOutSection(leftOut, budget, say);
  const finishedPart = fitFinished(forFinished + budget.left());
  const journalPart = fitJournal(forJournal + forFinished + budget.left() - byteLength(finishedPart));

  let end = opening.length;
  const seen = [...shown].filter(({ text }) => (end += text.length) <= AGENT_LIMIT).map(({ place }) => place);
  const sections = [opening, ...[...shown].map(({ text }) => text), remark, finishedPart, journalPart];
  return { text: sections.join('').replace(/\n$/, ''), seen, unseen: shown.size - seen.length };
}

function entryBlock(state: ReviewState, watches: Watched[], say: Say): string {
  const { entry, review, overdue, dueNow, unread, touched } = state;
  const month = review ?? '';
  const marks = [
    // A record's own text need not have the id by which it is cited.
    entry.id !== null && !entry.text.includes(entry.id) && entry.id,
    `${entry.path}:${entry.line}`,
    overdue && say('read.overdue', { month }),
    dueNow && say('read.dueNow', { month }),
    !overdue && !dueNow && review !== entry.review && say('read.nextReview', { month }),
    unread && say('read.unread', { date: touched ?? '' }),
  ];
  const notes = state.notes.filter(({ kind, text }) => kind === 'note' && text.trim());
  const isOwnField = ({ text, role }: Watched) => text === oneLine(entry[ROLES[role].field] ?? '');
  const lines = [
    `(${marks.filter(Boolean).join('; ')})`,
    notes.length > NOTES_SHOWN && say('read.earlierNotes', { count: notes.length - NOTES_SHOWN, id: entry.id ?? '' }),
    ...notes
      .slice(-NOTES_SHOWN)
      .map(({ date, text }) => say('read.note', { date: date ?? '', text: shorten(text, 400) })),
    ...watches.flatMap((watch) => [
      !isOwnField(watch) && say(`${wordingOf(watch)}.text`, { text: shorten(watch.text, 400) }),
      verdictLine(watch, say, 400),
    ]),
  ];
  return `${[printable(entry.text), ...lines.flatMap((line) => (line ? printableLine(line) : []))].join('\n')}\n\n`;
}

const leftOutLine = (count: number, names: string, say: Say) => `${say('read.leftOut', { count, names })}\n\n`;

function leftOutSection(entries: Entry[], budget: Budget, say: Say): string {
  if (entries.length === 0 || !budget.take(leftOutLine(entries.length, '', say))) return '';
  const names: string[] = [];
  for (const name of entries.map((entry) => printableLine(displayName(entry)))) {
    if (!budget.take(`, ${name}`, byteLength(', …'))) break;
    names.push(name);
  }
  if (names.length > 0 && names.length < entries.length && budget.take(', …')) names.push('…');
  return leftOutLine(entries.length, names.join(', '), say);
}
