import { isUndecided } from '../../core/logs/entry.ts';
import type { Say } from '../../core/messages/say.ts';
import { oneLine, shorten } from '../../core/text/strings.ts';
import type { Item } from './contents.ts';
import { markup, type Content, type Markup } from './markup.ts';

const TITLE_CHARACTERS = 120;

export const STATUSES = [
  'active',
  'kept',
  'rule',
  'done',
  'superseded',
  'cancelled',
  'archived',
  'undecided',
  'none',
] as const;

/** The status as people think of it: a promoted entry is a standing rule, and a kept one goes on. */
export function statusOf({ entry, followUp: { rule, keptAs } }: Item): (typeof STATUSES)[number] {
  if (rule) return 'rule';
  if (keptAs) return 'kept';
  if (entry.status === 'active' && entry.archived) return 'archived';
  return entry.status ?? (isUndecided(entry) ? 'undecided' : 'none');
}

/** Cut between words. */
export function cutShort(text: string, length: number): string {
  const short = shorten(text, length);
  return short === oneLine(text) ? short : short.replace(/ \S{0,30}…$/, '…');
}

const WHOLLY_BOLD = /^\*\*([^*]+)\*\*$/;
const CODE_SPAN = /`+([^`]+)`+/;

/** A title's words and its code, in turn. A cut never parts code from its backticks, since those are gone by then. */
function titlePieces({ entry }: Item, length: number): string[] {
  const pieces = oneLine(entry.title || entry.heading)
    .replace(WHOLLY_BOLD, '$1')
    .split(CODE_SPAN);
  const short = cutShort(pieces.join(''), length);
  let end = 0;
  return pieces.map((piece) => short.slice(end, (end += piece.length)));
}

export const titleOf = (item: Item, length = Infinity): Content =>
  titlePieces(item, length).map((piece, n) => (n % 2 === 1 && piece ? markup`<code>${piece}</code>` : piece));

export const shortTitle = (item: Item): Content => titleOf(item, TITLE_CHARACTERS);

/** The entry on one line, as plain text. */
export const labelOf = (item: Item): string =>
  [item.entry.id, titlePieces(item, TITLE_CHARACTERS).join('')].filter(Boolean).join(' ');

export const linkTo = (item: Item): Markup =>
  markup`<a class="to-entry" href="#${item.anchor}">${item.entry.id && markup`<span class="id">${item.entry.id}</span> `}<bdi>${shortTitle(item)}</bdi></a>`;

/** A list whose rows past the first few are folded away. */
export function shortList(rows: Content[], shown: number, say: Say, kind = 'rows'): Markup {
  const list = (some: Content[]) => markup`<ul class="${kind}">${some.map((row) => markup`<li>${row}</li>`)}</ul>`;
  if (rows.length <= shown + 1) return list(rows);
  return markup`${list(rows.slice(0, shown))}
    <details class="more"><summary>${say('page.more', { count: rows.length - shown })}</summary>${list(rows.slice(shown))}</details>`;
}

/** Labels and their values. Those with no value are left out. */
export function definitions(rows: [label: string, value: Content][]): Content {
  const filled = rows.filter(([, value]) => value);
  return (
    filled.length > 0 && markup`<dl>${filled.map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`
  );
}

export interface Section {
  id: string;
  /** Its name in the page's menu. */
  short: string;
  title: string;
  lead: Content;
  body: Content;
}

const LISTED = 8;

/** A section that is one list, or none where the list is empty. */
export const listSection = (heading: Omit<Section, 'body'>, rows: Markup[], say: Say): Section | null =>
  rows.length > 0 ? { ...heading, body: markup`<div class="panel list">${shortList(rows, LISTED, say)}</div>` } : null;
