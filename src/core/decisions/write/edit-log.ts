import { scanMarkdown } from '../../markdown/scan.ts';
import { editLines, type LineEdit } from '../../text.ts';
import type { Entry } from '../entry.ts';
import { linkDefinitions } from '../links.ts';

/** An entry that a log is to hold: one that it has (`at`), perhaps with new text, or one to insert. */
export interface Slot {
  text: string;
  at?: Entry;
  /** The reference links that the text needs defined. */
  links?: Map<string, string>;
}

export const slotsOf = (entries: Entry[]): Slot[] => entries.map((at) => ({ at, text: at.text }));

/**
 * The file with exactly the given entries, and all else as it was. `present` are the entries that it has now;
 * those that stay must keep their order.
 */
export function editLog(text: string, present: Entry[], slots: Slot[]): string {
  const scan = scanMarkdown(text);
  const isGap = (index: number) => scan.kinds[index] === 'blank' || scan.kinds[index] === 'rule';
  const staying = new Set(slots.map(({ at }) => at));
  const [first, second] = present;
  const between = first && second ? scan.lines.slice(first.endLine, second.line - 1) : [];
  const separator = between
    .filter((line, n) => scan.kinds[(first?.endLine ?? 0) + n] === 'rule' && line.trim())
    .slice(0, 1);
  const gap = separator.length > 0 ? ['', ...separator, ''] : [''];
  const joined = (some: Slot[]) => some.flatMap((slot, n) => [...(n > 0 ? gap : []), ...slot.text.split('\n')]);

  // What is new goes after the entry before it, or else in the place of the file's first.
  const runs = new Map<Entry | undefined, Slot[]>([[undefined, []]]);
  let anchor: Entry | undefined;
  for (const slot of slots) {
    if (slot.at) runs.set((anchor = slot.at), [slot]);
    else runs.get(anchor)?.push(slot);
  }
  const leading = runs.get(undefined) ?? [];
  if (first && leading.length > 0) runs.set(first, [...leading, ...(runs.get(first) ?? [])]);
  // Entries appended to the log stay at its bottom, even where the last old one leaves.
  const last = present.at(-1);
  const lastRun = anchor && runs.get(anchor);
  if (last && lastRun && !staying.has(last) && lastRun.length > 1) runs.set(last, lastRun.splice(1));

  const edits: LineEdit[] = [];
  let contentEnd = scan.lines.length;
  while (contentEnd > 0 && scan.kinds[contentEnd - 1] === 'blank') contentEnd -= 1;
  for (const entry of present) {
    const run = runs.get(entry) ?? [];
    const [own] = run;
    const range = { start: entry.line - 1, end: entry.endLine };
    if (own?.at === entry && own.text === entry.text) {
      if (run.length > 1) edits.push({ start: range.end, end: range.end, lines: [...gap, ...joined(run.slice(1))] });
    } else if (own) {
      edits.push({ ...range, lines: joined(run) });
    } else {
      while (isGap(range.end)) range.end += 1;
      const previous = edits.at(-1);
      if (previous?.lines.length === 0 && previous.end === range.start) range.start = edits.pop()?.start ?? 0;
      // At the end of the file, the gap above goes too.
      if (range.end >= scan.lines.length) while (isGap(range.start - 1)) range.start -= 1;
      edits.push({ ...range, lines: [] });
    }
  }
  if (!first && leading.length > 0) {
    edits.push({
      start: contentEnd,
      end: scan.lines.length,
      lines: [...(contentEnd > 0 ? [''] : []), ...joined(leading)],
    });
  }
  return withDefinitions(editLines(text, edits), slots);
}

function withDefinitions(text: string, slots: Slot[]): string {
  const needed = new Map(slots.flatMap(({ links }) => [...(links ?? [])]));
  if (needed.size === 0) return text;
  const scan = scanMarkdown(text);
  const defined = linkDefinitions(scan);
  const lines = [...needed].filter(([label]) => !defined.has(label)).map(([label, target]) => `[${label}]: ${target}`);
  return lines.length > 0
    ? editLines(text, [{ start: scan.lines.length, end: scan.lines.length, lines: ['', ...lines] }])
    : text;
}
