import { isUnreadable } from '../../files/files.ts';
import { startsWithDate } from '../fields/heading.ts';
import { placeEntry, type EntryCache } from './parse.ts';
import { formatOf } from '../index.ts';
import { hasWrappers } from '../../markdown/wrappers.ts';
import { sharedEnds } from '../../text/strings.ts';
import type { Entry, Log } from '../../logs/entry.ts';

// Two versions of a long log differ in an entry or two, and a history has a thousand versions. So a later version is
// read in three steps: find the runs of entries that cannot have changed, parse the text without them, and put them
// back. A property test holds this to the whole parse.

interface Version {
  text: string;
  log: Log;
}

/** Entries in a row that the change did not touch, with an untouched one above and below. */
interface Run {
  /** It is parsed again, and shows whether the lines here still mean what they did. */
  above: Entry;
  entries: Entry[];
  /** Their offsets in the later text. */
  start: number;
  end: number;
  /** The lines that they take, with the gaps between them. */
  lineCount: number;
}

/** A later version of a log, read with the help of an earlier one. Null where it must be parsed whole. */
export function reparseLog(earlier: Version, text: string, cache: EntryCache): Log | null {
  if (needsWhole(text) || needsWhole(earlier.text) || hasFooter(earlier.log)) return null;
  const runs = untouchedRuns(earlier, text);
  if (runs.length === 0) return null;
  const pieces = [...runs, undefined].map((run, n) => text.slice(runs[n - 1]?.end ?? 0, run?.start));
  const { path, style, order, archived, living, unnamed, settings } = earlier.log;
  const kind = { style, order, archived, living, unnamed, settings };
  const rest = formatOf(earlier.log).parse({ path, text: pieces.join('') }, kind, cache);
  return isUnreadable(rest) || rest.problems.length > 0 || hasFooter(rest)
    ? null
    : withRuns({ ...rest, text }, runs, pieces);
}

/** Link definitions and HTML reach across the whole file, and lines are counted here by `\n`. */
const needsWhole = (text: string) =>
  text.includes(']:') || hasWrappers(text) || (text.includes('\r') && /\r(?!\n)/.test(text));
const hasFooter = ({ entries }: Log) => entries[0]?.footer !== undefined;

function untouchedRuns({ text: old, log: { entries } }: Version, text: string): Run[] {
  const { prefix, suffix } = sharedEnds(old, text);
  const starts = lineStarts(old);
  const offsetOf = (line: number) => starts[line - 1] ?? old.length;
  const frontMatterChanged = /^\uFEFF?---/.test(text) && prefix < offsetOf(entries[0]?.line ?? 0);
  if (frontMatterChanged) return [];

  const followsItsLike = entries.map((entry, n) => {
    const above = entries[n - 1];
    return !!above && isLike(entry, above) && isGap(old.slice(offsetOf(above.endLine + 1), offsetOf(entry.line)));
  });
  const runs: Run[] = [];
  entries.forEach((entry, n) => {
    const [above, below] = [entries[n - 1], entries[n + 1]];
    if (!above || !below || !followsItsLike[n] || !followsItsLike[n + 1]) return;
    const isBeforeChange = offsetOf(below.endLine + 1) < prefix;
    const isAfterChange = offsetOf(above.line) > old.length - suffix;
    if (!isBeforeChange && !isAfterChange) return;
    const shift = isBeforeChange ? 0 : text.length - old.length;
    let run = runs.at(-1);
    if (run?.entries.at(-1) !== above)
      runs.push((run = { above, entries: [], start: offsetOf(entry.line) + shift, end: 0, lineCount: 0 }));
    run.entries.push(entry);
    run.end = offsetOf(below.line) + shift;
    run.lineCount += below.line - entry.line;
  });
  return runs;
}

const isGap = (text: string) => /^[\s*_-]*$/.test(text);
const headingMarks = ({ text }: Entry) => text.slice(0, text.indexOf(' '));
/** A dated heading of the same level starts an entry whatever stands around it. */
const isLike = (entry: Entry, above: Entry) =>
  entry.text.startsWith('#') && headingMarks(entry) === headingMarks(above) && startsWithDate(entry.heading);

/** Puts each run back below its entry. `pieces` are the texts between the runs, which `rest` was parsed from. */
function withRuns(rest: Log, runs: Run[], pieces: string[]): Log | null {
  const entries: Entry[] = [];
  let [done, linesPutBack] = [0, 0];
  let nextCutLine = lineStarts(pieces[0] ?? '').length;
  for (const entry of rest.entries) {
    entries.push(movedDown(entry, linesPutBack, rest));
    const run = runs[done];
    const standsAboveRun = run && nextCutLine - entry.line === (run.entries[0]?.line ?? 0) - run.above.line;
    if (!standsAboveRun) continue;
    // The change may have given these lines another meaning, as a fence or a new group heading does.
    if (entry.text !== run.above.text || entry.group !== run.above.group) return null;
    for (const old of run.entries) entries.push(movedDown(old, entry.line + linesPutBack - run.above.line, rest));
    done += 1;
    linesPutBack += run.lineCount;
    nextCutLine += lineStarts(pieces[done] ?? '').length - 1;
  }
  return done === runs.length ? { ...rest, entries } : null;
}

function movedDown(entry: Entry, lines: number, log: Log): Entry {
  if (lines === 0) return entry;
  const moved = placeEntry(entry, log, entry.line + lines, entry.endLine + lines);
  if (entry.group !== undefined) moved.group = entry.group;
  return moved;
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}
