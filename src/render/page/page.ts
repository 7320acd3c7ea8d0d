import { createHash } from 'node:crypto';
import script from '../../browser/filter.ts?inline';
import styles from '../../browser/page.css?inline';
import { message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { contentsOf, type Contents } from './contents.ts';
import { cost } from './cost.ts';
import type { PageData } from './data.ts';
import { drift } from './drift.ts';
import { entries } from './entries.ts';
import { glance } from './glance.ts';
import { outcomes, standingRules } from './learned.ts';
import { markup, type Markup } from './markup.ts';
import type { Section } from './parts.ts';
import { inline } from './prose.ts';
import { reads } from './reads.ts';
import { tasks } from './tasks.ts';
import { timeline } from './timeline.ts';
import { undecided } from './undecided.ts';
import { watches } from './watches.ts';
import { dateText } from './wording.ts';

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
/** Nothing loads, and nothing runs but the page's own script. */
const POLICY = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(styles)}; img-src data:; base-uri 'none'; form-action 'none'`;

/** The report: one HTML file that needs nothing else. The same data gives the same bytes. */
export function renderPage(data: PageData, say: Say): string {
  const { name, today, team } = data;
  const contents = contentsOf(data, team === null);
  const heading = say(team ? 'page.heading' : 'page.shared.heading');
  const notes = team?.notes.length ? team.notes : data.isComplete ? [] : [message('scope.incomplete')];
  const hasEntries = contents.items.length > 0;
  const sections = sectionsOf(data, contents, say);
  const warnings = notes.map((note) => markup`<div class="note">${inline(say(note))}</div>`);
  // The empty icon keeps a browser from asking the server for one.
  return markup`<!doctype html>
    <html lang="${say.language}">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="color-scheme" content="light dark">
      <title>${heading} ${name}</title>
      <link rel="icon" href="data:,">
      <style>${{ html: styles }}</style>
    </head>
    <body>
      <header class="masthead">
        <div>
          <h1><span>${heading}</span> ${name}</h1>
          <p>${hasEntries && summary(contents, say)} ${say('page.asOf', { date: dateText(today, say) })}</p>
        </div>
        ${sections.length > 1 && markup`<nav aria-label="${say('page.sections')}">${sections.map(({ id, short }) => markup`<a href="#${id}">${short}</a>`)}</nav>`}
      </header>
      <main>
        ${hasEntries ? [warnings, glance(contents, team, say)] : [firstSteps(data, say), warnings]}
        ${sections.map(section)}
      </main>
      <footer>${inline(say(team ? 'page.footer' : 'page.shared.footer'))}${hasEntries && markup` <a href="#top">${say('page.toTop')}</a>`}</footer>
      ${hasEntries && markup`<script>${{ html: script }}</script>`}
    </body>
    </html>\n`.html;
}

function sectionsOf(data: PageData, contents: Contents, say: Say): Section[] {
  const { team, today } = data;
  if (contents.items.length === 0) return team?.tasks.length ? [tasks(team.tasks, contents, say)] : [];
  return [
    data.watches.length > 0 ? watches(contents, data.watches, say) : null,
    team && drift(contents, team.drift, say),
    team && undecided(contents, team.undecided, say),
    timeline(contents, today, say),
    standingRules(contents, say),
    outcomes(contents, say),
    team && reads(contents, { ...team, today }, say),
    team && cost(contents, team.sizes, say),
    team && tasks(team.tasks, contents, say),
    entries(contents, say),
  ].filter((one) => one !== null);
}

/** A chain of keeps is one decision. */
const summary = ({ items, domains, isShared }: Contents, say: Say) =>
  say(isShared ? 'page.shared.summary' : 'page.summary', {
    decisions: items.filter(({ followUp }) => !followUp.keptAs).length,
    domains: domains.length,
    active: items.filter(({ state }) => state).length,
  });

const firstSteps = ({ team }: PageData, say: Say) => markup`<section class="panel first-steps">
  <h2>${say('page.empty')}</h2>
  ${team?.hasConfig === false && markup`<p>${inline(say('page.empty.init'))}</p>`}
  ${team && markup`<p>${inline(say('page.empty.add'))}</p>`}
</section>`;

const section = ({ id, title, lead, body }: Section): Markup =>
  markup`<section id="${id}"><h2>${title}</h2><p class="lead">${lead}</p>${body}</section>`;
