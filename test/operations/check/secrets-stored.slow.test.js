import { expect, test } from 'vitest';
import { makePullRequest, rulesAt, tinjau, tinjauJson } from '../../support/cli.js';
import { git, tryGit } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';
import { PASSWORD } from '../../support/secrets.js';

const store = (dir) => tinjau(dir, ['memory', 'set', 'feed', '--category', 'credentials', '--tags', 'feed', PASSWORD]);

test.concurrent('a stored credential in a commit message is an error, and is not repeated', async () => {
  const dir = makePullRequest({ base: { [LOG]: log(entry(1)) }, head: { 'notes.txt': 'Mine.' } });
  await store(dir);
  git(dir, 'commit', '--allow-empty', '--message', `Open the feed with ${PASSWORD}`);
  const { findings } = await tinjauJson(dir, ['check', '--base', 'main']);
  expect(rulesAt(findings, 'error')).toContain('secret-found');
  expect(JSON.stringify(findings)).not.toContain(PASSWORD);
});

test.concurrent('resolve masks one in the title of an entry that it renumbers', async () => {
  const dir = makePullRequest({
    base: { [LOG]: log(entry(1)) },
    head: { [LOG]: log(entry(1), entry(3, { id: 'ads-002', title: `Open the feed with ${PASSWORD}` })) },
    since: { [LOG]: log(entry(1), entry(2)) },
  });
  await store(dir);
  tryGit(dir, 'merge', 'main');
  expect((await tinjau(dir, ['resolve'])).stdout).toContain('"Open the feed with [secret]" is now ads-003');
});
