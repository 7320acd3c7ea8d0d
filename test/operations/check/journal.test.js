import { describe, expect, test } from 'vitest';
import { checkChange } from '../../../src/operations/check/change.ts';
import { openRepo } from '../../../src/repo/git.ts';
import { gate, makePullRequest, tinjauJson, TODAY } from '../../support/cli.js';
import { makeRepo } from '../../support/repos.js';
import { memory, MEMORY, step, WORKLOG } from '../../support/samples.js';
import { TOKEN } from '../../support/secrets.js';

const started = step(1, 'start', 'The import stops early.');
const closed = started + step(2, 'close', 'Skip a row.');
const leaking = started + step(2, 'close', `It took ${'many words and '.repeat(4)}${TOKEN}`);
const worklog = (base, head, since) => ({
  base: base ? { [WORKLOG]: base } : {},
  head: { [WORKLOG]: head },
  since: since && { [WORKLOG]: since },
});

describe.concurrent('the gate', () => {
  test.each([
    ['an open task removed', worklog(started, null), ['worklog-edited']],
    ['a closed task removed', worklog(closed, null), ['worklog-edited']],
    ['a complete task removed', worklog(closed + step(3, 'complete'), null), []],
    ['entries that the base has gained since', worklog(started, started + step(3, 'error', 'Bad.'), closed), []],
    ['a worklog that is a link', worklog(started, { linkTo: '../../README.md' }), ['file-unreadable']],
    ['a worklog with a bad name', { head: { '.tinjau/worklog/my task.md': started } }, ['worklog-format']],
    ['a secret in a worklog', worklog(started, leaking), ['secret-found']],
    ['a secret taken out of a worklog', worklog(leaking, started), ['worklog-edited']],
    ['a secret in a memory', { head: { [MEMORY]: memory(undefined, TOKEN) } }, ['secret-found']],
    ['a memory rewritten', { base: { [MEMORY]: memory() }, head: { [MEMORY]: memory(undefined, 'Skip two.') } }, []],
    ['a bad memory left alone', { base: { [MEMORY]: 'Prose.' }, head: { [WORKLOG]: started } }, []],
  ])('%s', async (_, pullRequest, wanted) => {
    const { errors, stdout } = await gate(pullRequest);
    expect(errors).toEqual(wanted);
    expect(stdout).not.toContain(TOKEN.slice(0, 8));
  });
});

test('--all warns of old faults, on their lines', async () => {
  const files = {
    [MEMORY]: memory('category: skill\ntags: [a]\npriority: urgent'),
    [WORKLOG]: started + step(2, 'error'),
  };
  expect((await tinjauJson(makeRepo([{ files }]), ['check', '--all'])).findings).toMatchObject([
    { rule: 'memory-format', level: 'warning', line: 4 },
    { rule: 'worklog-format', level: 'warning', line: 4 },
  ]);
});

test.each([
  ['closes', worklog(started, closed), ['Skip a row.']],
  ['starts, closes and completes', worklog(null, closed + step(3, 'complete')), ['Skip a row.']],
  ['only completes', worklog(closed, closed + step(3, 'complete')), []],
  ['closes and reopens', worklog(started, closed + step(3, 'error', 'Bad.')), []],
  ['closes with a secret', worklog(started, leaking), [expect.stringMatching(/and \[secret\]$/)]],
])('the report has the summary of a task that the change %s', async (_, pullRequest, summaries) => {
  const { closedTasks } = await checkChange(await openRepo(makePullRequest(pullRequest)), {
    base: 'main',
    today: TODAY,
  });
  expect(closedTasks.map(({ summary }) => summary)).toEqual(summaries);
});
