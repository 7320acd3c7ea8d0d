import { excerptEdit } from '../excerpt.ts';
import { changedHunks, type Hunk } from '../markdown/changes.ts';
import { withoutLineBreak } from '../markdown/escapes.ts';
import { sameWords } from '../markdown/words.ts';
import { oneLine } from '../text.ts';
import { hasEnded, partOffset, type Entry, type Part } from './entry.ts';
import { idKey } from './ids.ts';
import { bareValue } from './parse-entry.ts';
import { parseStatus, STATUS_FIELD } from './vocabulary.ts';

/** Where two versions of an entry first differ in their words. A side is empty where it lacks the part. */
export interface Difference {
  before: string;
  after: string;
  /** Lines below the heading of the later version. */
  offset: number;
}

/** All but the status. A second status line that is prose, and no status, stays frozen. */
function frozenParts(entry: Entry, withId: boolean): Part[] {
  const status = entry.parts.findLast((part) => part.name === 'status');
  return entry.parts.filter((part) => {
    if (part.name === 'status') return part !== status && !parseStatus(bareValue(part));
    return withId || part.name !== 'id';
  });
}

const labelled = (part: Part | undefined) => (part?.word ? `${part.word}: ${part.text.trim()}` : (part?.text ?? ''));

/** With a word in front, a value that starts with `+` or `#` is not taken for a bullet or a heading. */
const asMarkdown = (part: Part) =>
  part.name === 'note' ? part.text : `${part.word || part.name}: ${withoutLineBreak(part.text)}`;

const samePart = (a: Part, b: Part) =>
  a.word === b.word && (a.text === b.text || sameWords(asMarkdown(a), asMarkdown(b)));

export function firstDifference(before: Entry, after: Entry, { skipHeading = false } = {}): Difference | null {
  if (before.record && after.record) return before.parts === after.parts ? null : inRecord(before, after);
  if (before.text !== after.text) {
    const withId = before.key !== null && before.key === after.key;
    const [old, now] = [frozenParts(before, withId), frozenParts(after, withId)];
    for (let n = skipHeading ? 1 : 0; n < Math.max(old.length, now.length); n += 1) {
      const [a, b] = [old[n], now[n]];
      if (a && b && (a.name === 'id' && b.name === 'id' ? sameId(a, b) : samePart(a, b))) continue;
      if (a?.name === 'note' && b?.name === 'note') {
        const difference = inProse([[a, b]]);
        if (difference) return difference;
        continue;
      }
      const added = !a || (now.length > old.length && a.word !== b?.word);
      const removed = !b || (now.length < old.length && a?.word !== b.word);
      const offset = b ? b.offset + (a && a.word === b.word ? firstChangedLine(a.text, b.text) : 0) : 0;
      return { before: added ? '' : labelled(a), after: removed ? '' : labelled(b), offset };
    }
  }
  // In a free log, the date may be the heading of a group.
  if (after.style === 'free' && !skipHeading && before.date && after.date && before.date !== after.date)
    return { before: before.date, after: after.date, offset: 0 };
  for (const [label, target] of before.links ?? []) {
    const now = after.links?.get(label);
    if (now === target || (now && label.startsWith('^') && sameWords(target, now))) continue;
    return { before: `[${label}]: ${target}`, after: now ? `[${label}]: ${now}` : '', offset: 0 };
  }
  return null;
}

/** A long text may be edited in many places. The difference starts at the first, and quotes them all. */
function inProse(pairs: [Part, Part][], isAllowed: (hunk: Hunk) => boolean = () => false): Difference | null {
  const hunks = pairs
    .flatMap(([a, b]) => changedHunks(a.text, b.text).map((hunk) => ({ ...hunk, line: b.offset + hunk.line })))
    .filter((hunk) => !isAllowed(hunk));
  const [first] = hunks.sort((a, b) => a.line - b.line);
  if (!first) return null;
  const edits = hunks.length > 1 ? hunks.map(({ before, after }) => excerptEdit(before, after)) : hunks;
  const side = (name: 'before' | 'after') =>
    edits
      .flatMap((edit) => edit[name] || [])
      .join(' … ')
      .replace(/…(?: …)+/g, '…');
  return {
    before: side('before'),
    after: side('after'),
    offset: first.line + firstChangedLine(first.before, first.after),
  };
}

/** A record's parts are always its title, its front matter and its body. */
function inRecord(before: Entry, after: Entry): Difference | null {
  const changed = frozenParts(before, false).flatMap((part, n): [Part, Part][] => {
    const now = after.parts[n];
    return now && !samePart(part, now) ? [[part, now]] : [];
  });
  // The change that ends a record may say why, under its status.
  const ends = hasEnded(after) && before.status !== after.status;
  const isReason = (hunk: Hunk) =>
    ends &&
    hunk.before === '' &&
    !/^\s{0,3}#/m.test(hunk.after) &&
    (after.record?.statusParagraphs.includes(hunk.line) ?? false);
  // The number may leave the title, or follow the file's.
  const number = after.record?.numberInTitle ?? null;
  const misnumbered =
    number !== null && number !== before.record?.numberInTitle && number !== Number(after.record?.digits);
  return (
    inProse(changed, isReason) ??
    (misnumbered ? { before: before.heading, after: after.heading, offset: partOffset(after, 'heading') } : null)
  );
}

const sameId = (a: Part, b: Part) => (idKey(bareValue(a)) ? bareValue(a) === bareValue(b) : samePart(a, b));

export const sameEntryWords = (before: Entry, after: Entry): boolean => firstDifference(before, after) === null;

export const sameStatus = (a: Entry, b: Entry): boolean =>
  a.status === b.status && idKey(a.supersededBy ?? '') === idKey(b.supersededBy ?? '');

/** Whether two versions differ in nothing but where their lines break and what their status is. */
export function onlyRewrapped(before: Entry, after: Entry): boolean {
  const flat = (entry: Entry) => oneLine(entry.text.replace(STATUS_FIELD, ''));
  return flat(before) === flat(after);
}

function firstChangedLine(before: string, after: string): number {
  const letters = (text: string) => text.normalize('NFC').replace(/[\s*_\\+-]/g, '');
  const old = letters(before);
  let matched = 0;
  const changed = after.split('\n').findIndex((line) => {
    const own = letters(line);
    matched += own.length;
    return !old.startsWith(own, matched - own.length);
  });
  return Math.max(changed, 0);
}
