import type { Cycle } from '../../core/config/config.ts';
import { addDays } from '../../core/text/dates.ts';
import type { Say } from '../../core/messages/say.ts';
import { cycleStart } from '../../core/review/cycles.ts';
import type { Contents, Domain, Item } from './contents.ts';
import { markup, type Markup } from './markup.ts';
import { linkTo, type Section } from './parts.ts';
import { dateText, monthName } from './wording.ts';

const CYCLES_SHOWN = 12;
/** With no more active entries than this, every log starts unfolded. */
const UNFOLDED_UP_TO = 12;
const SHADES = 4;

interface Column {
  /** The cycle's first day. */
  start: string;
  name: string;
  /** It is over and had no commit, so it counts against nothing. */
  idle: boolean;
}

/** A row's cycles: whether the entry was read in each, or null before it was written. */
interface Row {
  item: Item;
  cells: (boolean | null)[];
}

/** A grid of the active entries' recorded reads, by log and cycle. `cycles` are those that had a commit. */
export function reads(
  { domains, items }: Contents,
  { reads: { cycle }, cycles, today }: { reads: { cycle: Cycle }; cycles: string[]; today: string },
  say: Say,
): Section {
  const columns = columnsUpTo(today, cycle, cycles, say);
  const active = items.filter(({ state }) => state).length;
  const logs = domains.map((domain) => {
    const rows = domain.items.filter(({ state }) => state).map((item) => rowOf(item, columns, cycle));
    return rows.length > 0 && logRows(domain, rows, columns, active <= UNFOLDED_UP_TO, say);
  });
  return {
    id: 'reads',
    short: say('page.reads.short'),
    title: say('page.reads', { cycle }),
    lead: say('page.reads.lead'),
    body:
      active === 0
        ? markup`<p class="empty">${say('page.reads.noneActive')}</p>`
        : markup`<div class="panel reads">
            <div class="row head" aria-hidden="true"><span></span><span class="cells">${columns.map((column) => heading(column, cycle, say))}</span></div>
            ${logs}
            <ul class="key">
              <li><i class="cell s0"></i>${say('page.reads.none')}</li>
              <li><i class="cell s1"></i><i class="cell s2"></i><i class="cell s3"></i><i class="cell s4"></i>${say('page.reads.some')}</li>
              ${columns.some(({ idle }) => idle) && markup`<li><i class="cell idle"></i>${say('page.reads.idle')}</li>`}
            </ul>
          </div>`,
  };
}

function columnsUpTo(today: string, cycle: Cycle, counted: string[], say: Say): Column[] {
  const current = cycleStart(today, cycle);
  const columns: Column[] = [];
  for (let start = current; columns.length < CYCLES_SHOWN; start = cycleStart(addDays(start, -1), cycle)) {
    const names = {
      week: say('page.reads.week', { date: dateText(start, say) }),
      month: dateText(start.slice(0, 7), say),
      quarter: `${quarter(start, say)} ${start.slice(0, 4)}`,
    };
    columns.unshift({ start, name: names[cycle], idle: start !== current && !counted.includes(start) });
  }
  return columns;
}

const quarter = (start: string, say: Say) => say('page.quarter', { number: Math.ceil(Number(start.slice(5, 7)) / 3) });

function heading({ start }: Column, cycle: Cycle, say: Say): Markup {
  const year = `’${start.slice(2, 4)}`;
  const lines = {
    week: [Number(start.slice(8)), monthName(start, say)],
    month: [monthName(start, say), year],
    quarter: [quarter(start, say), year],
  };
  return markup`<span>${lines[cycle][0]}<small>${lines[cycle][1]}</small></span>`;
}

function rowOf(item: Item, columns: Column[], cycle: Cycle): Row {
  const readIn = new Set(item.state?.reads.map((day) => cycleStart(day, cycle)));
  const written = item.entry.date ? cycleStart(item.entry.date, cycle) : '';
  return { item, cells: columns.map(({ start }) => readIn.has(start) || (start < written ? null : false)) };
}

const cellKind = (read: number, existing: number, { idle }: Column) =>
  existing === 0
    ? 'unborn'
    : read === 0 && idle
      ? 'idle'
      : `s${read === existing ? SHADES : Math.ceil((read / existing) * (SHADES - 1))}`;

function logRows(domain: Domain, rows: Row[], columns: Column[], unfolded: boolean, say: Say): Markup {
  const totals = columns.map((column, n) => {
    const read = rows.filter(({ cells }) => cells[n]).length;
    const existing = rows.filter(({ cells }) => cells[n] !== null).length;
    return {
      read,
      kind: cellKind(read, existing, column),
      text: say('page.reads.cell', { cycle: column.name, read, existing }),
    };
  });
  const spoken = totals.flatMap(({ read, text }) => (read > 0 ? text : [])).join('; ') || say('page.reads.none');
  return markup`<details${unfolded && markup` open`}>
    <summary class="row">
      <span class="name"><b>${domain.name}</b> <small>${say('page.reads.active', { count: rows.length })}</small></span>
      <span class="cells" role="img" aria-label="${spoken}">${totals.map(({ read, kind, text }) => markup`<i class="cell ${kind}" title="${text}">${read > 0 && read}</i>`)}</span>
    </summary>
    ${rows.map((row) => entryRow(row, columns, say))}
  </details>`;
}

function entryRow({ item, cells }: Row, columns: Column[], say: Say): Markup {
  const readIn = columns.filter((_, n) => cells[n]).map(({ name }) => name);
  const kinds = columns.map((column, n) => cellKind(Number(cells[n]), Number(cells[n] !== null), column));
  return markup`<div class="row">
    <span class="name">${linkTo(item)}${item.state?.unread && markup`<span class="badge unread">${say('page.due.unread')}</span>`}</span>
    <span class="cells" role="img" aria-label="${readIn.length > 0 ? say('page.reads.in', { cycles: readIn }) : say('page.reads.none')}">${kinds.map((kind) => markup`<i class="cell ${kind}"></i>`)}</span>
  </div>`;
}
