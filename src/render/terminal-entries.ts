import { groupBy } from '../core/collections.ts';
import { logOf, idOrHeading, statusText, type Entry } from '../core/decisions/entry.ts';
import type { Review, UnreadLog } from '../core/review/due.ts';
import { counted, shorten } from '../core/text.ts';
import type { Colours } from './colours.ts';
import { printableLine } from './printable.ts';

/** Rows under each log's path, in columns. The last cell is left ragged. */
function byLog(entries: Entry[], cells: (entry: Entry) => string[], { bold }: Colours): string[] {
  return [...groupBy(entries, logOf)].map(([path, inLog]) => {
    const rows = inLog.map((entry) => cells(entry).map(printableLine));
    const widths = rows.reduce<number[]>(
      (widest, row) => row.map((cell, n) => Math.max(cell.length, widest[n] ?? 0)),
      [],
    );
    const line = (row: string[]) => row.flatMap((cell, n) => (widths[n] ? cell.padEnd(widths[n]) : [])).join('  ');
    return [bold(printableLine(path)), ...rows.map((row) => `  ${line(row).trimEnd()}`)].join('\n');
  });
}

const titleOf = (entry: Entry) => shorten(entry.title, 100);

export function renderList(entries: Entry[], all: boolean, colours: Colours): string {
  const cells = (entry: Entry) => [
    entry.id ?? '',
    entry.date ?? '',
    entry.status === 'active' ? (entry.review ? `review ${entry.review}` : all ? 'active' : '') : statusText(entry),
    titleOf(entry),
  ];
  const kind = all ? '' : 'active ';
  return `${[...byLog(entries, cells, colours), `${counted(entries.length, `${kind}entry`, `${kind}entries`)}.`].join('\n\n')}\n`;
}

export function describeDue({ states, overdue }: Review): string {
  const unread = states.filter((state) => state.unread).length;
  return `${counted(states.length, 'active entry', 'active entries')}: ${overdue.length} overdue, ${unread} with no recorded read.`;
}

export function renderReview(review: Review, hasReceipts: boolean, colours: Colours): string {
  const { overdue, unread } = review;
  const { bold, red, yellow } = colours;
  const late = overdue.map(({ entry }) => entry);
  const lateRows = (entry: Entry) => [entry.id ?? '', `review ${entry.review ?? ''}`, titleOf(entry)];
  const unreadBlock = (log: UnreadLog) => {
    const touched = new Map(log.unread.map((state) => [state.entry, state.touched]));
    const rows = (entry: Entry) => [
      entry.id ?? '',
      `since ${touched.get(entry) ?? ''}`,
      entry.id ? titleOf(entry) : shorten(idOrHeading(entry), 100),
    ];
    const advice =
      log.wholeLog && hasReceipts ? ['  That is the whole log. If nobody needs it, `tinjau retire` ends it.'] : [];
    return [...byLog([...touched.keys()], rows, colours), ...advice].join('\n');
  };
  const blocks = [
    ...(late.length > 0 ? [bold(red('Past their review month')), ...byLog(late, lateRows, colours)] : []),
    ...(unread.length > 0
      ? [
          bold(yellow('No recorded read')),
          ...unread.map(unreadBlock),
          '`tinjau read` prints entries and records the read.',
        ]
      : []),
    describeDue(review),
  ];
  return `${blocks.join('\n\n')}\n`;
}
