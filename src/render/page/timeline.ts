import type { Catalogue, Item } from './catalogue.ts';
import { markup, type Markup } from './markup.ts';
import { labelOf, linkTo, shortList, STATUS_LABELS, statusOf, type Section } from './parts.ts';
import { AXIS_HEIGHT, layOut, type Lane, type Layout, type Point } from './timeline-layout.ts';
import { dateText, percent, tally } from './wording.ts';

const CHANGES_SHOWN = 4;
/** More marks than this do not fit a phone's width, so there the chart scrolls. */
const CROWDED = 60;
const MARKS = { ...STATUS_LABELS, overdue: 'Overdue' };
/** The width that curves are drawn in, before they are stretched to the chart's. */
const CURVE_WIDTH = 1000;

const markOf = (item: Item) => (item.state?.overdue ? 'overdue' : statusOf(item));

export function timeline({ domains, items }: Catalogue, today: string): Section {
  const layout = layOut(domains, today);
  const undated = items.filter(({ entry }) => entry.date === null).length;
  const changes = items
    .flatMap((item) =>
      item.predecessors.map((old) => markup`${linkTo(old)} <span class="arrow">superseded by</span> ${linkTo(item)}`),
    )
    .reverse();
  return {
    id: 'timeline',
    short: 'Timeline',
    title: 'Timeline',
    lead: [
      'Each mark is a decision, at the time it was made. A curve leads to the one that took its place.',
      undated > 0 && ` Left out for want of a date: ${tally(undated, 'entry', 'entries')}.`,
    ],
    body: markup`
      ${layout.lanes.length > 0 && chart(layout)}
      <div id="changes" class="changes" tabindex="-1">
        ${changes.length > 0 && markup`<h3>Changes of course</h3>${shortList(changes, CHANGES_SHOWN)}`}
      </div>`,
  };
}

function chart(layout: Layout): Markup {
  const { lanes, points, ticks, todayX, height } = layout;
  const used = new Set<string>([...points.keys()].map(markOf));
  const key = Object.entries(MARKS).filter(([mark]) => used.has(mark));
  return markup`<a class="skip" href="#changes">Skip the timeline's marks</a>
    <div class="panel">
      <div class="timeline${points.size > CROWDED && ' crowded'}">
        <div class="lanes">${lanes.map(laneName)}</div>
        <div class="scroll"><svg height="${height}" role="group" aria-label="Decisions by domain and date">
          <g aria-hidden="true">
            ${ticks.map(({ x, label }) => markup`${upright(x, height, 'tick')}<text x="${percent(x)}" dx="6" y="17">${label}</text>`)}
            ${lanes.map(({ top }) => markup`<line class="rule" x2="100%" y1="${top + 0.5}" y2="${top + 0.5}"/>`)}
            ${todayX !== null && upright(todayX, height, 'today', AXIS_HEIGHT)}
            ${curves(layout)}
          </g>
          ${[...points].map(([item, point]) => mark(item, point))}
          ${lanes.flatMap(({ overflows }) => overflows.map(overflowMark))}
        </svg></div>
      </div>
      <ul class="key">
        ${key.map(([name, label]) => markup`<li><svg width="14" height="14" aria-hidden="true">${dot(name, '50%', 7)}</svg>${label}</li>`)}
        ${todayX !== null && markup`<li><svg width="8" height="14" aria-hidden="true">${upright(0.5, 14, 'today')}</svg>Today</li>`}
        ${lanes.some(({ overflows }) => overflows.length > 0) && markup`<li><b>+</b>More than fit</li>`}
      </ul>
    </div>`;
}

/** The policy allows no style attribute, so an empty drawing gives the name its lane's height. */
const laneName = ({ domain, height }: Lane) =>
  markup`<div title="${domain.path}"><svg width="0" height="${height}" aria-hidden="true"></svg><span>${domain.name}</span></div>`;

const upright = (x: number, bottom: number, kind: string, top = 0) =>
  markup`<line class="${kind}" x1="${percent(x)}" x2="${percent(x)}" y1="${top}" y2="${bottom}"/>`;

const dot = (kind: string, x: string, y: number) => markup`<circle class="dot ${kind}" cx="${x}" cy="${y}" r="4.5"/>`;

function mark(item: Item, { x, y }: Point): Markup {
  const label = `${labelOf(item)} (${dateText(item.entry.date ?? '')}, ${MARKS[markOf(item)].toLowerCase()})`;
  return markup`<a href="#${item.anchor}"><title>${label}</title>${dot(markOf(item), percent(x), y)}</a>`;
}

const overflowMark = ({ x, y, count }: Lane['overflows'][number]) =>
  markup`<text class="overflow" x="${percent(x)}" y="${y + 4}"><title>${tally(count, 'more entry', 'more entries')}</title>+</text>`;

function curves({ points, height }: Layout): Markup {
  const paths = [...points].flatMap(([{ successor }, from]) => {
    const to = successor && points.get(successor);
    if (!to) return [];
    const [x1, x2] = [Math.round(from.x * CURVE_WIDTH), Math.round(to.x * CURVE_WIDTH)];
    const crest = Math.min(from.y, to.y) - 20;
    const pull = Math.round((x2 - x1) / 5);
    return markup`<path d="M${x1} ${from.y}C${x1 + pull} ${crest} ${x2 - pull} ${crest} ${x2} ${to.y}"/>`;
  });
  return markup`<svg class="curves" viewBox="0 0 ${CURVE_WIDTH} ${height}" preserveAspectRatio="none">${paths}</svg>`;
}
