import { scanMarkdown, type Scan } from '../../markdown/scan.ts';
import { editLines, type LineEdit } from '../../text/strings.ts';
import type { Entry } from '../../logs/entry.ts';
import { linkDefinitions } from '../../logs/links.ts';

/** An entry that a log is to hold: one that it has, perhaps with new text, or one to insert. */
export interface DraftEntry {
  text: string;
  existing?: Entry;
  /** The reference links that the text needs defined. */
  links?: Map<string, string>;
}

/** The file with exactly the wanted entries, and all else as it was. Those that stay must keep their order. */
export function editLog(text: string, existing: Entry[], wanted: DraftEntry[]): string {
  const scan = scanMarkdown(text);
  const edits = existing.length > 0 ? replaceEntries(scan, existing, wanted) : firstEntries(scan, wanted);
  return withDefinitions(editLines(text, edits), wanted);
}

const linesOf = (entries: DraftEntry[], gap: string[]) =>
  entries.flatMap(({ text }, n) => [...(n > 0 ? gap : []), ...text.split('\n')]);

function firstEntries({ lines, kinds }: Scan, wanted: DraftEntry[]): LineEdit[] {
  if (wanted.length === 0) return [];
  const start = kinds.findLastIndex((kind) => kind !== 'blank') + 1;
  return [{ start, end: lines.length, lines: [...(start > 0 ? [''] : []), ...linesOf(wanted, [''])] }];
}

function replaceEntries(scan: Scan, existing: Entry[], wanted: DraftEntry[]): LineEdit[] {
  const [gap, replacements] = [gapBetween(scan, existing), replacementsOf(existing, wanted)];
  const edits: LineEdit[] = [];
  for (const entry of existing) {
    const [first, ...rest] = replacements.get(entry) ?? [];
    const [start, end] = [entry.line - 1, entry.endLine];
    if (!first) remove(scan, start, end, edits);
    else if (first.existing !== entry || first.text !== entry.text)
      edits.push({ start, end, lines: linesOf([first, ...rest], gap) });
    else if (rest.length > 0) edits.push({ start: end, end, lines: [...gap, ...linesOf(rest, gap)] });
  }
  return edits;
}

/** A blank line, or a horizontal rule where the log has one between its first two entries. */
function gapBetween({ lines, kinds }: Scan, [first, second]: Entry[]): string[] {
  const index = first ? kinds.indexOf('rule', first.endLine) : -1;
  return second && index >= 0 && index < second.line - 1 ? ['', lines[index] ?? '', ''] : [''];
}

/** What is to stand on the lines of each existing entry: itself if it stays, and the new entries beside it. */
function replacementsOf(existing: Entry[], wanted: DraftEntry[]): Map<Entry | undefined, DraftEntry[]> {
  const [first, last] = [existing[0], existing.at(-1)];
  const lastStaying = wanted.findLastIndex((entry) => entry.existing);
  const replacements = new Map<Entry | undefined, DraftEntry[]>();
  let place = first;
  wanted.forEach((entry, n) => {
    // A new entry follows the one before it. Appended ones stay at the bottom, even where the last old one leaves.
    place = entry.existing ?? (lastStaying >= 0 && n > lastStaying ? last : place);
    const beside = replacements.get(place);
    if (beside) beside.push(entry);
    else replacements.set(place, [entry]);
  });
  return replacements;
}

/** Takes lines out with the gap below them, or at the end of the file with the gap above. Neighbours go as one. */
function remove({ kinds }: Scan, start: number, end: number, edits: LineEdit[]): void {
  const isGap = (index: number) => kinds[index] === 'blank' || kinds[index] === 'rule';
  const previous = edits.at(-1);
  const joinsPrevious = previous?.lines.length === 0 && previous.end === start;
  const edit: LineEdit = joinsPrevious ? Object.assign(previous, { end }) : { start, end, lines: [] };
  while (isGap(edit.end)) edit.end += 1;
  if (edit.end >= kinds.length) while (isGap(edit.start - 1)) edit.start -= 1;
  if (!joinsPrevious) edits.push(edit);
}

function withDefinitions(text: string, entries: DraftEntry[]): string {
  const needed = new Map(entries.flatMap(({ links }) => [...(links ?? [])]));
  if (needed.size === 0) return text;
  const scan = scanMarkdown(text);
  const defined = linkDefinitions(scan);
  const lines = [...needed].filter(([label]) => !defined.has(label)).map(([label, target]) => `[${label}]: ${target}`);
  return lines.length > 0
    ? editLines(text, [{ start: scan.lines.length, end: scan.lines.length, lines: ['', ...lines] }])
    : text;
}
