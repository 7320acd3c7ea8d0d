import { blocksOf, type Block } from '../markdown/blocks.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { sameWords } from '../markdown/words.ts';
import { oneLine } from '../text.ts';
import { partOffset, type Entry, type Part } from './entry.ts';
import { idKey } from './ids.ts';
import { bareValue } from './parse-entry.ts';
import { parseStatus } from './vocabulary.ts';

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
const asMarkdown = (part: Part) => (part.name === 'note' ? part.text : `${part.word || part.name}: ${part.text}`);

const samePart = (a: Part, b: Part) =>
  a.word === b.word && (a.text === b.text || sameWords(asMarkdown(a), asMarkdown(b)));

export function firstDifference(before: Entry, after: Entry, { skipHeading = false } = {}): Difference | null {
  if (before.text !== after.text) {
    const withId = before.key !== null && before.key === after.key;
    const [old, now] = [frozenParts(before, withId), frozenParts(after, withId)];
    for (let n = skipHeading ? 1 : 0; n < Math.max(old.length, now.length); n += 1) {
      const [a, b] = [old[n], now[n]];
      if (a && b && (a.name === 'id' && b.name === 'id' ? sameId(a, b) : samePart(a, b))) continue;
      if (a?.name === 'note' && b?.name === 'note') {
        const difference = changedBlocks(a, b);
        if (difference) return difference;
        continue;
      }
      const added = !a || (now.length > old.length && a.word !== b?.word);
      const removed = !b || (now.length < old.length && a?.word !== b.word);
      const offset = b ? b.offset + (a && a.word === b.word ? firstChangedLine(a.text, b.text) : 0) : 0;
      return { before: added ? '' : labelled(a), after: removed ? '' : labelled(b), offset };
    }
  }
  // A record's number may leave its title, or follow the file's.
  const number = after.record?.numberInTitle ?? null;
  if (number !== null && number !== before.record?.numberInTitle && number !== Number(after.record?.digits))
    return { before: before.heading, after: after.heading, offset: partOffset(after, 'heading') };
  for (const [label, target] of before.links ?? []) {
    const now = after.links?.get(label);
    if (now !== target) return { before: `[${label}]: ${target}`, after: now ? `[${label}]: ${now}` : '', offset: 0 };
  }
  return null;
}

/** Narrows a long text to the paragraphs that differ, so that a formatter's work beside an edit is not shown for it. */
function changedBlocks(before: Part, after: Part): Difference | null {
  const [old, now] = [blocksOf(scanMarkdown(`\n${before.text}`)), blocksOf(scanMarkdown(`\n${after.text}`))];
  const same = (a?: Block, b?: Block) => a !== undefined && b !== undefined && sameWords(a.text, b.text);
  let [start, fromEnd] = [0, 0];
  while (same(old[start], now[start])) start += 1;
  if (start === old.length && start === now.length) return null;
  const left = Math.min(old.length, now.length) - start;
  while (fromEnd < left && same(old.at(-1 - fromEnd), now.at(-1 - fromEnd))) fromEnd += 1;
  const [was, is] = [old, now].map((blocks) =>
    blocks
      .slice(start, blocks.length - fromEnd)
      .map(({ text }) => text)
      .join('\n'),
  ) as [string, string];
  const line = ((now[start] ?? now.at(-1))?.start ?? 1) - 1;
  return {
    before: was,
    after: is,
    offset: after.offset + line + firstChangedLine(was, is.slice(0, now[start]?.text.length)),
  };
}

const sameId = (a: Part, b: Part) => (idKey(bareValue(a)) ? bareValue(a) === bareValue(b) : samePart(a, b));

export const sameEntryWords = (before: Entry, after: Entry): boolean => firstDifference(before, after) === null;

export const sameStatus = (a: Entry, b: Entry): boolean =>
  a.status === b.status && idKey(a.supersededBy ?? '') === idKey(b.supersededBy ?? '');

/** Whether two versions differ in nothing but where their lines break and what their status is. */
export function onlyRewrapped(before: Entry, after: Entry): boolean {
  const flat = (entry: Entry) => oneLine(entry.text.replace(/status\W{1,4}\w+/i, ''));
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
