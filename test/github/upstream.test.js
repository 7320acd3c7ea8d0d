import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/github/client.ts';
import { upstreamLookUp } from '../../src/github/upstream.ts';

const AT = '/repos/acme/widget';
const TIME = '2026-11-05T10:00:00Z';
const issue = (event) => ({ event, repository: 'acme/widget', number: 12 });
const RELEASED = { event: 'released', repository: 'acme/widget', version: '7' };
const release = (tag, more) => ({ tag_name: tag, created_at: TIME, published_at: TIME, html_url: tag, ...more });

/** A GitHub on loopback. A route is a body, or a function of the request that gives [status, body, headers]. */
async function github(routes) {
  const asked = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    asked.push(url.pathname);
    const route = routes[url.pathname];
    const [status, body = {}, headers] = typeof route === 'function' ? route(request, url) : [route ? 200 : 404, route];
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const apiUrl = `http://127.0.0.1:${server.address().port}`;
  const api = (token) => async () =>
    connect({ token, apiUrl, owner: 'o', repo: 'r', pacing: { retryAfterBaseValue: 1 } });
  return { asked, lookUp: upstreamLookUp(api('t'), api('')) };
}
const gist = ({ happened, text, reason }) => (text ?? reason)?.id.replace('watch.upstream.', '') ?? happened;

test.each([
  ['closed', { state: 'open' }, false],
  ['closed', { state: 'closed', state_reason: 'completed' }, 'closed'],
  ['closed', { state: 'closed', state_reason: 'not_planned' }, 'notPlanned'],
  ['closed', { state: 'closed', pull_request: { merged_at: null } }, 'unmerged'],
  ['merged', { state: 'closed', pull_request: { merged_at: null } }, false],
  ['merged', { state: 'closed', pull_request: { merged_at: TIME } }, 'merged'],
  ['merged', { state: 'closed' }, 'notAPull'],
  ['closed', () => [404], 'hidden'],
  ['closed', () => [410], 'deleted'],
  ['closed', () => [502], 'failed'],
  ['closed', () => [301, {}, { location: '/moved' }], 'closed'],
  ['closed', ({ headers }) => (headers.authorization ? [403] : [200, { state: 'open' }]), false],
])('is it %s, where GitHub says %j: %s', async (event, answer, wanted) => {
  const { lookUp } = await github({ [`${AT}/issues/12`]: answer, '/moved': { state: 'closed' } });
  expect(gist(await lookUp(issue(event)))).toBe(wanted);
});

test('a question is asked once', async () => {
  const { lookUp, asked } = await github({ [`${AT}/issues/12`]: { state: 'closed', closed_at: TIME } });
  for (let n = 0; n < 2; n += 1) expect((await lookUp(issue('closed'))).time).toBe(TIME);
  expect(asked).toHaveLength(1);
});

test('a release is found on any page, and drafts and pre-releases are none', async () => {
  const early = [release('v8.0.0', { draft: true }), release('v7.5.0', { prerelease: true })];
  const first = [...early, ...Array.from({ length: 98 }, (_, n) => release(`v6.${n}.0`))];
  for (const [second, wanted] of [
    [[release('v7.0.1')], { happened: true, url: 'v7.0.1', time: TIME }],
    [[], { happened: false }],
  ]) {
    const { lookUp } = await github({
      [`${AT}/releases`]: (_, url) => [200, url.searchParams.get('page') === '1' ? first : second],
      [`${AT}/tags`]: early.map(({ tag_name }) => ({ name: tag_name })),
    });
    expect(await lookUp(RELEASED)).toMatchObject(wanted);
  }
});

const TAGGED = {
  [`${AT}/releases`]: [],
  [`${AT}/tags`]: [{ name: 'v7.2.0', commit: { sha: 'abc' } }],
  [`${AT}/git/commits/abc`]: { committer: { date: TIME } },
};

test.each(Object.keys(TAGGED))('a failure of %s is unknown, and never "not released"', async (route) => {
  const { lookUp } = await github({ ...TAGGED, [route]: () => [422] });
  expect(gist(await lookUp(RELEASED))).toBe('failed');
});

test('tags stand in where there are no releases', async () => {
  const { lookUp } = await github(TAGGED);
  expect(await lookUp(RELEASED)).toMatchObject({ happened: true, time: TIME });
});

test('a tag counts though there are releases', async () => {
  const { lookUp } = await github({ ...TAGGED, [`${AT}/releases`]: [release('v7.0.0-rc.1'), release('v6.0.0')] });
  expect((await lookUp(RELEASED)).text.values.tag).toBe('v7.2.0');
});

/** Pages of a list, of which GitHub gives no more than `most` items. */
const paged = (items, most) => (_, url) => {
  const end = 100 * url.searchParams.get('page');
  return end > most ? [422] : [200, items.slice(end - 100, end)];
};

test.each([
  [1200, '6.1100', 'released'],
  [1200, '7', false],
  [5001, '7', 'tooManyTags'],
])('with %i releases, of which GitHub lists 1,000, version %s: %s', async (count, version, wanted) => {
  const names = Array.from({ length: count }, (_, n) => `v6.${count - n}.0`);
  const { lookUp } = await github({
    [`${AT}/releases`]: paged(
      names.map((name) => release(name)),
      1000,
    ),
    [`${AT}/tags`]: paged(
      names.map((name) => ({ name })),
      Infinity,
    ),
  });
  expect(gist(await lookUp({ ...RELEASED, version }))).toBe(wanted);
});
