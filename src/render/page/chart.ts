import type { Reading, Verdict } from '../../core/conditions/verdict.ts';
import { message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { periodName, shownFigure } from '../watches.ts';
import { HEIGHT, periodsToDraw, pointsOf, testsToDraw, type Point } from './chart-layout.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { percent } from './wording.ts';

/** A chart for each test that met the watch, or else for each that has figures. */
export function charts(verdict: Verdict, say: Say): Markup[] {
  const readings = periodsToDraw(verdict);
  return testsToDraw(verdict).map((place) => chart(verdict, readings, place, say));
}

/** Shaded periods overlap by this much, so that no line shows between them. */
const SEAM = 0.001;

const line = (kind: string, x1: number, y1: number | null, x2: number, y2 = y1) =>
  y1 !== null && markup`<line class="${kind}" x1="${percent(x1)}" y1="${y1}" x2="${percent(x2)}" y2="${y2}"/>`;

const readingAt = ({ period, test }: Pick<Point, 'period' | 'test'>, figure = shownFigure(test)) =>
  period ? message('watch.reading', { figure, period: periodName(period) }) : figure;

/** One line where it never moves, and else a step for each period that has one. */
function thresholdOf(points: Point[], say: Say): { lines: Content; key: string } | null {
  const having = points.filter(({ thresholdY }) => thresholdY !== null);
  const named = having.findLast(({ kind }) => kind === 'met') ?? having.at(-1);
  const figure = named?.test.shownThreshold;
  if (!named || !figure) return null;
  const isFixed = points.every(({ y, test }) => y === null || test.threshold === named.test.threshold);
  if (isFixed)
    return { lines: line('threshold', 0, named.thresholdY, 1), key: say('page.watch.threshold', { figure }) };
  return {
    lines: having.map(({ from, to, thresholdY }) => line('threshold', from, thresholdY, to)),
    key: say('page.watch.movingThreshold', { reading: readingAt(named, figure) }),
  };
}

function mark(point: Point, say: Say): Markup {
  const { x, y, kind, label } = point;
  return markup`<g class="point ${kind}"><title>${say(readingAt(point))}</title>
    ${y !== null && markup`<circle cx="${percent(x)}" cy="${y}" r="4"/>`}
    ${label && markup`<text x="${percent(x)}" y="${label.y}" text-anchor="${label.anchor}">${label.text}</text>`}
  </g>`;
}

function chart(verdict: Verdict, readings: Reading[], place: number, say: Say): Markup {
  const points = pointsOf(verdict, readings, place, say);
  const threshold = thresholdOf(points, say);
  const met = points.filter(({ kind }) => kind === 'met');
  const bands = met.map(
    ({ from, to }) => markup`<rect x="${percent(from)}" width="${percent(to - from + SEAM)}" height="100%"/>`,
  );
  const lines = points.map(({ x, y, follows }, n) => {
    const before = points[n - 1];
    return before && follows && line('figures', before.x, before.y, x, y);
  });
  const ends = [...new Set([points[0]?.period, points.at(-1)?.period])].flatMap((period) => period ?? []);
  const newest = verdict.history.at(-1);
  const later = newest !== readings.at(-1) && newest?.tests[place];
  const subject = points[0]?.test.subject;
  const spoken = (met.length > 0 ? met : points.slice(-1)).map((point) => readingAt(point));
  return markup`<figure>
    <figcaption>${subject && say(subject)}</figcaption>
    <svg height="${HEIGHT}" role="img" aria-label="${say('page.watch.chart', { count: points.length, readings: spoken })}">
      ${bands}${threshold?.lines}${lines}${points.map((point) => mark(point, say))}
    </svg>
    <p class="axis">${ends.map((period) => markup`<span>${say(periodName(period))}</span>`)}</p>
    <p class="legend">
      ${threshold && markup`<span><i class="threshold"></i>${threshold.key}</span>`}
      ${met.length > 0 && markup`<span><i class="band"></i>${say('page.watch.metHere')}</span>`}
      ${later && markup`<span>${say('watch.newest', { reading: readingAt({ period: newest.period, test: later }) })}</span>`}
    </p>
  </figure>`;
}
