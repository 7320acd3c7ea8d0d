import { expect, onTestFinished, test } from 'vitest';
import { mcpClient } from '../support/clients.js';
import { git, makeRepo, readFile, writeFiles } from '../support/repos.js';
import { ARCHIVE, entry, LOG, log } from '../support/samples.js';
import { TOKEN } from '../support/secrets.js';

async function connect(files = { [LOG]: log(entry(1)) }) {
  const dir = makeRepo([{ files }]);
  const client = await mcpClient(dir);
  onTestFinished(client.close);
  return { dir, ...client };
}

const decision = {
  log: 'ads',
  title: 'Move the budget to search',
  why: 'Search leads cost half as much.',
  expect: 'Leads cost under $30 by March.',
  review: '+3m',
  cancelIf: 'A search lead costs over $45.',
};

test('the tools keep their names, and say which of them only read', async () => {
  const { tools } = await (await connect()).client.listTools();
  const named = (readOnly) =>
    tools.filter(({ annotations }) => annotations.readOnlyHint === readOnly).map(({ name }) => name);
  expect(named(true)).toEqual([
    'why',
    'tried',
    'data',
    'review',
    'list',
    'outcomes',
    'check',
    'get_memory',
    'find_memories',
    'list_tasks',
    'show_task',
  ]);
  expect(named(false)).toEqual([
    'read',
    'report',
    'add_decision',
    'note',
    'watch',
    'keep',
    'promote',
    'end_decision',
    'set_memory',
    'forget_memory',
    'write_worklog',
  ]);
});

test('reading fits what an agent is shown, and leaves a receipt for no more', async () => {
  const { dir, call } = await connect({ [LOG]: log(...Array.from({ length: 300 }, (_, n) => entry(n + 1))) });
  const text = await call('read', { logs: ['ads'] });
  expect(text).toContain('Pause the spring landing page');
  expect(text.length).toBeLessThanOrEqual(25_000);
  const { ids } = JSON.parse(readFile(dir, git(dir, 'ls-files', '--others')));
  expect(ids).toEqual([...text.matchAll(/^id: (.*)/gm)].map(([, id]) => id));
});

test('a review is answered in every way, and what was tried and how it turned out can be asked', async () => {
  const old = (n) => entry(n, { date: '2020-01-01', review: '2020-06' });
  const { dir, call } = await connect({ [LOG]: log(...[1, 2, 3, 4, 5].map(old)), 'rate.json': '{"rate": 2}' });
  await call('watch', { id: 'ads-005', condition: '"rate" in `rate.json` is below 3' });
  expect((await call('watch', { id: 'ads-005' })).watches).toMatchObject([{ state: 'met' }]);
  const { overdue, entries } = await call('review');
  expect([overdue.length, entries[0].id, entries[1].why]).toEqual([5, 'ads-005', expect.stringContaining('1 leads')]);

  await call('end_decision', { id: 'ads-001', status: 'cancelled', because: 'Leads fell by half.', outcome: 'missed' });
  await call('promote', { id: 'ads-002', rule: 'Always bid on our own name.' });
  expect(await call('keep', { id: 'ads-003', because: 'Still 0 leads.', review: '+3m' })).toMatchObject({
    id: 'ads-006',
  });
  await call('add_decision', {
    supersedes: 'ads-004',
    title: 'Mail on Fridays',
    why: 'Twice as many open it.',
    review: '+3m',
  });
  await call('note', { id: 'ads-005', text: 'The form was broken.', review: '+3m' });
  await call('watch', { id: 'ads-005', off: true });
  expect(await call('review')).toMatchObject({ overdue: [], watches: [], entries: [] });
  expect(readFile(dir, 'RULES.md')).toContain('Always bid on our own name.');
  expect(readFile(dir, LOG)).toMatch(/Mail on Fridays[^]*A lead costs under \$40/);

  expect((await call('outcomes')).misses).toMatchObject([{ id: 'ads-001', reason: 'Leads fell by half.' }]);
  const { proposals } = await call('tried', { proposals: ['Stop the landing page for spring', 'Stop tablet ads'] });
  expect(proposals.map(({ matches }) => matches)).toMatchObject([
    [{ id: 'ads-001', likely: true, outcome: 'missed' }],
    [{ id: 'ads-006', status: 'active' }],
  ]);
});

test('notes are in the data, since some agents drop the text beside it', async () => {
  const { call } = await connect({ '.tinjau/memory/broken.md': 'Prose.' });
  expect((await call('find_memories')).notes).toEqual([expect.stringContaining('broken.md was left out')]);
  expect((await call('check')).notes).toContainEqual(expect.stringContaining('No decision log'));
});

test('decisions are added, ended, explained and checked', async () => {
  const { dir, call } = await connect();
  await expect(call('add_decision', { ...decision, why: TOKEN })).rejects.toThrow(/credentials/);
  await expect(call('add_decision', { ...decision, cancel_if: 'Misspelt.' })).rejects.toThrow(/cancel_if/);
  expect(await call('add_decision', decision)).toMatchObject({ id: 'ads-002', paths: [LOG] });
  await call('end_decision', { id: 'ads-001', status: 'cancelled' });
  expect(readFile(dir, ARCHIVE)).toContain('status: cancelled');
  expect(await call('why', { query: 'search' })).toContain(decision.why);
  expect(await call('check')).toMatchObject({ passed: true, checked: { entries: 2 } });
  writeFiles(dir, { [ARCHIVE]: null });
  expect(await call('check')).toMatchObject({ passed: false, findings: [{ rule: 'decision-deleted' }] });
});

test('memories are found and forgotten, tasks are listed, and a refusal has its fix', async () => {
  const { call, remember, write } = await connect();
  await remember('rows', 'Skip a row.');
  expect((await call('find_memories', { words: 'skip' })).memories).toMatchObject([{ key: 'rows', assumed: true }]);
  await call('forget_memory', { key: 'rows' });
  await expect(call('get_memory', { key: 'rows' })).rejects.toThrow(/no memory/);
  await write('import-7', 'start', 'Mend it.');
  await expect(write('import-7', 'complete')).rejects.toThrow(/due is close/);
  expect((await call('list_tasks')).tasks).toMatchObject([{ id: 'import-7', status: 'open' }]);
});

test('calls that are sent side by side each see the work of the one before, whole', async () => {
  const { call } = await connect();
  const [, , checked] = await Promise.all([
    call('add_decision', decision),
    call('end_decision', { id: 'ads-001', status: 'done' }),
    call('check'),
  ]);
  expect(checked).toMatchObject({ passed: true, checked: { logs: 2, entries: 2 } });
});
