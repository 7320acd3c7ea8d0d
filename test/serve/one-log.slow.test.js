import { expect, onTestFinished, test } from 'vitest';
import { httpClient, mcpClient } from '../support/clients.js';
import { makeRepo, readFile } from '../support/repos.js';
import { entry, log } from '../support/samples.js';

const logOf = (prefix) =>
  log(entry(3, { id: `${prefix}-001`, review: '2020-01' }), entry(1, { id: `${prefix}-002`, status: 'done' }));
const files = { 'decisions/kiln.md': logOf('kln'), 'decisions/ferry.md': logOf('fry') };

async function connect(makeClient) {
  const dir = makeRepo([{ files }]);
  const client = await makeClient(dir);
  onTestFinished(client.close);
  return { dir, ...client };
}

test('the MCP tools that read keep to the named log', async () => {
  const { dir, call } = await connect(mcpClient);
  for (const name of ['kiln', 'ferry'])
    await call('write_worklog', { task: `${name}-tablets`, kind: 'start', content: 'Stop tablet ads.', log: name });
  const inputs = { why: { query: 'tablets' }, tried: { proposals: ['Stop tablet ads'] } };
  for (const tool of ['read', 'why', 'tried', 'review', 'list', 'outcomes', 'list_tasks']) {
    const answer = async (logs) => JSON.stringify(await call(tool, { ...inputs[tool], logs }));
    expect(await answer([])).toMatch(/ferry/);
    expect(await answer(['kln'])).toMatch(/^(?!.*(?:ferry|fry-)).*kiln/);
  }
  await call('report', { logs: ['kiln'], out: 'kiln.html' });
  expect(readFile(dir, 'kiln.html')).toMatch(/^(?![^]*(?:ferry|fry-))[^]*kiln-tablets/);
  await expect(call('report', { out: '../kiln.html' })).rejects.toThrow(/out/);
  await expect(call('list', { logs: ['bakery'] })).rejects.toThrow(/kiln\.md/);
});

test('over HTTP, a task is given a log and listed by it', async () => {
  const { request } = await connect(httpClient);
  for (const name of ['kiln', 'ferry'])
    await request('POST', `/worklog/${name}-1`, { kind: 'start', content: 'Go.', log: name });
  expect((await request('GET', '/mind/tasks?log=fry')).body.tasks).toMatchObject([
    { id: 'ferry-1', log: 'decisions/ferry.md' },
  ]);
  expect(await request('GET', '/mind/tasks?log=bakery')).toMatchObject({ status: 400, body: { field: 'log' } });
});
