import { compareText } from '../../core/text/collections.ts';
import type { Say } from '../../core/messages/say.ts';
import { watchSummary } from '../watches.ts';
import { charts } from './chart.ts';
import type { Contents, Item } from './contents.ts';
import { markup, type Markup } from './markup.ts';
import type { TeamData } from './data.ts';
import { shortList, shortTitle } from './parts.ts';
import { dateText, figure } from './wording.ts';

interface Card {
  kind: 'met' | 'unknown' | 'overdue' | 'next' | 'unread';
  items: Item[];
  /** What the entries have in common, and what to say where there are none. */
  about: string;
  none: string;
  /** The words under an entry's title. */
  detail: (item: Item) => string;
}

const isOfWatches = ({ kind }: Card) => kind === 'met' || kind === 'unknown';

/** What needs an answer: met and unknown watches, and what is overdue, due next and unread. */
export function glance({ items, horizon }: Contents, team: TeamData | null, say: Say): Markup {
  const dated = (date: 'review' | 'touched', holds: (item: Item) => boolean | undefined) => ({
    items: items.filter(holds).sort((a, b) => compareText(a.state?.[date] ?? '', b.state?.[date] ?? '')),
    detail: ({ state }: Item) => say(`page.glance.${date}`, { date: dateText(state?.[date] ?? '', say) }),
  });
  const ofWatches = (['met', 'unknown'] as const).map((kind) => ({
    kind,
    items: items.filter(({ watch }) => watch?.state === kind),
    about: say(team ? `page.glance.${kind}` : `page.shared.glance.${kind}`),
    none: say(`page.glance.${kind}.none`),
    detail: ({ watch }: Item) => (watch ? say(watch.reason ?? watchSummary(watch)) : ''),
  }));
  const all: (Card | null)[] = [
    ...(items.some(({ watch }) => watch) ? ofWatches : []),
    {
      kind: 'overdue',
      ...dated('review', ({ state }) => state?.overdue),
      about: say('page.glance.overdue'),
      none: say(items.some(({ state }) => state?.review) ? 'page.glance.overdue.none' : 'page.glance.noMonths'),
    },
    {
      kind: 'next',
      ...dated('review', ({ dueNext }) => dueNext),
      about: horizon ? say('page.glance.next', { month: dateText(horizon, say) }) : '',
      none: say('page.glance.next.none'),
    },
    team && {
      kind: 'unread',
      ...dated('touched', ({ state }) => state?.unread),
      about: say('page.glance.unread', {
        count: team.reads.cycles,
        cycle: team.reads.cycle,
        hasReceipts: team.hasReceipts,
      }),
      none: say('page.glance.unread.none'),
    },
  ];
  // A reader outside the team is not told of every fault that there is not.
  const isNews = ({ kind, items: some }: Card) => some.length > 0 || kind === 'met' || kind === 'next';
  const cards = all.filter((one) => one !== null).filter((one) => team ?? isNews(one));
  const count = ({ kind, items: some }: Card) =>
    markup`<a class="panel ${some.length > 0 && kind}" href="#${kind}"><b class="count">${figure(some.length, say)}</b> ${say(`page.due.${kind}`)}</a>`;
  return markup`<section id="glance" class="glance" aria-label="${say('page.glance')}">
    <p class="counts">${cards.map(count)}</p>
    ${cards.map((one) => card(one, say))}
  </section>`;
}

function card(one: Card, say: Say): Markup {
  const { kind, items, about, none, detail } = one;
  const rows = items.map(
    (
      item,
    ) => markup`<a class="to-entry" href="#${isOfWatches(one) && 'watch.'}${item.anchor}"><bdi>${shortTitle(item)}</bdi>
      <small><span class="id">${item.entry.id ?? item.domain.name}</span> ${detail(item)}</small></a>`,
  );
  const [first, second] = items;
  const [chart] = kind === 'met' && first?.watch ? charts(first.watch, say) : [];
  return markup`<div class="card ${chart && 'charted '}${items.length > 0 && kind}" id="${kind}">
    <div>
      <h2><span class="count">${figure(items.length, say)}</span> ${say(`page.due.${kind}`)}</h2>
      <p>${items.length > 0 ? about : none}</p>
      ${items.length > 0 && shortList(rows, isOfWatches(one) ? 2 : 3, say)}
    </div>
    ${first && chart && markup`<div>${second && markup`<small><b>${shortTitle(first)}</b></small>`}${chart}</div>`}
  </div>`;
}
