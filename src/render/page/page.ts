import { createHash } from 'node:crypto';
import script from '../../browser/filter.ts?inline';
import styles from '../../browser/page.css?inline';
import type { Config } from '../../core/config/config.ts';
import type { Log } from '../../core/decisions/entry.ts';
import type { Review } from '../../core/review/due.ts';
import type { Task } from '../../core/worklog/tasks.ts';
import { catalogueOf, type Catalogue } from './catalogue.ts';
import { cost } from './cost.ts';
import { entries } from './entries.ts';
import { glance } from './glance.ts';
import { markup, type Markup } from './markup.ts';
import type { Section } from './parts.ts';
import { inline } from './prose.ts';
import { reads } from './reads.ts';
import { tasks } from './tasks.ts';
import { timeline } from './timeline.ts';
import { figure, tally, time } from './wording.ts';

export interface PageData extends Pick<Review, 'states' | 'cycles'> {
  /** The repository's. */
  name: string;
  today: string;
  logs: Log[];
  /** Each log's bytes, by its path. */
  sizes: Map<string, number>;
  reads: Config['reads'];
  hasReceipts: boolean;
  tasks: Task[];
  /** Why the page may be incomplete. */
  notes: string[];
}

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
/** Nothing loads, and nothing runs but the page's own script. */
const POLICY = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(styles)}; img-src data:; base-uri 'none'; form-action 'none'`;

/** The report: one HTML file that needs nothing else. The same data gives the same bytes. */
export function renderPage(data: PageData): string {
  const { name, today, notes } = data;
  const catalogue = catalogueOf(data.logs, data.states, today);
  const hasEntries = catalogue.items.length > 0;
  const sections = sectionsOf(data, catalogue);
  // The empty icon keeps a browser from asking the server for one.
  return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <title>Decisions in ${name}</title>
      <link rel="icon" href="data:,">
      <style>${{ html: styles }}</style>
    </head>
    <body>
      <header class="masthead">
        <div>
          <h1><span>Decisions in</span> ${name}</h1>
          <p>${hasEntries && summary(catalogue)}As of ${time(today)}.</p>
        </div>
        ${sections.length > 1 && markup`<nav aria-label="Sections">${sections.map(({ id, short }) => markup`<a href="#${id}">${short}</a>`)}</nav>`}
      </header>
      <main>
        ${notes.map((note) => markup`<p class="note">${inline(note, () => undefined)}</p>`)}
        ${hasEntries ? glance(catalogue, data.reads, data.hasReceipts) : FIRST_STEPS}
        ${sections.map(section)}
      </main>
      <footer>Made by <code>tinjau report</code> from the files in the repository.${hasEntries && markup` <a href="#top">Back to the top</a>`}</footer>
      ${hasEntries && markup`<script>${{ html: script }}</script>`}
    </body>
    </html>\n`.html;
}

function sectionsOf(data: PageData, catalogue: Catalogue): Section[] {
  const taskList = tasks(data.tasks, catalogue);
  if (catalogue.items.length === 0) return data.tasks.length > 0 ? [taskList] : [];
  return [
    timeline(catalogue, data.today),
    reads(catalogue, data.reads.cycle, data.cycles, data.today),
    cost(catalogue, data.sizes),
    taskList,
    entries(catalogue),
  ];
}

function summary({ items, domains }: Catalogue): string {
  const active = items.filter(({ state }) => state).length;
  return `${tally(items.length, 'decision')} in ${tally(domains.length, 'domain')}, ${figure(active)} active. `;
}

const FIRST_STEPS = markup`<section class="panel first-steps">
  <h2>No decisions yet</h2>
  <p><code>tinjau init</code> finds the records that a repository already has, and <code>tinjau add</code> writes a new one.</p>
</section>`;

const section = ({ id, title, lead, body }: Section): Markup =>
  markup`<section id="${id}"><h2>${title}</h2><p class="lead">${lead}</p>${body}</section>`;
