import { compareText, groupBy } from '../../core/text/collections.ts';
import { citedKeys } from '../../core/logs/ids.ts';
import type { Say } from '../../core/messages/say.ts';
import { endReason } from '../../core/notes/follow-ups.ts';
import type { Contents, Item } from './contents.ts';
import { markup, type Markup } from './markup.ts';
import { labelOf, linkTo, shortList, STATUSES, statusOf, type Section } from './parts.ts';
import { stored } from './prose.ts';
import { AXIS_HEIGHT, layOut, type Lane, type Layout, type Point } from './timeline-layout.ts';
import { dateText, percent, time } from './wording.ts';

const CHANGES_SHOWN = 4;
/** More marks than this do not fit a phone's width, so there the chart scrolls. */
const CROWDED = 60;
const MARKS = [...STATUSES, 'overdue'] as const;
/** The width that curves are drawn in, before they are stretched to the chart's. */
const CURVE_WIDTH = 1000;

const markOf = (item: Item) => (item.state?.overdue ? 'overdue' : statusOf(item));

const markName = (kind: (typeof MARKS)[number], say: Say) =>
  say(kind === 'overdue' ? 'page.due.overdue' : `page.status.${kind}`);

export function timeline(contents: Contents, today: string, say: Say): Section {
  const layout = layOut(contents.domains, today, say);
  const undated = contents.items.filter(({ entry }) => entry.date === null).length;
  const changes = changesOfCourse(contents, say);
  return {
    id: 'timeline',
    short: say('page.timeline'),
    title: say('page.timeline'),
    lead: [say('page.timeline.lead'), undated > 0 && ` ${say('page.timeline.undated', { count: undated })}`],
    body: markup`
      ${layout.lanes.length > 0 && chart(layout, say)}
      <div id="changes" class="changes" tabindex="-1">
        ${changes.length > 0 && markup`<h3>${say('page.changes')}</h3>${shortList(changes, CHANGES_SHOWN, say)}`}
      </div>`,
  };
}

/** Decisions that were replaced or cancelled, the latest first. A keep is neither, and a rejected ADR never held. */
function changesOfCourse({ items, targetsFrom, isShared }: Contents, say: Say): Markup[] {
  const citations = items.flatMap((item) => [...citedKeys(item.entry.why ?? '')].map((key) => ({ key, item })));
  const citing = groupBy(citations, ({ key }) => key);
  const changes = items.flatMap((item) => {
    const { entry, followUp, successor } = item;
    const row = (how: string, what: Markup) => markup`${linkTo(item)} <span class="arrow">${how}</span> ${what}`;
    if (successor && !followUp.keptAs)
      return { date: successor.entry.date, row: row(say('page.changes.superseded'), linkTo(successor)) };
    const ended = followUp.notes.findLast(({ kind }) => kind === 'ended');
    if (entry.status !== 'cancelled' || ((entry.style === 'adr' || isShared) && !ended)) return [];
    const later = citing
      .get(entry.key ?? '')
      ?.find((other) => other.item !== item && byDate(other.item.entry, entry) >= 0)?.item;
    const reason = endReason(followUp);
    const unexplained = isShared ? ended?.date && time(ended.date, say) : say('page.changes.noReason');
    const why = reason ? stored(reason, targetsFrom(item)) : later ? linkTo(later) : unexplained;
    return {
      date: ended?.date ?? later?.entry.date ?? entry.date,
      row: row(say('page.changes.cancelled'), markup`<div>${why}</div>`),
    };
  });
  return changes
    .sort(byDate)
    .map(({ row }) => row)
    .reverse();
}

const byDate = (a: { date: string | null }, b: { date: string | null }) => compareText(a.date ?? '', b.date ?? '');

function chart(layout: Layout, say: Say): Markup {
  const { lanes, points, ticks, todayX, height } = layout;
  const used = new Set([...points.keys()].map(markOf));
  const key = MARKS.filter((kind) => used.has(kind));
  return markup`<a class="skip" href="#changes">${say('page.timeline.skip')}</a>
    <div class="panel">
      <div class="timeline${points.size > CROWDED && ' crowded'}">
        <div class="lanes">${lanes.map(laneName)}</div>
        <div class="scroll"><svg height="${height}" role="group" aria-label="${say('page.timeline.label')}">
          <g aria-hidden="true">
            ${ticks.map(({ x, label }) => markup`${upright(x, height, 'tick')}<text x="${percent(x)}" dx="6" y="17">${label}</text>`)}
            ${lanes.map(({ top }) => markup`<line class="rule" x2="100%" y1="${top + 0.5}" y2="${top + 0.5}"/>`)}
            ${todayX !== null && upright(todayX, height, 'today', AXIS_HEIGHT)}
            ${curves(layout)}
          </g>
          ${[...points].map(([item, point]) => mark(item, point, say))}
          ${lanes.flatMap(({ overflows }) => overflows.map((one) => overflowMark(one, say)))}
        </svg></div>
      </div>
      <ul class="key">
        ${key.map((name) => markup`<li><svg width="14" height="14" aria-hidden="true">${dot(name, '50%', 7)}</svg>${markName(name, say)}</li>`)}
        ${todayX !== null && markup`<li><svg width="8" height="14" aria-hidden="true">${upright(0.5, 14, 'today')}</svg>${say('page.timeline.today')}</li>`}
        ${lanes.some(({ overflows }) => overflows.length > 0) && markup`<li><b>+</b>${say('page.timeline.overflow')}</li>`}
      </ul>
    </div>`;
}

/** The policy allows no style attribute, so an empty drawing gives the name its lane's height. */
const laneName = ({ domain, height }: Lane) =>
  markup`<div title="${domain.name}"><svg width="0" height="${height}" aria-hidden="true"></svg><span>${domain.name}</span></div>`;

const upright = (x: number, bottom: number, kind: string, top = 0) =>
  markup`<line class="${kind}" x1="${percent(x)}" x2="${percent(x)}" y1="${top}" y2="${bottom}"/>`;

const dot = (kind: string, x: string, y: number) => markup`<circle class="dot ${kind}" cx="${x}" cy="${y}" r="4.5"/>`;

function mark(item: Item, { x, y }: Point, say: Say): Markup {
  const label = `${labelOf(item)} (${dateText(item.entry.date ?? '', say)}, ${markName(markOf(item), say).toLowerCase()})`;
  return markup`<a href="#${item.anchor}"><title>${label}</title>${dot(markOf(item), percent(x), y)}</a>`;
}

const overflowMark = ({ x, y, count }: Lane['overflows'][number], say: Say) =>
  markup`<text class="overflow" x="${percent(x)}" y="${y + 4}"><title>${say('page.more', { count })}</title>+</text>`;

function curves({ points, height }: Layout): Markup {
  const paths = [...points].flatMap(([{ successor, followUp }, from]) => {
    const to = successor && points.get(successor);
    if (!to || followUp.keptAs) return [];
    const [x1, x2] = [Math.round(from.x * CURVE_WIDTH), Math.round(to.x * CURVE_WIDTH)];
    const crest = Math.min(from.y, to.y) - 20;
    const pull = Math.round((x2 - x1) / 5);
    return markup`<path d="M${x1} ${from.y}C${x1 + pull} ${crest} ${x2 - pull} ${crest} ${x2} ${to.y}"/>`;
  });
  return markup`<svg class="curves" viewBox="0 0 ${CURVE_WIDTH} ${height}" preserveAspectRatio="none">${paths}</svg>`;
}
