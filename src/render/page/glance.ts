import { compareText } from '../../core/collections.ts';
import type { Config } from '../../core/config/config.ts';
import type { Catalogue, Item } from './catalogue.ts';
import { markup, type Markup } from './markup.ts';
import { shortList, shortTitle } from './parts.ts';
import { dateText, figure, tally, time } from './wording.ts';

const SHOWN = 4;

interface Card {
  kind: string;
  title: string;
  items: Item[];
  /** What the entries have in common, and what to say where there are none. */
  about: string;
  none: string;
  /** The date that orders them, and the word before it. */
  dateOf: (item: Item) => string | null | undefined;
  dateLabel: string;
}

/** What is overdue, due next and unread. */
export function glance({ items, horizon }: Catalogue, reads: Config['reads'], hasReceipts: boolean): Markup {
  const byReview = { dateOf: ({ entry }: Item) => entry.review, dateLabel: 'review' };
  const hasMonths = items.some(({ state, entry }) => state && entry.review);
  const cards: Card[] = [
    {
      kind: 'overdue',
      title: 'Overdue',
      items: items.filter(({ state }) => state?.overdue),
      about: 'Still active after the review month.',
      none: hasMonths ? 'No review month has been missed.' : 'No active decision names a review month.',
      ...byReview,
    },
    {
      kind: 'next',
      title: 'Due next',
      items: items.filter(({ dueNext }) => dueNext),
      about: `To review by the end of ${horizon ? dateText(horizon) : ''}.`,
      none: 'No review lies ahead.',
      ...byReview,
    },
    {
      kind: 'unread',
      title: 'Unread',
      items: items.filter(({ state }) => state?.unread),
      about: `No recorded read in ${tally(reads.cycles, reads.cycle)} or more.${hasReceipts ? '' : ' No receipt is committed yet.'}`,
      none: 'No decision counts as unread.',
      dateOf: ({ state }) => state?.touched,
      dateLabel: 'since',
    },
  ];
  return markup`<section id="glance" class="glance" aria-label="At a glance">
    <p class="counts">${cards.map(({ kind, title, items }) => markup`<a class="panel ${items.length > 0 && kind}" href="#${kind}"><b class="count">${figure(items.length)}</b> ${title}</a>`)}</p>
    ${cards.map(card)}
  </section>`;
}

function card({ kind, title, items, about, none, dateOf, dateLabel }: Card): Markup {
  const rows = items
    .map((item) => ({ item, date: dateOf(item) ?? '' }))
    .sort((a, b) => compareText(a.date, b.date))
    .map(
      ({ item, date }) => markup`<a class="to-entry" href="#${item.anchor}"><bdi>${shortTitle(item)}</bdi>
      <small><span class="id">${item.entry.id ?? item.domain.name}</span> ${dateLabel} ${time(date)}</small></a>`,
    );
  return markup`<div class="card ${items.length > 0 && kind}" id="${kind}">
    <h2><span class="count">${figure(items.length)}</span> ${title}</h2>
    <p>${items.length > 0 ? about : none}</p>
    ${items.length > 0 && shortList(rows, SHOWN)}
  </div>`;
}
