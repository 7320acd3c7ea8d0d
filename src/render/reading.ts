import { compareText } from '../core/collections.ts';
import { displayName, statusText, type Entry } from '../core/decisions/entry.ts';
import type { ReviewState } from '../core/review/due.ts';
import { counted, shorten } from '../core/text.ts';
import { JOURNAL_SHARE, journalText, type Journal } from './briefing.ts';
import { budgetOf, byteLength, type Budget } from './budget.ts';
import { printable, printableLine } from './printable.ts';

export interface Reading {
  active: ReviewState[];
  /** The last entries that ended, so that finished work is not proposed again. */
  finished: Entry[];
  journal: Journal;
}

const JOURNAL_ROWS = { most: 50, width: 600 };

const byUrgency = (a: ReviewState, b: ReviewState) =>
  Number(b.overdue) - Number(a.overdue) || compareText(a.touched ?? '', b.touched ?? '');

const leftOutLine = (count: number) =>
  `${counted(count, 'active entry', 'active entries')} left out for the budget, and not read`;

/** The text of `tinjau read`, within a number of bytes, and the entries that it has in full. */
export function renderReading(
  { active, finished, journal }: Reading,
  bytes?: number,
): { text: string; shown: Entry[] } {
  const fitJournal = journalText(journal, JOURNAL_ROWS);
  const kept = byteLength(fitJournal((bytes ?? Infinity) * JOURNAL_SHARE));
  const forEntries = (bytes ?? Infinity) - kept;
  const budget = budgetOf(forEntries);
  const blocks = (bytes === undefined ? active : active.toSorted(byUrgency)).map((state) => ({
    ...state,
    text: entryBlock(state),
  }));
  const allFit = budgetOf(forEntries).take(blocks.map(({ text }) => text).join(''));
  const reserve = allFit ? 0 : byteLength(`${leftOutLine(active.length)}.\n\n`);
  const shown = new Set(blocks.filter(({ text }) => budget.take(text, reserve)));
  const leftOut = blocks.filter((block) => !shown.has(block)).map(({ entry }) => entry);

  const sections = [
    ...[...shown].map(({ text }) => text),
    active.length === 0 && budget.take('No active entries.\n\n') ? 'No active entries.\n\n' : '',
    leftOutSection(leftOut, budget),
    listSection('Finished lately, so not to be proposed again:', finished.toReversed().map(outcomeLine), budget),
    fitJournal(kept + budget.left()),
  ];
  return { text: sections.join('').replace(/\n$/, ''), shown: [...shown].map(({ entry }) => entry) };
}

function entryBlock({ entry, overdue, unread, touched }: ReviewState): string {
  const marks = [
    // A record's own text need not have the id by which it is cited.
    entry.record ? (entry.id ?? '') : '',
    `${entry.path}:${entry.line}`,
    overdue ? `OVERDUE: its review month, ${entry.review ?? ''}, is over` : '',
    unread ? `UNREAD: no recorded read since ${touched ?? ''}` : '',
  ];
  return `${printable(entry.text)}\n(${printableLine(marks.filter(Boolean).join('; '))})\n\n`;
}

function leftOutSection(entries: Entry[], budget: Budget): string {
  const line = leftOutLine(entries.length);
  if (entries.length === 0 || !budget.take(`${line}.\n\n`)) return '';
  const names: string[] = [];
  for (const name of entries.map((entry) => printableLine(displayName(entry)))) {
    if (!budget.take(`, ${name}`, byteLength(', …'))) break;
    names.push(name);
  }
  const rest = names.length > 0 && names.length < entries.length && budget.take(', …') ? ', …' : '';
  return `${line}${names.length > 0 ? `: ${names.join(', ')}${rest}` : ''}.\n\n`;
}

const outcomeLine = (entry: Entry) => {
  const outcome = entry.status === 'active' ? 'archived' : statusText(entry);
  return `${[entry.id, shorten(entry.title, 120)].filter(Boolean).join(' ')}: ${outcome}`;
};

/** A title with as many of the rows as fit, and nothing where none does. */
export function listSection(title: string, rows: string[], budget: Budget): string {
  let text = '';
  for (const row of rows) {
    const line = `${text ? '' : `${title}\n`}- ${printableLine(row)}\n`;
    if (!budget.take(text ? line : `${line}\n`)) break;
    text += line;
  }
  return text && `${text}\n`;
}
