import { maskSecrets } from '../../core/secrets/find.ts';
import { shorten } from '../../core/text.ts';
import type { Task } from '../../core/worklog/tasks.ts';
import type { Catalogue } from './catalogue.ts';
import { markup, type Markup } from './markup.ts';
import { shortList, type Section } from './parts.ts';
import { inline, type Citations } from './prose.ts';
import { figure, tally, time } from './wording.ts';

const SHOWN = 6;
const EXCERPT_CHARACTERS = 300;
const LABELS = { open: 'Open', closed: 'Closed', complete: 'Complete' };

/** The tasks in the order given, each with its goal and where it stands. */
export function tasks(all: Task[], { lookUp }: Catalogue): Section {
  const counts = Object.keys(LABELS).flatMap((wanted) => {
    const count = all.filter(({ status }) => status === wanted).length;
    return count > 0 ? `${figure(count)} ${wanted}` : [];
  });
  const rows = all.map((task) => row(task, (word) => lookUp(word)?.anchor));
  return {
    id: 'tasks',
    short: 'Tasks',
    title: 'Tasks',
    lead:
      all.length > 0
        ? `From the worklogs: ${counts.join(', ')}.`
        : markup`None yet. <code>tinjau task start</code> begins one.`,
    body: all.length > 0 && markup`<div class="panel tasks">${shortList(rows, SHOWN)}</div>`,
  };
}

function row({ id, status, goal, summary, lastError, steps }: Task, cite: Citations): Markup {
  const updated = steps.at(-1)?.date;
  const lines = { Goal: goal, 'Last error': status === 'open' ? lastError : null, Summary: summary };
  const excerpt = (text: string) => inline(shorten(maskSecrets(text), EXCERPT_CHARACTERS), cite);
  return markup`<header><h3>${id}</h3><span class="badge ${status}">${LABELS[status]}</span></header>
    <p class="facts"><span>${tally(steps.length, 'step')}</span>${updated && markup`<span>the last on ${time(updated)}</span>`}</p>
    <dl>${Object.entries(lines).map(([label, text]) => text && markup`<dt>${label}</dt><dd>${excerpt(text)}</dd>`)}</dl>`;
}
