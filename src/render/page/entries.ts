import type { Entry, Part } from '../../core/logs/entry.ts';
import { fieldAsWritten } from '../../core/decisions/write/format-entry.ts';
import { withoutLineBreak } from '../../core/markdown/escapes.ts';
import { formatOf } from '../../core/formats/index.ts';
import type { Say } from '../../core/messages/say.ts';
import { kindIn } from '../../core/notes/track-record.ts';
import { noteText } from '../follow-ups.ts';
import { watchSummary, wordingOf } from '../watches.ts';
import type { Display } from '../../core/formats/format.ts';
import type { Contents, Item } from './contents.ts';
import { joined, markup, type Content, type Markup } from './markup.ts';
import { cutShort, definitions, linkTo, STATUSES, statusOf, titleOf, type Section } from './parts.ts';
import { asTyped, inline, prose, stored, type Targets } from './prose.ts';
import { anchorOf, RAISED } from './watches.ts';
import { figure, time } from './wording.ts';

/** A longer text starts folded, under the first words of its reason. */
const UNFOLDED_CHARACTERS = 700;
const TEASER_CHARACTERS = 200;
/** In a longer list, the browser lays out only the entries near the screen. */
const LONG_LIST = 200;
const DUES = ['met', 'missed', 'unknown', 'overdue', 'next', 'unread'] as const;

function dueOf({ state, dueNext, watches }: Item) {
  const [met, missed, unknown] = [RAISED.met, RAISED.missed, RAISED.unknown].map((holds) => watches.some(holds));
  const isDue = { ...state, next: dueNext, met, missed, unknown };
  return DUES.filter((due) => isDue[due]);
}

/** A name that the address can hold, and that has no space. */
const domainValue = (name: string) => name.replace(/\s/g, '_');

/** Every entry in full, newest first, under the form that src/browser/filter.ts works. */
export function entries(contents: Contents, say: Say): Section {
  const wording = contents.isShared ? 'page.shared.entries' : 'page.entries';
  return {
    id: 'entries',
    short: say(`${wording}.short`),
    title: say(wording),
    lead: say(`${wording}.lead`),
    body: markup`${filters(contents, say)}
      <div class="panel entries${contents.items.length > LONG_LIST && ' long'}">
        ${contents.items.toReversed().map((item) => article(item, contents, say))}
        <p id="nothing" class="empty" hidden>${say('page.filter.nothing')}</p>
      </div>`,
  };
}

function filters({ domains, items }: Contents, say: Say): Markup {
  const select = (name: 'domain' | 'status' | 'due', choices: string[][], valuesOf: (item: Item) => string[]) => {
    const values = items.flatMap(valuesOf);
    const options = choices.map(([value, label]) => {
      const count = values.filter((other) => other === value).length;
      return count > 0 && markup`<option value="${value}">${label} (${figure(count, say)})</option>`;
    });
    return (
      values.length > 0 &&
      markup`<select name="${name}" aria-label="${say(`page.filter.${name}`)}"><option value="">${say(`page.filter.${name}.any`)}</option>${options}</select>`
    );
  };
  const names = domains.map(({ name }) => [domainValue(name), name]);
  const statuses = STATUSES.map((status) => [status, say(`page.status.${status}`)]);
  const dues = DUES.map((due) => [due, say(`page.due.${due}`)]);
  // The script has no words of its own, and puts its value in the place of {}.
  return markup`<form id="filters" role="search" autocomplete="off" hidden
      data-title="${say('page.filter.title')}" data-lead="${say('page.filter.lead', { filters: '{}' })}"
      data-tally="${say('page.filter.tally', { shown: '{}', count: items.length })}" data-linked="${say('page.filter.linked')}">
    <input type="search" name="q" aria-label="${say('page.filter.search')}" aria-keyshortcuts="/" placeholder="${say('page.filter.placeholder')}" spellcheck="false">
    ${domains.length > 1 && select('domain', names, ({ domain }) => [domainValue(domain.name)])}
    ${select('status', statuses, (item) => [statusOf(item)])}
    ${select('due', dues, dueOf)}
    <p><output>${say('page.entries.count', { count: items.length })}</output> <button type="button" hidden>${say('page.filter.clear')}</button></p>
  </form>`;
}

