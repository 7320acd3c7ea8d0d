import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { CLIENTS } from '../support/clients.js';
import { commitAll, git, makeRepo, scratchFolder } from '../support/repos.js';
import { changelog, entry, LOG, log } from '../support/samples.js';
import { TOKEN } from '../support/secrets.js';
import { AWKWARD_TEXTS } from '../support/texts.js';

async function open(name, dir) {
  const client = await CLIENTS[name](dir);
  onTestFinished(client.close);
  return client;
}

test('the whole cycle by each client, and then a fresh clone passes the gate and tells what happened', async () => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1)), 'CHANGELOG.md': changelog() } }, { branch: 'work' }]);
  let items = '### Fixed\n\n';
  for (const name of Object.keys(CLIENTS)) {
    const [client, task] = [await open(name, dir), `import-${name}`];
    await client.remember(`rows-${name}`, `The ${name} export has two header rows.`);
    await client.write(task, 'start', `Mend the ${name} import, as ads-001 needs it.`);
    await client.write(task, 'error', 'It stops at row 4,100.');
    items += `- The ${name} import reads every row.\n`;
    const files = { [`src/${name}.js`]: 'skip(1);\n', 'CHANGELOG.md': changelog(items) };
    commitAll(dir, files, `Skip the first row (${task})\n\nIt is a second header: see rows-${name}.`);
    await client.write(task, 'close', 'All 4,100 rows import.');
    await client.write(task, 'complete');
    commitAll(dir, {}, `Close the task (${task})\n\nThe figures match now.`);
  }

  const clone = scratchFolder();
  git(clone, 'clone', '--quiet', dir, '.');
  expect(await tinjauJson(clone, ['check', '--base', 'origin/main'])).toMatchObject({
    status: 0,
    findings: [],
    checked: { commits: 7 },
  });
  for (const name of Object.keys(CLIENTS)) {
    const { stdout } = await tinjau(clone, ['task', 'show', `import-${name}`]);
    const story = [
      `import-${name} is complete`,
      `Mend the ${name}`,
      'row 4,100',
      'All 4,100',
      'Skip the first row',
      'second header',
      'Pause the spring',
      `The ${name} export`,
    ];
    expect(stdout).toMatch(new RegExp(story.join('[^]*')));
    expect(stdout.match(/Skip the first row/g)).toHaveLength(1);
  }
});

test.each(Object.keys(CLIENTS))(
  'by %s, text comes back as it was sent, and a bad key or a secret does no harm',
  async (name) => {
    const dir = makeRepo([{}]);
    const client = await open(name, dir);
    await expect(client.remember('../x', 'Out.')).rejects.toThrow(/not a valid key/);
    await expect(client.write('../x', 'start', 'Out.')).rejects.toThrow(/not a valid task id/);
    await expect(client.remember('token', TOKEN)).rejects.toThrow(/has a GitHub token/);
    await expect(client.write('odd', 'start', TOKEN)).rejects.toThrow(/has a GitHub token/);
    expect(readdirSync(dir)).toEqual(['.git']);

    for (const [n, text] of AWKWARD_TEXTS.entries()) {
      await Promise.all([client.write('odd', n === 0 ? 'start' : 'progress', text), client.remember(`odd-${n}`, text)]);
      expect(await client.recall(`odd-${n}`)).toMatchObject({ category: 'mistake', content: text });
    }
    const { status, entries } = await client.show('odd');
    expect([status, entries.map(({ content }) => content)]).toEqual(['open', AWKWARD_TEXTS]);
    expect(readdirSync(join(dir, '.tinjau')).sort()).toEqual(['memory', 'worklog']);
    expect((await tinjauJson(dir, ['check'])).findings).toEqual([]);
  },
);
