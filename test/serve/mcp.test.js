import { expect, onTestFinished, test } from 'vitest';
import { mcpClient } from '../support/clients.js';
import { git, makeRepo, readFile, writeFiles } from '../support/repos.js';
import { ARCHIVE, entry, LOG, log } from '../support/samples.js';
import { TOKEN } from '../support/secrets.js';

async function connect() {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1)) } }]);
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
  expect(named(true)).toEqual(['why', 'check', 'get_memory', 'find_memories', 'list_tasks', 'show_task']);
  expect(named(false)).toEqual([
    'read',
    'add_decision',
    'end_decision',
    'set_memory',
    'forget_memory',
    'write_worklog',
  ]);
});

test('reading leaves a receipt', async () => {
  const { dir, call } = await connect();
  expect(await call('read', { logs: ['ads'] })).toContain('Pause the spring landing page');
  expect(JSON.parse(readFile(dir, git(dir, 'ls-files', '--others'))).ids).toEqual(['ads-001']);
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