function article(item: Item, contents: Contents, say: Say): Markup {
  const { entry, anchor, domain } = item;
  const { isShared, domains } = contents;
  const targets = contents.targetsFrom(item);
  const [status, due] = [statusOf(item), dueOf(item)];
  const facts = [
    entry.date && time(entry.date, say),
    entry.kind && kindIn(say.language, entry),
    isShared ? domains.length > 1 && domain.name : markup`<span class="path">${formatOf(entry).address(entry)}</span>`,
  ];
  return markup`<article class="entry" id="${anchor}" tabindex="-1" data-domain="${domainValue(domain.name)}" data-status="${status}" data-due="${due.join(' ')}">
    <header>
      <h3><a href="#${anchor}">${entry.id && markup`<span class="id">${entry.id}</span> `}<bdi>${titleOf(item)}</bdi></a></h3>
      <p class="badges">${due.map((kind) => markup`<span class="badge ${kind}">${say(`page.due.${kind}`)}</span>`)}<span class="badge ${status}">${say(`page.status.${status}`)}</span></p>
    </header>
    <p class="facts">${facts.map((fact) => fact && markup`<span>${fact}</span>`)}</p>
    ${fields(item, targets, isShared, say)}
    ${folded(entry, targets, say)}
  </article>`;
}

/** With the targets of its reference links, which a log defines elsewhere. */
const withLinks = (markdown: string, { links }: Entry) =>
  [markdown, ...[...(markdown.includes('[') ? (links ?? []) : [])].map(([label, url]) => `[${label}]: ${url}`)].join(
    '\n\n',
  );

function fields(item: Item, targets: Targets, isShared: boolean, say: Say): Content {
  const { entry, state, successor, predecessors, followUp, watches } = item;
  const shown = formatOf(entry).display(entry);
  const words = (name: keyof Display['fields']) => {
    const value = shown.fields[name];
    // As it stands in the file, a field still shows which of its marks are escaped.
    return value && inline(withLinks(withoutLineBreak(fieldAsWritten(entry, name)) || value, entry), targets);
  };
  // A value that could not be read is shown as it was typed.
  const typed = (name: Part['name']) => entry.parts.findLast((part) => part.name === name)?.text.trim();
  const reason = entry.why ?? (isShared && shown.markdown.replace(/^(?:#.*\n+)+/, ''));
  const teaser = () => reason && isLong(shown) && stored(teaserOf(reason), targets);
  const links = (all: Item[]) => all.length > 0 && joined(all.map(linkTo), markup`<br>`);
  const isKept = (earlier: Item) => earlier.followUp.keptAs !== null;
  const [review, lastRead] = [followUp.nextReview ?? entry.review, state?.reads.at(-1)];
  const notes = followUp.notes.map(
    (note) => markup`<li>${note.date && time(note.date, say)} <div>${stored(noteText(note, say), targets)}</div></li>`,
  );
  const ended = followUp.notes.findLast(({ kind }) => kind === 'ended')?.date;
  return definitions([
    [say('page.field.id'), !entry.id && typed('id')],
    [say('page.field.rule'), followUp.rule && stored(followUp.rule.text, targets)],
    [say('page.field.why'), words('why') || teaser()],
    [say('page.field.expect'), words('expect')],
    [say('page.field.cancelIf'), words('cancelIf')],
    ...watches.map((watch): [string, Content] => [
      say(`page.${wordingOf(watch)}.field`),
      markup`<a href="#${anchorOf(watch, item)}">${say(watchSummary(watch))}</a>`,
    ]),
    [say('page.field.review'), review ? time(review, say) : typed('review')],
    [say('page.field.status'), !entry.status && typed('status')],
    [say('page.field.outcome'), followUp.outcome && say(`page.outcome.${followUp.outcome}`)],
    [say('page.field.paths'), entry.paths?.map((glob) => markup`<code>${glob}</code> `)],
    [say('page.field.lastRead'), lastRead && time(lastRead, say)],
    [say('page.field.keptFrom'), links(predecessors.filter(isKept))],
    [say('page.field.supersedes'), links(predecessors.filter((earlier) => !isKept(earlier)))],
    [
      say(isKept(item) ? 'page.field.keptAs' : 'page.field.supersededBy'),
      successor ? linkTo(successor) : entry.supersededBy,
    ],
    isShared
      ? [say('page.shared.ended'), ended && time(ended, say)]
      : [say('page.field.notes'), notes.length > 0 && markup`<ul class="notes">${notes}</ul>`],
  ]);
}

/** A link that is cut in two would show as source, so only its words are kept. */
function teaserOf(why: string): string {
  const [paragraph = ''] = why.split(/\n(?:\n|[-*+] )/, 1);
  return cutShort(
    paragraph.slice(0, 2000).replace(/!?\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g, '$1'),
    TEASER_CHARACTERS,
  );
}

const isLong = ({ typed, markdown }: Display) => typed.length + markdown.length > UNFOLDED_CHARACTERS;

function folded(entry: Entry, targets: Targets, say: Say): Content {
  const shown = formatOf(entry).display(entry);
  const { typed, markdown } = shown;
  if ((typed + markdown).trim() === '') return null;
  const body = [typed && asTyped(typed), markdown && prose(withLinks(markdown, entry), targets)];
  const text = markup`<div class="prose">${body}</div>`;
  return isLong(shown)
    ? markup`<details class="more"><summary>${say('page.fullText')}</summary>${text}</details>`
    : text;
}
