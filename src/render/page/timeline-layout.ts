import { groupBy } from '../../core/text/collections.ts';
import type { Say } from '../../core/messages/say.ts';
import type { Domain, Item } from './contents.ts';

// x is a share of the chart's width, so that the chart fits any screen. y is in pixels.

export interface Point {
  x: number;
  y: number;
}

export interface Lane {
  domain: Domain;
  top: number;
  height: number;
  /** Where a stack was cut short, and by how many entries. */
  overflows: (Point & { count: number })[];
}

export interface Layout {
  lanes: Lane[];
  points: Map<Item, Point>;
  ticks: { x: number; label: string }[];
  /** Null where the axis ends before it. */
  todayX: number | null;
  height: number;
}

export const AXIS_HEIGHT = 28;
const COLUMNS = 56;
const TALLEST_STACK = 8;
const STEP = 14;
const LANE_PADDING = 15;
/** On a narrow screen a lane's name stands above its marks. */
const NAME_HEIGHT = 12;
const FEWEST_MONTHS = 3;
const MOST_TICKS = 10;
const MONTHS_PER_TICK = [1, 2, 3, 6, 12, 24, 60, 120, 600, 1200];

const monthNumber = (date: string) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
/** Months since the year 0, with the day as a fraction. */
const position = (date: string) => monthNumber(date) + ((Number(date.slice(8, 10)) || 15) - 0.5) / 31;

/** Entries that are close in time share a column, and stack there so that none covers another. */
export function layOut(domains: Domain[], today: string, say: Say): Layout {
  const [first, last] = spanOf(domains, today);
  const xOf = (months: number) => (months - first) / (last - first);
  const columnOf = ({ entry }: Item) => (entry.date ? Math.floor(xOf(position(entry.date)) * COLUMNS) : null);

  const points = new Map<Item, Point>();
  const lanes: Lane[] = [];
  let top = AXIS_HEIGHT;
  for (const domain of domains) {
    const stacks = [...groupBy(domain.items, columnOf)];
    if (stacks.length === 0) continue;
    const tallest = Math.min(TALLEST_STACK, Math.max(...stacks.map(([, stack]) => stack.length)));
    const lane: Lane = { domain, top, height: tallest * STEP + 2 * LANE_PADDING + NAME_HEIGHT, overflows: [] };
    for (const [column, stack] of stacks) {
      const at = (level: number) => ({
        x: (column + 0.5) / COLUMNS,
        y: top + lane.height - LANE_PADDING - (level + 0.5) * STEP,
      });
      const shown = stack.length > TALLEST_STACK ? mostNotable(stack, TALLEST_STACK - 1) : stack;
      shown.forEach((item, level) => points.set(item, at(level)));
      if (shown !== stack) lane.overflows.push({ ...at(shown.length), count: stack.length - shown.length });
    }
    lanes.push(lane);
    top += lane.height;
  }
  const ticks = tickMonths(first, last).map((month, n) => ({ x: xOf(month), label: tickLabel(month, n === 0, say) }));
  const todayX = xOf(position(today));
  return { lanes, points, ticks, todayX: todayX >= 0 && todayX < 1 ? todayX : null, height: top };
}

/** The first month and the one after the last. It runs to today, unless that would leave most of the axis empty. */
function spanOf(domains: Domain[], today: string): [number, number] {
  const dates = domains.flatMap(({ items }) => items.flatMap(({ entry }) => entry.date ?? [])).sort();
  const [oldest, newest, now] = [
    monthNumber(dates[0] ?? today),
    monthNumber(dates.at(-1) ?? today),
    monthNumber(today),
  ];
  const dormant = now - newest > Math.max(newest - oldest, FEWEST_MONTHS);
  const last = (dormant ? newest : Math.max(newest, now)) + 1;
  return [Math.min(oldest, last - FEWEST_MONTHS), last];
}

const weight = ({ state, successor, predecessors }: Item) =>
  state?.overdue ? 3 : successor || predecessors.length > 0 ? 2 : state ? 1 : 0;

const mostNotable = (stack: Item[], count: number) => stack.toSorted((a, b) => weight(b) - weight(a)).slice(0, count);

function tickMonths(first: number, last: number): number[] {
  const step = MONTHS_PER_TICK.find((months) => (last - first) / months <= MOST_TICKS) ?? 12_000;
  const months = [];
  // The last sliver of the axis has no room for a label.
  for (let month = Math.ceil(first / step) * step; month < last - (last - first) / 20; month += step)
    months.push(month);
  return months;
}

function tickLabel(month: number, isFirst: boolean, say: Say): string {
  const year = String(Math.floor(month / 12));
  if (month % 12 === 0) return year;
  const name = say('page.month', { number: (month % 12) + 1 });
  return isFirst ? `${name} ${year}` : name;
}
