import type { Hunk } from '../../markdown/changes.ts';
import { inProse, samePart, type Difference } from '../../decisions/difference.ts';
import { hasEnded, partOffset, type Entry, type Part } from '../../decisions/entry.ts';

/** A record's parts are always its title, its front matter and its body. */
export function recordDifference(before: Entry, after: Entry): Difference | null {
  if (before.parts === after.parts) return null;
  const changed = before.parts
    .filter(({ name }) => name !== 'status')
    .flatMap((part, n): [Part, Part][] => {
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
