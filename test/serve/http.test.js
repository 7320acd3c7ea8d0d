import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { httpClient } from '../support/clients.js';
import { git, makeRepo, readFile } from '../support/repos.js';
import { step, WORKLOG } from '../support/samples.js';
import { madeUp, PASSWORD } from '../support/secrets.js';

const files = { [WORKLOG]: step(1, 'start', 'The import stops early.') };
const fact = { key: 'rows', content: 'Skip a row.', category: 'mistake', tags: ['csv'] };
let dir, client;
beforeAll(async () => {
  dir = makeRepo([{ files }]);
  client = await httpClient(dir);
});
afterAll(() => client.close());

async function another(token) {
  const own = makeRepo([{ files }]);
  const started = await httpClient(own, token);
  onTestFinished(started.close);
  return { ...started, dir: own };
}

test.each([
  ['POST', '/memory', fact],
  ['GET', '/memory'],
  ['GET', '/memory/rows'],
  ['DELETE', '/memory/rows'],
  ['POST', '/worklog/import-7', { kind: 'error', content: 'Bad.' }],
  ['GET', '/worklog/import-7'],
  ['GET', '/mind/tasks'],
  ['GET', '/mind/task/import-7/complete'],
])('%s %s needs the token', async (method, path, body) => {
  for (const headers of [{}, { authorization: 'Bearer ' }, { authorization: `Bearer ${madeUp(21)}` }])
    expect(await client.request(method, path, body, headers)).toMatchObject({
      status: 401,
      body: { field: 'authorization' },
    });
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test.each([
  [400, 'body', 'POST', '/memory', '{"key":'],
  [400, 'body', 'POST', '/memory', '[]'],
  [413, 'body', 'POST', '/memory', { ...fact, content: 'a'.repeat(1024 * 1024) }],
  [413, 'body', 'POST', '/worklog/import-7', 'a'.repeat(20_000_000)],
  [400, 'key', 'POST', '/memory', { ...fact, key: undefined }],
  [400, 'content', 'POST', '/memory', { ...fact, content: 7 }],
  [400, 'content', 'POST', '/memory', { ...fact, content: `password: ${PASSWORD}` }],
  [400, 'tags', 'POST', '/memory', { ...fact, tags: [] }],
  [400, 'tags', 'POST', '/memory', { ...fact, tags: [['csv']] }],
  [400, 'priority', 'POST', '/memory', { ...fact, priority: 3 }],
  [400, 'confidence', 'POST', '/memory', { ...fact, confidence: 1.5 }],
  [400, 'category', 'GET', '/memory?category=rumour'],
  [400, 'key', 'DELETE', '/memory/..%2Fworklog%2Fimport-7'],
  [400, 'key', 'GET', '/memory/%E0%A4%A'],
  [404, 'key', 'GET', '/memory/absent'],
  [404, 'key', 'DELETE', '/memory/absent'],
  [400, 'kind', 'POST', '/worklog/import-7', { kind: 'complete' }],
  [400, 'kind', 'POST', '/worklog/absent', { kind: 'error', content: 'Bad.' }],
  [400, 'summary', 'POST', '/worklog/import-7', { kind: 'close', content: 'Done.' }],
  [400, 'kind', 'GET', '/mind/task/import-7/complete'],
  [404, 'task_id', 'POST', '/mind/task/absent/complete'],
  [404, 'task_id', 'GET', '/worklog/absent'],
  [404, 'path', 'GET', '/'],
  [405, 'method', 'PUT', '/memory'],
])('answers %i for the field %s of %s %s, and changes nothing', async (status, field, ...request) => {
  expect(await client.request(...request)).toEqual({
    status,
    body: { version: 1, error: expect.any(String), fix: expect.any(String), field },
  });
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test('memories are set once, searched and deleted, and credentials come only by key', async () => {
  const { request } = await another();
  const keys = async (query) => (await request('GET', `/memory${query}`)).body.memories.map(({ key }) => key);
  expect((await request('POST', '/memory', fact)).body).toMatchObject({ changed: true, assumed: true });
  expect((await request('POST', '/memory', fact)).body.changed).toBe(false);
  await request('POST', '/memory', {
    key: 'team',
    content: 'Ask first?',
    category: 'identity',
    tags: 'people',
    priority: 'high',
  });
  await request('POST', '/memory', { ...fact, key: 'db', category: 'credentials', content: `password: ${PASSWORD}` });
  const queries = ['', '?q=ask+first?', '?tag=csv', '?category=identity', '?q=password'];
  expect(await Promise.all(queries.map(keys))).toEqual([['team', 'rows'], ['team'], ['rows'], ['team'], []]);
  expect((await request('GET', '/memory/db')).body.content).toContain(PASSWORD);
  await request('DELETE', '/memory/rows');
  expect(await keys('')).toEqual(['team']);
});

test('completing again is harmless, by GET or POST', async () => {
  const server = await another();
  await server.write('import-7', 'close', 'Done.');
  const answers = await Promise.all(
    ['GET', 'POST', 'GET'].map((method) => server.request(method, '/mind/task/import-7/complete')),
  );
  for (const answer of answers) expect(answer).toMatchObject({ status: 200, body: { status: 'complete' } });
  expect(readFile(server.dir, WORKLOG).match(/\] complete/g)).toHaveLength(1);
  expect((await server.request('GET', '/mind/tasks')).body.tasks).toMatchObject([{ id: 'import-7', summary: 'Done.' }]);
});

test('a token is shown only where it was made', async () => {
  const { printed, request } = await another('');
  expect(printed).toMatch(/^http:\/\/127\.0\.0\.1:\d+\nTINJAU_TOKEN=[\da-f]{48}\n$/);
  expect((await request('GET', '/mind/tasks')).status).toBe(200);
  expect((await request('GET', '/mind/tasks', undefined, {})).status).toBe(401);
  expect(client.printed).toBe(`${client.url}\n`);
});

test('a port that is taken is named, with the fix', async () => {
  const { status, stderr } = await tinjau(dir, ['serve', '--port', new URL(client.url).port]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cannot be used[^]*--port/)]);
});
