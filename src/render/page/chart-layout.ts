import type { Reading, TestReading, Verdict } from '../../core/conditions/verdict.ts';
import { daysBetween, periodFromKey } from '../../core/facts/period.ts';
import type { Say } from '../../core/messages/say.ts';

// x is a share of the chart's width, so that the chart fits any screen. y is in pixels.

export interface Point {
  period: string | null;
  test: TestReading;
  x: number;
  /** The stretch of the width that is this period's. */
  from: number;
  to: number;
  /** Null where it has no exact figure. */
  y: number | null;
  thresholdY: number | null;
  /** `met` is one of the periods that met the watch. In one that only `holds`, the run was too short, or is answered. */
  kind: 'met' | 'holds' | 'counted' | 'uncounted';
  /** A line may lead here from the point before. */
  follows: boolean;
  label: Label | null;
}

interface Label {
  text: string;
  y: number;
  anchor: 'start' | 'middle' | 'end';
}

export const HEIGHT = 136;
/** The labels of the highest and lowest figures need the room above and below. */
const [TOP, BOTTOM] = [34, 102];
/** A year of months, and the same month a year before. A long run takes more. */
const [USUAL_PERIODS, MOST_PERIODS, BESIDE_RUN] = [13, 36, 3];
const MOST_CHARTS = 3;
/** Labels are kept apart at the narrowest width that a chart has. */
const [NARROWEST, CHARACTER_WIDTH, LINE_HEIGHT] = [300, 7, 13];

const metPeriods = ({ state, run }: Verdict) => new Set(state === 'met' ? run.map(({ period }) => period) : []);

/** The newest periods, or else those around the run that met the watch. */
export function periodsToDraw(verdict: Verdict): Reading[] {
  const [{ history }, met] = [verdict, metPeriods(verdict)];
  const isMet = ({ period }: Reading) => met.has(period);
  const [first, last] = [history.findIndex(isMet), history.findLastIndex(isMet)];
  if (first < 0) return history.slice(-USUAL_PERIODS);
  const count = Math.min(MOST_PERIODS, Math.max(USUAL_PERIODS, last - first + 1 + BESIDE_RUN));
  const end = Math.min(history.length, Math.max(last + 1, first - BESIDE_RUN + count));
  const reachesNewest = history.length - count <= first;
  return reachesNewest ? history.slice(-count) : history.slice(Math.max(0, end - count), end);
}

/** The places of the tests that met the watch, or else of all that have figures. */
export function testsToDraw({ state, run, metBy, history }: Verdict): number[] {
  const having = (readings: Reading[], holds: (test: TestReading) => boolean) =>
    new Set(readings.flatMap(({ tests }) => tests.flatMap((test, n) => (test.subject && holds(test) ? n : []))));
  const meeting = having(state === 'met' ? run : [], ({ holds }) => holds === true);
  const places = [...(meeting.size > 0 ? meeting : having(history, ({ shown }) => shown !== null))];
  return places.sort((a, b) => +(b === metBy?.test) - +(a === metBy?.test) || a - b).slice(0, MOST_CHARTS);
}

/** What was divided by 0 lies past every other figure. */
function valueOf({ value, shown }: TestReading): number | null {
  if (shown?.id !== 'condition.infinite') return value;
  return shown.values?.isNegative ? -Infinity : Infinity;
}

/** Two figures that could not be compared, such as in two currencies, share no scale. */
const thresholdOf = ({ value, threshold, holds }: TestReading) => (value !== null && holds === null ? null : threshold);

function scaleOf(tests: TestReading[]): (value: number | null) => number | null {
  const all = tests.flatMap((test) => [valueOf(test) ?? [], thresholdOf(test) ?? []].flat());
  const finite = all.filter(Number.isFinite);
  const [least, most] = [Math.min(...finite), Math.max(...finite)];
  const top = all.includes(Infinity) ? TOP + LINE_HEIGHT : TOP;
  const bottom = all.includes(-Infinity) ? BOTTOM - LINE_HEIGHT : BOTTOM;
  return (value) => {
    if (value === null) return null;
    if (!Number.isFinite(value)) return value > 0 ? TOP - LINE_HEIGHT : BOTTOM + LINE_HEIGHT;
    return Math.round(bottom - (bottom - top) * (most === least ? 0.5 : (value - least) / (most - least)));
  };
}

