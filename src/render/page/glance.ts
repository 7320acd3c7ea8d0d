import { isExpectation, type Watched } from '../../core/conditions/watched.ts';
import { compareText } from '../../core/text/collections.ts';
import type { Say } from '../../core/messages/say.ts';
import { watchSummary } from '../watches.ts';
import { charts } from './chart.ts';
import type { Contents, Item } from './contents.ts';
import { markup, type Markup } from './markup.ts';
import type { TeamData } from './data.ts';
import { shortList, shortTitle } from './parts.ts';
import { anchorOf, RAISED } from './watches.ts';
import { dateText, figure } from './wording.ts';

interface Card {
  kind: 'met' | 'missed' | 'unknown' | 'overdue' | 'next' | 'unread';
  items: Item[];
  /** What the entries have in common, and what to say where there are none. */
  about: string;
  none: string;
  /** The words under an entry's title. */
  detail: (item: Item) => string;
  /** The watch that put it here. */
  watchOf?: (item: Item) => Watched | undefined;
}

/** What needs an answer: met watches, missed expectations, what is unknown, and what is overdue, due next and unread. */
export function glance({ items, horizon }: Contents, team: TeamData | null, say: Say): Markup {
  const dated = (date: 'review' | 'touched', holds: (item: Item) => boolean | undefined) => ({
    items: items.filter(holds).sort((a, b) => compareText(a.state?.[date] ?? '', b.state?.[date] ?? '')),
    detail: ({ state }: Item) => say(`page.glance.${date}`, { date: dateText(state?.[date] ?? '', say) }),
  });
  const watches = items.flatMap((item) => item.watches);
  const canBe = { met: watches.some((one) => !isExpectation(one)), missed: watches.some(isExpectation) };
  const ofWatches = (['met', 'missed', 'unknown'] as const)
    .filter((kind) => (kind === 'unknown' ? watches.length > 0 : canBe[kind]))
    .map((kind) => {
      const watchOf = (item: Item) => item.watches.find(RAISED[kind]);
      const detail = (item: Item) => {
        const watch = watchOf(item);
        return watch ? say(watch.reason ?? watchSummary(watch)) : '';
      };
      const about = say(team ? `page.glance.${kind}` : `page.shared.glance.${kind}`);
      return { kind, items: items.filter(watchOf), about, none: say(`page.glance.${kind}.none`), detail, watchOf };
    });
  const all: (Card | null)[] = [
    ...ofWatches,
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
  const { kind, items, about, none, detail, watchOf } = one;
  const targetOf = (item: Item) => {
    const watch = watchOf?.(item);
    return watch ? anchorOf(watch, item) : item.anchor;
  };
  const rows = items.map(
    (item) => markup`<a class="to-entry" href="#${targetOf(item)}"><bdi>${shortTitle(item)}</bdi>
      <small><span class="id">${item.entry.id ?? item.domain.name}</span> ${detail(item)}</small></a>`,
  );
  const [first, second] = items;
  const drawn = kind !== 'unknown' && first && watchOf?.(first);
  const [chart] = drawn ? charts(drawn, say) : [];
  return markup`<div class="card ${chart && 'charted '}${items.length > 0 && kind}" id="${kind}">
    <div>
      <h2><span class="count">${figure(items.length, say)}</span> ${say(`page.due.${kind}`)}</h2>
      <p>${items.length > 0 ? about : none}</p>
      ${items.length > 0 && shortList(rows, watchOf ? 2 : 3, say)}
    </div>
    ${first && chart && markup`<div>${second && markup`<small><b>${shortTitle(first)}</b></small>`}${chart}</div>`}
  </div>`;
}
