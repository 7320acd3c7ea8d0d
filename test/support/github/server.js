import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { createEmulator } from 'emulate';
import { corrections, correctValue } from './corrections.js';
import { gitData } from './git-data.js';
import { serveGit } from './git-http.js';

export const REPOSITORY = 'owner/shop';
export const TOKENS = {
  actions: 'ghs_workflow-token-for-tests',
  fork: 'ghs_read-only-token-for-tests',
  owner: 'token-of-the-owner',
  writer: 'token-of-a-writer',
  stranger: 'token-of-a-stranger',
};
const LOGINS = new Map(
  Object.entries(TOKENS).map(([name, token]) => [token, token.startsWith('ghs_') ? 'github-actions[bot]' : name]),
);
const API = `/repos/${REPOSITORY}`;

const seed = {
  tokens: Object.fromEntries([...LOGINS].map(([token, login]) => [token, { login }])),
  github: {
    users: [...new Set(LOGINS.values())].map((login) => ({ login })),
    repos: [{ owner: 'owner', name: 'shop', auto_init: true }],
  },
};

/**
 * GitHub on loopback: the emulator behind a proxy that corrects it, serves `remote` over HTTP to valid tokens,
 * records requests, and lets `state.intercept(request, pass)` answer or spoil any of them.
 */
export async function startServer(remote, state) {
  const emulator = await createEmulator({ service: 'github', port: 0, seed });
  const emulatorUrl = `http://127.0.0.1:${new URL(emulator.url).port}`;

  async function emulate({ method, path, query, data, token, outside }) {
    const response = await fetch(`${emulatorUrl}${outside ? '' : API}${path}?${query}`, {
      method,
      headers: { authorization: `token ${token}`, 'content-type': 'application/json' },
      body: data && JSON.stringify(data),
    });
    const [text, link] = [await response.text(), response.headers.get('link')];
    const headers = link ? { link: link.replace(/http:\/\/[^/]+/g, url) } : {};
    return { status: response.status, headers, data: text ? JSON.parse(text, correctValue(state)) : undefined };
  }

  const routes = [...corrections(state, emulate), ...gitData(remote, state)];
  async function answer(request) {
    const { method, path, token, login } = request;
    if (!login) return { status: 401, data: { message: 'Bad credentials' } };
    if (token === TOKENS.fork && method !== 'GET')
      return { status: 403, data: { message: 'Resource not accessible by integration' } };
    for (const [pattern, handle] of routes) {
      const match = pattern.exec(`${method} ${path}`);
      const answered = match && (await handle(request, ...match.slice(1)));
      if (answered) return answered;
    }
    return emulate(request);
  }

  // One at a time, so that a look and the write that follows it are one step, as on GitHub.
  let queue = Promise.resolve();
  const inTurn = (request) => (queue = queue.then(() => answer(request)));

  function toRequest(method, address, token, data) {
    const { pathname, searchParams: query, href } = new URL(address, url);
    const outside = !pathname.startsWith(API);
    return { method, path: pathname.replace(API, ''), query, href, data, token, outside, login: LOGINS.get(token) };
  }

  function answerGit(incoming, path, body) {
    const sent = incoming.headersDistinct.authorization ?? [];
    const token = atob(sent[0]?.split(' ')[1] ?? '').replace('x-access-token:', '');
    const allowed = LOGINS.has(token) && !(token === TOKENS.fork && incoming.url.includes('receive-pack'));
    if (sent.length !== 1 || !allowed) return { status: 403, raw: '' };
    const pass = () => serveGit(remote, incoming, path, body);
    return state.interceptGit ? state.interceptGit({ path }, pass) : pass();
  }

  function answerApi({ method, url: address, headers }, body) {
    const token = headers.authorization?.split(' ')[1];
    const request = toRequest(method, address, token, body.length > 0 ? JSON.parse(body) : undefined);
    state.requests.push(`${method} ${request.path}`);
    state.apiVersions.add(headers['x-github-api-version']);
    return state.intercept ? state.intercept(request, () => inTurn(request)) : inTurn(request);
  }

  const server = createServer(async (incoming, response) => {
    const body = await buffer(incoming);
    const gitPath = /^\/owner\/shop(?:\.git)?(\/[^?]*)/.exec(incoming.url)?.[1];
    const answered = await (gitPath ? answerGit(incoming, gitPath, body) : answerApi(incoming, body));
    if (!answered) return response.destroy();
    const { status = 200, headers, data, raw = JSON.stringify(data) } = answered;
    response.writeHead(status, { ...(!gitPath && { 'content-type': 'application/json' }), ...headers }).end(raw);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    /** A request of the test's own, below the repository, which is neither recorded nor intercepted. */
    async call(route, data, as = 'owner') {
      const [method, path] = route.split(' ');
      const { status = 200, data: answered } = await inTurn(toRequest(method, `${API}${path}`, TOKENS[as], data));
      if (status >= 400) throw new Error(`${route}: ${status} ${answered?.message}`);
      return answered;
    },
    reset: () => emulator.reset(),
    async close() {
      server.close().closeAllConnections();
      await emulator.close();
    },
  };
}
