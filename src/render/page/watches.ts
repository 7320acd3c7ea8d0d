import { isExpectation, isMetWatch, isOpenMiss, stateOf, type Watched } from '../../core/conditions/watched.ts';
import type { Say } from '../../core/messages/say.ts';
import { figureSentences, readingSentence, watchSummary, wordingOf } from '../watches.ts';
import { periodsToDraw } from './chart-layout.ts';
import { charts } from './chart.ts';
import type { Contents, Item } from './contents.ts';
import { markup, type Markup } from './markup.ts';
import { linkTo, shortList, type Section } from './parts.ts';

const SHOWN = 11;

/** What makes a watch stand out on the page. */
export const RAISED = { met: isMetWatch, missed: isOpenMiss, unknown: ({ state }: Watched) => state === 'unknown' };

export const anchorOf = (watch: Watched, item: Item): string => `${wordingOf(watch)}.${item.anchor}`;

/** Each watch and expectation with its verdict and its charts, the most urgent first. */
export function watches({ itemOf }: Contents, all: Watched[], say: Say): Section {
  const cards = all.flatMap((watch) => {
    const item = itemOf(watch.entry);
    return item ? card(item, watch, say) : [];
  });
  return {
    id: 'watches',
    short: say('page.watches'),
    title: say('page.watches'),
    lead: `${say('page.watches.lead')}${all.some(isExpectation) ? ` ${say('page.expect.lead')}` : ''}`,
    body: shortList(cards, SHOWN, say, 'watches'),
  };
}

function card(item: Item, watch: Watched, say: Say): Markup {
  const { text, meaning } = watch;
  const state = stateOf(watch);
  const badge = say(isExpectation(watch) && state === 'met' ? 'page.expect.met' : `page.watch.${state}`);
  const list = (lines: string[]) =>
    lines.length > 0 && markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
  const periods = list(periodsToDraw(watch).map((reading) => say(readingSentence(reading))));
  const sources = figureSentences(watch).map((sentence) => say(sentence));
  // The verdict says all there is to say of a lone cell.
  const isCalculated = sources.length > 1 || watch.latest?.figures.some(({ rows }) => rows > 1);
  const written = text && markup`<p class="condition">${text}</p>`;
  return markup`<div class="card watch ${state}${isExpectation(watch) && ' expectation'}" id="${anchorOf(watch, item)}" tabindex="-1">
    <header><h3>${linkTo(item)}</h3><span class="badge">${badge}</span></header>
    ${meaning ? markup`<p>${say(`page.${wordingOf(watch)}.means`, { meaning })}</p>` : written}
    ${charts(watch, say)}
    <p class="verdict">${say(watch.reason ?? watchSummary(watch))}</p>
    ${isCalculated && list(sources)}
    ${periods && markup`<details class="more"><summary>${say('page.watch.figures')}</summary>${written}${periods}</details>`}
  </div>`;
}
