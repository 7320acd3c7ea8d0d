import { findDate } from '../../text/dates.ts';
import { inCaseOf } from '../../logs/style.ts';
import type { Badge } from './badge.ts';
import type { Reading } from './frozen.ts';
import { lineAt, spanOf, withoutComments, type Outline, type Span } from './outline.ts';
import { isTicked, type StatusPlace } from './current-status.ts';
import { statedText } from './status-places.ts';

// How a status changes in each way of stating one: a word, a badge, a list to choose from, or a history.

export type Replacement = Span & { text: string };

export function restated(outline: Outline, place: StatusPlace, word: string, today: string): Replacement {
  const { text } = outline;
  const { word: old, deciding, badge } = place;
  const [was, rest] = [text.slice(old.start, old.end), text.slice(old.end, deciding.to)];
  const now = inCaseOf(was, word);
  if (badge) return withBadgeWord(text, badge, now);
  const listed = picked(text, place, word) ?? addedStep(outline, place, now, today);
  if (listed) return listed;
  // In "Accepted on 3 May by the board", the rest is true of the old status only.
  const saysMore = old.date !== undefined || /[\p{L}\p{N}]/u.test(withoutComments(rest).split(/\n| #/)[0] ?? '');
  return {
    from: old.start,
    to: old.end,
    text: saysMore && old.meaning ? `${now}, formerly ${was.toLowerCase()}` : now,
  };
}

/** Gives a badge, a list or a history the status that another version of the record has. */
export function takenOver(outline: Outline, place: StatusPlace, other: Reading): Replacement | undefined {
  const [theirs, theirText] = [other.places[0], other.outline.text];
  const theirBadge = other.places.find(({ badge }) => badge)?.badge;
  if (!theirs) return undefined;
  const word = theirText.slice(theirs.word.start, theirs.word.end);
  if (place.badge && theirBadge) return { ...place.badge, text: theirText.slice(theirBadge.from, theirBadge.to) };
  if (place.badge) return withBadgeWord(outline.text, place.badge, word);
  return droppedStep(outline, place, statedText(theirText, theirs)) ?? picked(outline.text, place, word);
}

/** Grey, since the colour of the old status would still be read as that status. */
function withBadgeWord(text: string, { alt, value, to }: Badge, word: string): Replacement {
  const words = text.slice(alt.from, alt.to);
  const [label = ''] = /^\W*status\W*/i.exec(words) ?? [];
  const described = label === words ? words : label + inCaseOf(words.slice(label.length), word.toLowerCase());
  return {
    from: alt.from,
    to,
    text: `${described}${text.slice(alt.to, value.from)}${word.replace(' ', '_')}-lightgrey`,
  };
}

/** Where the record lists the statuses to choose from, the tick or the bold type moves. */
function picked(text: string, { statements, word: old }: StatusPlace, word: string): Replacement | undefined {
  const choice = statements
    .flatMap(({ phrase }) => phrase.words)
    .find(({ start, end }) => start !== old.start && text.slice(start, end).toLowerCase() === word.toLowerCase());
  if (!choice) return undefined;
  const box = (start: number, mark: RegExp) => {
    const found = /\[(.)\] [*_]{0,2}$/.exec(text.slice(Math.max(start - 6, 0), start));
    return found && mark.test(found[1] ?? '') ? start - found[0].length + 1 : undefined;
  };
  const [tick, empty] = [box(old.start, /x/i), box(choice.start, / /)];
  if (tick !== undefined && empty !== undefined)
    return both(text, { from: tick, to: tick + 1, text: ' ' }, { from: empty, to: empty + 1, text: text.charAt(tick) });
  const bold = /^(?:\*\*|__)$/.exec(text.slice(old.start - 2, old.start))?.[0];
  if (!bold || !text.startsWith(bold, old.end) || old.date || /[*_~]/.test(text.charAt(choice.end))) return undefined;
  return both(
    text,
    { from: old.start - 2, to: old.end + 2, text: text.slice(old.start, old.end) },
    { from: choice.start, to: choice.end, text: bold + text.slice(choice.start, choice.end) + bold },
  );
}

function both(text: string, one: Replacement, other: Replacement): Replacement {
  const [first, last] = one.from < other.from ? [one, other] : [other, one];
  return { from: first.from, to: last.to, text: first.text + text.slice(first.to, last.from) + last.text };
}

/** A step of a dated history or a checklist stays true, so the new status is a step of its own. */
function addedStep(outline: Outline, place: StatusPlace, word: string, today: string): Replacement | undefined {
  const { text } = outline;
  const { word: old, deciding, statements } = place;
  const line = lineSpan(outline, old.start);
  const lead = text.slice(line.from, old.start);
  const isDated = !!old.date && lead.includes(old.date);
  if (/^\s*[-*+] /.test(lead) && (isDated || isTicked(text, deciding))) {
    const marks = /^[*_]+/.exec(text.slice(old.end, deciding.to))?.[0] ?? '';
    const step = (old.date ? lead.replace(old.date, today) : lead) + word + marks;
    return { from: deciding.to, to: deciding.to, text: `\n${step}` };
  }
  if (!old.date || !/^\s*\|/.test(lead) || statements.length < 2) return undefined;
  const row = text.slice(line.from, line.to).replace(/(?<=\|)(?:\\\||[^|])+(?=\|)/g, (cell, at: number) => {
    const isStatus = at <= lead.length && lead.length < at + cell.length;
    return ` ${isStatus ? word : findDate(cell) === old.date ? today : ''}`.padEnd(cell.length - 1) + ' ';
  });
  const isNewestFirst = deciding === statements[0];
  return isNewestFirst ? { ...line, to: line.from, text: `${row}\n` } : { ...line, from: line.to, text: `\n${row}` };
}

/** A history that goes back to the step before only loses its last one. */
function droppedStep(outline: Outline, place: StatusPlace, status: string): Replacement | undefined {
  const { statements, deciding } = place;
  const at = statements.indexOf(deciding);
  const line = lineSpan(outline, deciding.from);
  const isRow = /^\s*\|/.test(outline.text.slice(line.from, deciding.from));
  const previous = statements[isRow && at === 0 ? 1 : at - 1];
  if (!previous || statedText(outline.text, { ...place, deciding: previous }) !== status) return undefined;
  return isRow ? { from: line.from - 1, to: line.to, text: '' } : { from: previous.to, to: deciding.to, text: '' };
}

function lineSpan(outline: Outline, offset: number): Span {
  const line = lineAt(outline, offset);
  return spanOf(outline, { start: line, end: line + 1 });
}
