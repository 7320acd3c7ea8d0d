import type { Say } from '../../core/messages/say.ts';
import { daysBetween, periodFromKey } from '../../core/facts/period.ts';
import type { Watched } from '../../core/conditions/in-force.ts';
import type { Reading } from '../../core/conditions/verdict.ts';
import { figureSentences, figureText, periodName, readingSentence, watchSummary } from '../watches.ts';
import type { Contents, Item } from './contents.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { linkTo, shortList, type Section } from './parts.ts';
import { inline } from './prose.ts';
import { percent } from './wording.ts';

const SHOWN = 11;
const CHARTED_PERIODS = 24;
/** In pixels. The labels of the highest and lowest figures need the room above and below. */
const [TOP, BOTTOM, HEIGHT] = [22, 86, 108];
const SIDE = 0.04;

/** Each watch with its verdict and a chart, the met ones first. */
export function watches({ itemOf }: Contents, all: Watched[], say: Say): Section {
  const cards = all.flatMap((watch) => {
    const item = itemOf(watch.entry);
    return item ? card(item, watch, say) : [];
  });
  return {
    id: 'watches',
    short: say('page.watches'),
    title: say('page.watches'),
    lead: say('page.watches.lead'),
    body: shortList(cards, SHOWN, say, 'watches'),
  };
}

function card(item: Item, watch: Watched, say: Say): Markup {
  const { state, text, meaning, history } = watch;
  const charted = history.slice(-CHARTED_PERIODS);
  const listed = [...figureSentences(watch), ...charted.map(readingSentence)].map(
    (line) => markup`<li>${say(line)}</li>`,
  );
  return markup`<div class="card watch ${state}" id="watch.${item.anchor}" tabindex="-1">
    <header><h3>${linkTo(item)}</h3><span class="badge">${say(`page.watch.${state}`)}</span></header>
    <div class="condition">${inline(text)}</div>
    ${meaning && markup`<p>${say('watch.means', { meaning })}</p>`}
    ${chart(charted, watch, say)}
    <p>${say(watch.reason ?? watchSummary(watch))}</p>
    ${listed.length > 0 && markup`<details class="more"><summary>${say('page.watch.figures')}</summary><ul>${listed}</ul></details>`}
  </div>`;
}

/** The first test's figures in time, against its threshold. A period with no figure leaves a gap. */
function chart(charted: Reading[], { readings }: Watched, say: Say): Content {
  const numbers = charted.flatMap(({ value, threshold }) => [value ?? [], threshold ?? []].flat());
  if (!charted.some(({ value }) => value !== null)) return null;
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  const yOf = (value: number) =>
    Math.round(BOTTOM - (BOTTOM - TOP) * (most === least ? 0.5 : (value - least) / (most - least)));
  const periods = charted.map(({ period }) => periodFromKey(period ?? ''));
  const days = periods.map((period) => (period ? daysBetween(periods[0]?.end ?? '', period.end) : 0));
  const span = days.at(-1) ?? 0;
  const points = charted.map((reading, n) => ({
    ...reading,
    x: span ? SIDE + ((days[n] ?? 0) / span) * (1 - 2 * SIDE) : 0.5,
  }));
  const counted = new Set(readings.map(({ period }) => period));
  const line = (kind: string, x1: number, from: number | null, x2: number, to: number | null) =>
    from !== null &&
    to !== null &&
    markup`<line class="${kind}" x1="${percent(x1)}" y1="${yOf(from)}" x2="${percent(x2)}" y2="${yOf(to)}"/>`;

  const thresholds = [...new Set(charted.flatMap(({ threshold }) => threshold ?? []))];
  const [fixed = null] = thresholds.length === 1 ? thresholds : [];
  const lines = points.map((point, n) => {
    const [before, follows] = [points[n - 1], daysBetween(periods[n - 1]?.end ?? '', periods[n]?.start ?? '') === 1];
    return [
      before && follows && line('figures', before.x, before.value, point.x, point.value),
      before && fixed === null && line('threshold', before.x, before.threshold, point.x, point.threshold),
    ];
  });
  const labelled = points
    .filter(({ value }) => value !== null)
    .filter((_, n, all) => all.length <= 6 || n === 0 || n === all.length - 1);
  const marks = points.map((point) => {
    const { x, value, threshold, holds, period } = point;
    const title = markup`<title>${say(readingSentence(point))}</title>`;
    if (value === null) return markup`<text x="${percent(x)}" y="${HEIGHT - 4}" text-anchor="middle">${title}?</text>`;
    const kind = counted.has(period) ? (holds ? 'holds' : '') : 'uncounted';
    const side = x < 0.1 ? 'start' : x > 0.9 ? 'end' : 'middle';
    // A label stands on the far side from the threshold.
    const y = yOf(value) + (value < (threshold ?? value) ? 18 : -9);
    return markup`<circle class="${kind}" cx="${percent(x)}" cy="${yOf(value)}" r="4">${title}</circle>
      ${labelled.includes(point) && markup`<text x="${percent(x)}" y="${y}" text-anchor="${side}">${say(figureText(value, point.percent))}</text>`}`;
  });

  const ends = [...new Set([charted[0]?.period, charted.at(-1)?.period])].flatMap((period) => period ?? []);
  const isPercent = charted.some((reading) => reading.percent);
  const key =
    fixed === null
      ? say('page.watch.movingThreshold')
      : say('page.watch.threshold', { figure: figureText(fixed, isPercent) });
  return markup`<figure>
    <svg height="${HEIGHT}" role="img" aria-label="${say('page.watch.chart', { count: charted.length, threshold: key })}">
      ${line('threshold', 0, fixed, 1, fixed)}${lines}${marks}
    </svg>
    <p class="axis">${ends.map((period) => markup`<span>${say(periodName(period))}</span>`)}</p>
    ${thresholds.length > 0 && markup`<figcaption><svg width="22" height="8" aria-hidden="true"><line class="threshold" x2="22" y1="4" y2="4"/></svg> ${key}</figcaption>`}
  </figure>`;
}
