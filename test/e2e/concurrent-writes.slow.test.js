import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { tinjauJson } from '../support/cli.js';
import { commandClient, httpClient, mcpClient } from '../support/clients.js';
import { makeRepo } from '../support/repos.js';

/** Three writes in four go to one worklog, and the rest to memories. Resolves to the texts that were acknowledged. */
async function writeAtOnce(client, name, count) {
  const writes = Array.from({ length: count }, async (_, n) => {
    const text = `${name}-${n}`;
    await (n % 4 === 3 ? client.remember(text, text) : client.write('busy', 'progress', text));
    return text;
  });
  return (await Promise.allSettled(writes)).flatMap(({ value }) => value ?? []);
}

test('of 200 writes at once through all clients, every acknowledged one is there, though a writer is killed', async () => {
  const dir = makeRepo([{}]);
  const command = commandClient(dir);
  const [doomed, ...servers] = await Promise.all([
    httpClient(dir),
    httpClient(dir),
    httpClient(dir),
    mcpClient(dir),
    mcpClient(dir),
  ]);
  for (const client of [doomed, ...servers]) onTestFinished(client.close);
  await command.write('busy', 'start', 'Begin.');

  // It is killed in the middle of its writes and with the lock in its hands, so the others must take the lock over.
  await doomed.write('busy', 'progress', 'doomed-first');
  const cutShort = writeAtOnce(doomed, 'doomed', 400);
  const isLocked = () => existsSync(join(dir, '.git/tinjau.lock'));
  const frozenWithLock = async () => {
    process.kill(doomed.pid, 'SIGSTOP');
    await command.show('busy');
    return isLocked() || void process.kill(doomed.pid, 'SIGCONT');
  };
  while (!(isLocked() && existsSync(join(dir, '.tinjau/memory')) && (await frozenWithLock()))) await nextTurn();
  const others = [
    writeAtOnce(command, 'command', 24),
    ...servers.map((client, n) => writeAtOnce(client, `server${n}`, 44)),
  ];
  process.kill(doomed.pid, 'SIGKILL');

  const acknowledged = (await Promise.all(others)).flat();
  expect(acknowledged).toHaveLength(200);
  expect((await cutShort).length).toBeLessThan(400);
  const [{ entries }, { memories }] = await Promise.all([command.show('busy'), tinjauJson(dir, ['memory', 'find'])]);
  const stored = [...entries, ...memories].map(({ content }) => content);
  expect(stored).toEqual(expect.arrayContaining([...acknowledged, 'doomed-first', ...(await cutShort)]));
  expect(new Set(stored).size).toBe(stored.length);
  expect((await tinjauJson(dir, ['check'])).findings).toEqual([]);
}, 300_000);
