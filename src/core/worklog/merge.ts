import { withFirstSides } from '../markdown/conflicts.ts';
import { otherSide, type Side, type Sides } from '../files/sides.ts';
import { editLines, oneLine, splitLines, type LineEdit } from '../text/strings.ts';
import { matchSteps } from './compare.ts';
import { appendBlock, parseWorklog } from './parse.ts';
import type { Step } from './tasks.ts';

const linesOf = ({ line, body }: Step, lines: string[]) => [lines[line - 1] ?? '', ...(body ? body.split('\n') : [])];
const isAfter = (a: Step, b: Step) => Date.parse(a.time) > Date.parse(b.time);

/**
 * The target side's worklog or notes file with the other's new entries put in by their times, so that the latest
 * counts. Null where the other side did more than add entries.
 */
export function mergeWorklog(texts: Sides<string>, target: Side): string | null {
  const [text, otherText] = [texts[target], texts[otherSide(target)]];
  const [old, steps, others] = [parseWorklog(texts.ancestor), parseWorklog(text), parseWorklog(otherText)];
  const inherited = new Set(matchSteps(old, others).values());
  const openings = [texts.ancestor, text].map((one) => oneLine(openingOf(one)));
  if (inherited.size < old.length || !openings.includes(oneLine(openingOf(otherText)))) return null;

  const shared = matchSteps(others, steps);
  const lines = splitLines(text);
  const otherLines = splitLines(otherText);
  const inserted = new Map<number, string[]>();
  let place = 0;
  for (const step of others) {
    const twin = shared.get(step);
    if (twin) place = Math.max(place, steps.indexOf(twin) + 1);
    if (twin || inherited.has(step)) continue;
    // A complete stays straight after its close, and one is enough.
    if (step.kind === 'complete' && steps[place]?.kind === 'complete') continue;
    const goesFirst = (own: Step | undefined) =>
      own && (own.kind === 'complete' || (place === 0 && own.kind === 'start') || !isAfter(own, step));
    while (step.kind !== 'complete' && goesFirst(steps[place])) place += 1;
    inserted.set(place, [...(inserted.get(place) ?? []), '', ...linesOf(step, otherLines)]);
  }
  const edits = [...inserted].map(([index, block]): LineEdit => {
    // Above the blank lines that end the entry before.
    const start = lines.slice(0, (steps[index]?.line ?? Infinity) - 1).findLastIndex((line) => line.trim()) + 1;
    return { start, end: start, lines: block };
  });
  return editLines(text, edits);
}

/** The merged file, and below it what the work tree's has beyond both sides, such as the failure of the merge. */
export function withEntriesSince(
  merged: string | undefined,
  onDisk: string,
  { ours = '', theirs = '' }: Sides<string | undefined>,
): string | undefined {
  const written = withFirstSides(onDisk);
  // Entries of one second share a heading, so each is told by its words, and accounts for one only.
  const beyond = (steps: Step[], known: Step[]) => {
    const matched = matchSteps(steps, known);
    return steps.filter((step) => !matched.has(step));
  };
  const kept = parseWorklog(withFirstSides(merged ?? ''));
  const replaced = [ours, theirs].flatMap((text) => beyond(parseWorklog(text), kept));
  const since = beyond(parseWorklog(written), [...kept, ...replaced]);
  if (merged === undefined) return since.length > 0 ? onDisk : undefined;
  const lines = splitLines(written);
  return since.reduce((text, step) => appendBlock(text, linesOf(step, lines).join('\n')), merged);
}

/** The file up to its first entry. */
export const openingOf = (text: string): string =>
  splitLines(text)
    .slice(0, (parseWorklog(text)[0]?.line ?? Infinity) - 1)
    .join('\n');
