import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CLI, tinjau } from './cli.js';
import { madeUp } from './secrets.js';

// The three ways in, each with the same operations. A refusal is thrown, and `close` ends the server.

export function commandClient(dir) {
  const run = async (args, input) => {
    const { status, stdout, stderr } = await tinjau(dir, args, { input });
    if (status !== 0) throw new Error(stderr);
    return stdout;
  };
  const json = async (...args) => JSON.parse(await run([...args, '--format', 'json']));
  return {
    remember: (key, content) => run(['memory', 'set', key, '--category', 'mistake', '--tags', 'csv', '-'], content),
    recall: (key) => json('memory', 'get', key),
    write: (task, kind, content) => run(['task', kind, task, ...(kind === 'complete' ? [] : ['-'])], content),
    show: (task) => json('task', 'show', task),
    close() {},
  };
}

export async function httpClient(dir, token = madeUp(20)) {
  const env = { ...process.env, TINJAU_TOKEN: token };
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], { cwd: dir, env });
  const printed = String((await once(server.stdout, 'data'))[0]);
  const [url, madeToken] = printed.split(/\n(?:TINJAU_TOKEN=)?/);
  const request = async (method, path, body, headers = { authorization: `Bearer ${token || madeToken}` }) => {
    const sent = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method, headers, body: sent });
    return { status: response.status, body: await response.json() };
  };
  const ok = async (...args) => {
    const { status, body } = await request(...args);
    if (status !== 200) throw new Error(body.error);
    return body;
  };
  const name = encodeURIComponent;
  return {
    url,
    printed,
    request,
    pid: server.pid,
    remember: (key, content) => ok('POST', '/memory', { key, content, category: 'mistake', tags: ['csv'] }),
    recall: (key) => ok('GET', `/memory/${name(key)}`),
    write: (task, kind, text) =>
      kind === 'complete'
        ? ok('GET', `/mind/task/${name(task)}/complete`)
        : ok('POST', `/worklog/${name(task)}`, { kind, [kind === 'close' ? 'summary' : 'content']: text }),
    show: (task) => ok('GET', `/worklog/${name(task)}`),
    close: () => server.kill(),
  };
}

export async function mcpClient(dir, launch = { command: process.execPath, args: [CLI, 'mcp'] }) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ cwd: dir, env: process.env, ...launch }));
  const call = async (name, input = {}) => {
    const { isError, content, structuredContent } = await client.callTool(
      { name, arguments: input },
      { timeout: 600_000 },
    );
    if (isError) throw new Error(content[0].text);
    return structuredContent ?? content[0].text;
  };
  return {
    client,
    call,
    remember: (key, content) => call('set_memory', { key, content, category: 'mistake', tags: ['csv'] }),
    recall: (key) => call('get_memory', { key }),
    write: (task, kind, content) => call('write_worklog', { task, kind, content }),
    show: (task) => call('show_task', { task }),
    close: () => client.close(),
  };
}

export const CLIENTS = { command: commandClient, http: httpClient, mcp: mcpClient };