/** One test through the periods. They are spaced by the calendar, so that a missing one leaves a gap. */
export function pointsOf(verdict: Verdict, readings: Reading[], place: number, say: Say): Point[] {
  const rows = readings.flatMap(({ period, holds, tests: { [place]: test } }) =>
    test ? { period, holds, test, days: periodFromKey(period ?? '') } : [],
  );
  const yOf = scaleOf(rows.map(({ test }) => test));
  const [start = ''] = rows.flatMap(({ days }) => days?.start ?? []).sort();
  const span = daysBetween(start, rows.at(-1)?.days?.end ?? '') + 1;
  const [met, counted] = [metPeriods(verdict), new Set(verdict.readings.map(({ period }) => period))];

  const points = rows.map(({ period, holds, test, days }, n): Point => {
    const before = rows[n - 1];
    const [from, to] = days
      ? [daysBetween(start, days.start) / span, (daysBetween(start, days.end) + 1) / span]
      : [0, 1];
    const isAdjacent = daysBetween(before?.days?.end ?? '', days?.start ?? '') === 1;
    const holding = holds && test.holds ? (met.has(period) ? 'met' : 'holds') : null;
    return {
      ...{ period, test, from, to, x: (from + to) / 2 },
      y: yOf(valueOf(test)),
      thresholdY: yOf(thresholdOf(test)),
      kind: counted.has(period) ? (holding ?? 'counted') : 'uncounted',
      // Under "any row", two periods may show two rows.
      follows: isAdjacent && before?.test.row === test.row && before.test.value !== null && test.value !== null,
      label: null,
    };
  });
  placeLabels(points, say);
  return points;
}

/** A stretch of one line of text. */
type Box = Record<'left' | 'right' | 'y', number>;

const overlap = (a: Box, b: Box) => a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < LINE_HEIGHT;

/** Where a point's label may stand, the best place first. One that met the watch may stand aside or further off. */
function placesFor({ y, thresholdY, kind }: Point): Omit<Label, 'text'>[] {
  const anchors = ['middle', 'start', 'end'] as const;
  if (y === null) return anchors.map((anchor) => ({ y: HEIGHT - 4, anchor }));
  const [above, below] = [
    [y - 10, y - 10 - LINE_HEIGHT],
    [y + 19, y + 19 + LINE_HEIGHT],
  ];
  // The far side from the threshold comes first.
  const lines = y > (thresholdY ?? HEIGHT) ? [...below, ...above] : [...above, ...below];
  return lines
    .slice(0, kind === 'met' ? undefined : 1)
    .flatMap((line) => anchors.map((anchor) => ({ y: line, anchor })));
}

/** Those that met the watch choose first. The others are labelled where there is room. */
function placeLabels(points: Point[], say: Say): void {
  const taken = points.flatMap(({ x, y }): Box[] =>
    y === null ? [] : [{ left: x - 0.01, right: x + 0.01, y: y + 4 }],
  );
  const lastFirst = (some: Point[]) => [...some.slice(-1), ...some];
  for (const point of new Set([...lastFirst(points.filter(({ kind }) => kind === 'met')), ...lastFirst(points)])) {
    const { x, test, kind } = point;
    const text = Math.abs(valueOf(test) ?? 0) === Infinity ? '∞' : test.shown ? say(test.shown) : '?';
    const width = ((text.length + 0.5) * CHARACTER_WIDTH) / NARROWEST;
    const boxAt = ({ y, anchor }: Omit<Label, 'text'>): Box => {
      const left = x - { start: 0, middle: width / 2, end: width }[anchor];
      return { left, right: left + width, y };
    };
    const isInside = ({ left, right, y }: Box) => left > -0.03 && right < 1.03 && y > 10 && y < HEIGHT;
    const inside = placesFor(point).filter((place) => isInside(boxAt(place)));
    // Aside from its point, a label could be taken for a neighbour's.
    const place = inside
      .slice(0, kind === 'met' ? undefined : 1)
      .find((one) => !taken.some((box) => overlap(box, boxAt(one))));
    if (!place) continue;
    point.label = { text, ...place };
    taken.push(boxAt(place));
  }
}
