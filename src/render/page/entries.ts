import { partOffset, type Entry, type Part } from '../../core/decisions/entry.ts';
import { shorten } from '../../core/text.ts';
import type { Catalogue, Item } from './catalogue.ts';
import { joined, markup, type Content, type Markup } from './markup.ts';
import { linkTo, STATUS_LABELS, statusOf, titleOf, type Section } from './parts.ts';
import { inline, prose, type Citations } from './prose.ts';
import { figure, tally, time } from './wording.ts';

/** A longer text starts folded, under the first words of its reason. */
const UNFOLDED_CHARACTERS = 700;
const TEASER_CHARACTERS = 200;
/** In a longer list, the browser lays out only the entries near the screen. */
const LONG_LIST = 200;
const DUE_LABELS = { overdue: 'Overdue', next: 'Due next', unread: 'Unread' };

const dueOf = ({ state, dueNext }: Item) =>
  (['overdue', 'next', 'unread'] as const).filter((due) => (due === 'next' ? dueNext : state?.[due]));

/** Every entry in full, newest first, under the form that src/browser/filter.ts works. */
export function entries(catalogue: Catalogue): Section {
  return {
    id: 'entries',
    short: 'Entries',
    title: 'Every entry',
    lead: 'Newest first, archives included.',
    body: markup`${filters(catalogue)}
      <div class="panel entries${catalogue.items.length > LONG_LIST && ' long'}">
        ${catalogue.items.toReversed().map((item) => article(item, catalogue))}
        <p id="nothing" class="empty" hidden>No entry matches.</p>
      </div>`,
  };
}

function filters({ domains, items }: Catalogue): Markup {
  const select = (name: string, label: string, any: string, labels: object, valuesOf: (item: Item) => string[]) => {
    const values = items.flatMap(valuesOf);
    const options = Object.entries(labels).map(([value, text]: [string, string]) => {
      const count = values.filter((other) => other === value).length;
      return count > 0 && markup`<option value="${value}">${text} (${figure(count)})</option>`;
    });
    return (
      values.length > 0 &&
      markup`<select name="${name}" aria-label="${label}"><option value="">${any}</option>${options}</select>`
    );
  };
  const names = domains.map(({ name }) => name);
  return markup`<form id="filters" role="search" autocomplete="off" hidden>
    <input type="search" aria-label="Search" placeholder="Search ids, titles and text" spellcheck="false">
    ${domains.length > 1 && select('domain', 'Domain', 'All domains', names, ({ domain }) => [String(domains.indexOf(domain))])}
    ${select('status', 'Status', 'Any status', STATUS_LABELS, (item) => [statusOf(item)])}
    ${select('due', 'Due', 'Due or not', DUE_LABELS, dueOf)}
    <p><output>${tally(items.length, 'entry', 'entries')}</output> <button type="button" hidden>Clear</button></p>
  </form>`;
}

function article(item: Item, { domains, lookUp }: Catalogue): Markup {
  const { entry, anchor, domain } = item;
  const cite: Citations = (word) => {
    const cited = lookUp(word, domain);
    return cited === item ? undefined : cited?.anchor;
  };
  const [status, due] = [statusOf(item), dueOf(item)];
  const facts = [
    entry.date && time(entry.date),
    entry.kind,
    markup`<span class="path">${entry.path}${!entry.record && `:${entry.line}`}</span>`,
  ];
  return markup`<article class="entry" id="${anchor}" tabindex="-1" data-domain="${domains.indexOf(domain)}" data-status="${status}" data-due="${due.join(' ')}">
    <header>
      <h3><a href="#${anchor}">${entry.id && markup`<span class="id">${entry.id}</span> `}<bdi>${titleOf(item)}</bdi></a></h3>
      <p class="badges">${due.map((kind) => markup`<span class="badge ${kind}">${DUE_LABELS[kind]}</span>`)}<span class="badge ${status}">${STATUS_LABELS[status]}</span></p>
    </header>
    <p class="facts">${facts.map((fact) => fact && markup`<span>${fact}</span>`)}</p>
    ${fields(item, cite)}
    ${folded(restOf(entry), cite)}
  </article>`;
}

/** An entry of another style is shown as it was written, so its prose is not repeated as fields. */
const hasFields = ({ style, joined: runTogether }: Entry) => style === 'fields' && !runTogether;

function fields({ entry, state, successor, predecessors }: Item, cite: Citations): Content {
  const words = (text: string | null) =>
    hasFields(entry) && text && (text.includes('\n') ? prose(text, cite) : inline(text, cite));
  // A value that could not be read is shown as it was typed.
  const typed = (name: Part['name']) => entry.parts.findLast((part) => part.name === name)?.text.trim();
  const teaser =
    entry.why && isLong(restOf(entry)) && inline(shorten(firstParagraph(entry.why), TEASER_CHARACTERS), cite);
  const lastRead = state?.reads.at(-1);
  const rows: [string, Content][] = [
    ['Id', !entry.id && typed('id')],
    ['Why', words(entry.why) || teaser],
    ['Expect', words(entry.expect)],
    ['Cancel if', words(entry.cancelIf)],
    ['Review', entry.review ? time(entry.review) : typed('review')],
    ['Status', !entry.status && typed('status')],
    [
      'Paths',
      entry.paths &&
        joined(
          entry.paths.map((glob) => markup`<code>${glob}</code>`),
          ' ',
        ),
    ],
    ['Last read', lastRead && time(lastRead)],
    ['Supersedes', predecessors.length > 0 && joined(predecessors.map(linkTo), markup`<br>`)],
    ['Superseded by', successor ? linkTo(successor) : entry.supersededBy],
  ];
  const filled = rows.filter(([, value]) => value);
  return (
    filled.length > 0 && markup`<dl>${filled.map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`
  );
}

/** The Markdown that neither the heading nor the fields show. */
function restOf(entry: Entry): string {
  if (hasFields(entry)) return entry.parts.flatMap(({ name, text }) => (name === 'note' ? text : [])).join('\n\n');
  // A record's heading may stand under its front matter, or be absent.
  const [lines, at] = [entry.text.split('\n'), partOffset(entry, 'heading')];
  return lines.filter((line, n) => n !== at || !entry.heading || !line.includes(entry.heading)).join('\n');
}

const firstParagraph = (markdown: string) => markdown.split(/\n(?:\n|[-*+] )/, 1)[0] ?? '';
const isLong = (markdown: string) => markdown.length > UNFOLDED_CHARACTERS;

function folded(markdown: string, cite: Citations): Content {
  if (markdown.trim() === '') return null;
  const text = markup`<div class="prose">${prose(markdown, cite)}</div>`;
  return isLong(markdown) ? markup`<details class="more"><summary>Full text</summary>${text}</details>` : text;
}
