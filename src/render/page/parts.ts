import { isUndecided } from '../../core/decisions/entry.ts';
import { shorten } from '../../core/text.ts';
import type { Item } from './catalogue.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { figure } from './wording.ts';

export const STATUS_LABELS = {
  active: 'Active',
  done: 'Done',
  superseded: 'Superseded',
  cancelled: 'Cancelled',
  archived: 'Archived',
  undecided: 'Undecided',
  none: 'No status',
};

/** An entry that was archived while active has become a standing rule, and is no longer reviewed. */
export const statusOf = ({ entry }: Item): keyof typeof STATUS_LABELS =>
  entry.status === 'active' && entry.archived
    ? 'archived'
    : (entry.status ?? (isUndecided(entry) ? 'undecided' : 'none'));

export const titleOf = ({ entry }: Item): string => entry.title || entry.heading;

export const shortTitle = (item: Item): string => shorten(titleOf(item), 120);

/** The entry on one line, as plain text. */
export const labelOf = (item: Item): string => [item.entry.id, shortTitle(item)].filter(Boolean).join(' ');

export const linkTo = (item: Item): Markup =>
  markup`<a class="to-entry" href="#${item.anchor}">${item.entry.id && markup`<span class="id">${item.entry.id}</span> `}<bdi>${shortTitle(item)}</bdi></a>`;

/** A list whose rows past the first few are folded away. */
export function shortList(rows: Content[], shown: number): Markup {
  const list = (some: Content[]) => markup`<ul class="rows">${some.map((row) => markup`<li>${row}</li>`)}</ul>`;
  if (rows.length <= shown + 1) return list(rows);
  return markup`${list(rows.slice(0, shown))}
    <details class="more"><summary>${figure(rows.length - shown)} more</summary>${list(rows.slice(shown))}</details>`;
}

export interface Section {
  id: string;
  /** Its name in the page's menu. */
  short: string;
  title: string;
  lead: Content;
  body: Content;
}
