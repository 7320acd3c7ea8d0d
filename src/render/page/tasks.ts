import type { Say } from '../../core/messages/say.ts';
import { runsOf } from '../../core/worklog/runs.ts';
import type { Step, Task } from '../../core/worklog/tasks.ts';
import { stepText } from '../journal.ts';
import type { Contents } from './contents.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { cutShort, definitions, shortList, type Section } from './parts.ts';
import { asTyped, inline, stored, type Targets } from './prose.ts';
import { dateText } from './wording.ts';

const SHOWN = 6;
const EXCERPT_CHARACTERS = 600;
/** A command says what went wrong at the end of its output. */
const OUTPUT_LINES = 12;

/** The tasks in the order given, each with its goal and where it stands. */
export function tasks(all: Task[], { targetsFrom }: Contents, say: Say): Section {
  const count = (wanted: Task['status']) => all.filter(({ status }) => status === wanted).length;
  const counts = { open: count('open'), closed: count('closed'), complete: count('complete') };
  const rows = all.map((task) => row(task, targetsFrom(), say));
  return {
    id: 'tasks',
    short: say('page.tasks'),
    title: say('page.tasks'),
    lead: all.length > 0 ? say('page.tasks.lead', counts) : inline(say('page.tasks.none')),
    body: all.length > 0 && markup`<div class="panel list tasks">${shortList(rows, SHOWN, say)}</div>`,
  };
}

function row({ id, status, goal, summary, steps }: Task, targets: Targets, say: Say): Markup {
  const updated = steps.at(-1)?.date;
  const excerpt = (text: string | null) =>
    text && text.length > EXCERPT_CHARACTERS ? folded(text, targets, say) : text && stored(text, targets);
  return markup`<header><h3>${id}</h3><span class="badge ${status}">${say(`page.task.${status}`)}</span></header>
    <p class="facts">${say('page.task.steps', { count: steps.length, last: updated ? dateText(updated, say) : null })}</p>
    ${definitions([
      [say('page.task.goal'), excerpt(goal)],
      [say('page.task.error'), status === 'open' && lastError(steps, excerpt, say)],
      [say('page.task.summary'), excerpt(summary)],
    ])}`;
}

/** A long text's first line, and all of it in a fold. */
const folded = (text: string, targets: Targets, say: Say) =>
  markup`${stored(cutShort(text.split('\n', 1)[0] ?? '', EXCERPT_CHARACTERS), targets)}
    <details class="more"><summary>${say('page.fullText')}</summary><div class="prose">${stored(text, targets)}</div></details>`;

/** The last error that still stands, or else that the last one is over. */
function lastError(steps: Step[], excerpt: (text: string) => Content, say: Say): Content {
  const errors = steps.filter(({ kind }) => kind === 'error');
  const commandOf = ({ text }: Step) => /: (.*)/.exec(text)?.[1] ?? '';
  const hasPassed = (error: Step) => (runsOf(steps, commandOf(error)).at(-1) ?? error).kind !== 'error';
  const error = errors.findLast((one) => !hasPassed(one)) ?? errors.at(-1);
  if (!error) return null;
  if (hasPassed(error)) return say('page.task.passed', { command: commandOf(error) });
  const [first = '', ...output] = stepText(error.text, say).split(/\n+/);
  const earlier = output.splice(0, output.length - OUTPUT_LINES);
  return [
    excerpt(first),
    earlier.length > 0 &&
      markup`<details class="more"><summary>${say('page.task.earlier', { count: earlier.length })}</summary>${asTyped(earlier.join('\n'))}</details>`,
    output.length > 0 && asTyped(output.join('\n')),
  ];
}
