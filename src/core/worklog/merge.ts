import { otherSide, type Side, type Sides } from '../sides.ts';
import { editLines, oneLine, splitLines, type LineEdit } from '../text.ts';
import { headingOf, matchSteps } from './compare.ts';
import { appendBlock, parseWorklog } from './parse.ts';
import type { Step } from './tasks.ts';

const preamble = (text: string, [first]: Step[]) =>
  oneLine(
    splitLines(text)
      .slice(0, first && first.line - 1)
      .join(' '),
  );
const linesOf = ({ line, body }: Step, lines: string[]) => [lines[line - 1] ?? '', ...(body ? body.split('\n') : [])];
const isAfter = (a: Step, b: Step) => Date.parse(a.time) > Date.parse(b.time);

/**
 * The landed side's worklog with the other's new entries put in by their times, so that the latest work decides the
 * task's status. Null where the other side did more than add entries.
 */
export function mergeWorklog(texts: Sides<string>, landed: Side): string | null {
  const [text, otherText] = [texts[landed], texts[otherSide(landed)]];
  const [old, steps, others] = [parseWorklog(texts.ancestor), parseWorklog(text), parseWorklog(otherText)];
  const inherited = new Set(matchSteps(old, others).values());
  const opening = preamble(otherText, others);
  if (inherited.size < old.length || ![preamble(texts.ancestor, old), preamble(text, steps)].includes(opening))
    return null;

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
    const goesFirst = (own: Step | undefined) => own && (own.kind === 'complete' || place === 0 || !isAfter(own, step));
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

/** The merged worklog, and below it what the work tree's has beyond both sides, such as the failure of the merge. */
export function withEntriesSince(
  merged: string | undefined,
  onDisk: string,
  { ours, theirs }: Sides<string | undefined>,
): string | undefined {
  const known = new Set([ours, theirs].flatMap((text) => parseWorklog(text ?? '')).map(headingOf));
  const since = parseWorklog(onDisk).filter((step) => !known.has(headingOf(step)));
  if (merged === undefined) return since.length > 0 ? onDisk : undefined;
  const lines = splitLines(onDisk);
  return since.reduce((text, step) => appendBlock(text, linesOf(step, lines).join('\n')), merged);
}
