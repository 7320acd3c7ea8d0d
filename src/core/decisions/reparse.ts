import { isUnreadable } from '../files.ts';
import { sharedEnds } from '../text.ts';
import type { Entry, Log } from './entry.ts';
import { startsWithDate } from '../formats/fields/heading.ts';
import { parseLog, placeEntry, type EntryCache } from '../formats/fields/parse-log.ts';

// Two versions of a long log differ in an entry or two, and a history has a thousand versions. So the entries that
// stand unchanged between their like are cut out, the rest is parsed, and they are put back. A property test holds
// this to the whole parse.

/** Link definitions reach across the whole file, and lines are counted here by `\n`. */
const needsWhole = (text: string) => text.includes(']:') || (text.includes('\r') && /\r(?!\n)/.test(text));
const ONLY_A_GAP = /^[\s*_-]*$/;

/** Entries that are cut out together, after one that stays. */
interface Cut {
  above: Entry;
  entries: Entry[];
  /** Their place in the later text, and the lines that they take with their gaps. */
  start: number;
  end: number;
  lines: number;
}

/** A later version of a log, read with the help of an earlier one. Null where it must be parsed whole. */
export function reparseLog(earlier: { text: string; log: Log }, text: string, cache: EntryCache): Log | null {
  const { log } = earlier;
  if (needsWhole(text) || needsWhole(earlier.text)) return null;
  const cuts = findCuts(earlier, text);
  if (cuts.length === 0) return null;
  const kept = cuts.map(({ start }, n) => text.slice(cuts[n - 1]?.end ?? 0, start));
  const { path, style, order, archived } = log;
  const rest = kept.join('') + text.slice(cuts.at(-1)?.end);
  const parsed = parseLog({ path, text: rest }, { style, order, archived }, cache);
  if (isUnreadable(parsed) || parsed.problems.length > 0) return null;

  const entries: Entry[] = [];
  const add = (entry: Entry, shift: number) => entries.push(shift === 0 ? entry : moved(entry, parsed, shift));
  let [next, shift, cutLine] = [0, 0, lineStarts(kept[0] ?? '').length];
  for (const entry of parsed.entries) {
    add(entry, shift);
    const cut = cuts[next];
    if (!cut || entry.line + (cut.entries[0]?.line ?? 0) - cut.above.line !== cutLine) continue;
    // The change may have given these lines another meaning, as a fence or a new group heading does.
    if (entry.text !== cut.above.text || entry.group !== cut.above.group) return null;
    for (const old of cut.entries) add(old, entry.line + shift - cut.above.line);
    [next, shift] = [next + 1, shift + cut.lines];
    cutLine += lineStarts(kept[next] ?? '').length - 1;
  }
  return next === cuts.length ? { ...parsed, entries } : null;
}

function moved(entry: Entry, log: Log, shift: number): Entry {
  const placed = placeEntry(entry, log, entry.line + shift, entry.endLine + shift);
  if (entry.group !== undefined) placed.group = entry.group;
  return placed;
}

function findCuts({ text: old, log: { entries } }: { text: string; log: Log }, text: string): Cut[] {
  const { prefix, suffix } = sharedEnds(old, text);
  const starts = lineStarts(old);
  const offsetOf = (line: number) => starts[line - 1] ?? old.length;
  if (/^\uFEFF?---/.test(text) && prefix < offsetOf(entries[0]?.line ?? 0)) return [];

  const marksOf = (entry: Entry) => entry.text.slice(0, entry.text.indexOf(' '));
  const follows = (entry: Entry, above: Entry) =>
    entry.text.startsWith('#') &&
    marksOf(entry) === marksOf(above) &&
    startsWithDate(entry.heading) &&
    ONLY_A_GAP.test(old.slice(offsetOf(above.endLine + 1), offsetOf(entry.line)));
  const followers = entries.map((entry, n) => n > 0 && follows(entry, entries[n - 1] ?? entry));
  const cuts: Cut[] = [];
  entries.forEach((entry, n) => {
    const [above, below] = [entries[n - 1], entries[n + 1]];
    if (!above || !below || !followers[n] || !followers[n + 1]) return;
    const inPrefix = offsetOf(below.endLine + 1) < prefix;
    if (!inPrefix && offsetOf(above.line) <= old.length - suffix) return;
    const grown = inPrefix ? 0 : text.length - old.length;
    const [start, end] = [offsetOf(entry.line) + grown, offsetOf(below.line) + grown];
    let cut = cuts.at(-1);
    if (cut?.entries.at(-1) !== above) cuts.push((cut = { above, entries: [], start, end, lines: 0 }));
    cut.entries.push(entry);
    cut.end = end;
    cut.lines += below.line - entry.line;
  });
  return cuts;
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}
