import { sameWords } from '../markdown/words.ts';
import { oneLine } from '../text.ts';
import { recordDifference } from '../formats/adr/compare.ts';
import { firstChangedLine, inProse, samePart, type Difference } from './difference.ts';
import type { Entry, Part } from './entry.ts';
import { idKey } from './ids.ts';
import { bareValue } from '../formats/fields/parse-entry.ts';
import { parseStatus, STATUS_FIELD } from './vocabulary.ts';

/** All but the status. A second status line that is prose, and no status, stays frozen. */
function frozenParts(entry: Entry, withId: boolean): Part[] {
  const status = entry.parts.findLast((part) => part.name === 'status');
  return entry.parts.filter((part) => {
    if (part.name === 'status') return part !== status && !parseStatus(bareValue(part));
    return withId || part.name !== 'id';
  });
}

const labelled = (part: Part | undefined) => (part?.word ? `${part.word}: ${part.text.trim()}` : (part?.text ?? ''));

export function firstDifference(before: Entry, after: Entry, { skipHeading = false } = {}): Difference | null {
  if (before.record && after.record) return before.parts === after.parts ? null : recordDifference(before, after);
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

const sameId = (a: Part, b: Part) => (idKey(bareValue(a)) ? bareValue(a) === bareValue(b) : samePart(a, b));

export const sameEntryWords = (before: Entry, after: Entry): boolean => firstDifference(before, after) === null;

export const sameStatus = (a: Entry, b: Entry): boolean =>
  a.status === b.status && idKey(a.supersededBy ?? '') === idKey(b.supersededBy ?? '');

/** Whether two versions differ in nothing but where their lines break and what their status is. */
export function onlyRewrapped(before: Entry, after: Entry): boolean {
  const flat = (entry: Entry) => oneLine(entry.text.replace(STATUS_FIELD, ''));
  return flat(before) === flat(after);
}
