import { readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makePullRequest, tinjau } from '../support/cli.js';
import { scratchFolder, writeFiles } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

test('a check gives the same with no compile cache, a sound one, a damaged one, and no place for one', async () => {
  const dir = makePullRequest({ base: { [LOG]: log(entry(1)) }, head: { [LOG]: log() } });
  const home = scratchFolder();
  const check = (XDG_CACHE_HOME = home) => tinjau(dir, ['check'], { env: { XDG_CACHE_HOME } });
  const first = await check();
  expect(first).toMatchObject({ status: 1, stderr: '' });
  const [file] = readdirSync(join(home, 'tinjau')).map((name) => join(home, 'tinjau', name));
  expect(statSync(file).size, 'a single run, as on a runner, keeps no code').toBeLessThan(10);

  expect(await check()).toEqual(first);
  const { mtimeMs } = statSync(file);
  expect(await check()).toEqual(first);
  expect(statSync(file).mtimeMs).toBe(mtimeMs);

  truncateSync(file, 5000);
  expect(await check()).toEqual(first);
  expect(statSync(file).size).toBeGreaterThan(5000);

  writeFiles(home, { 'no-folder': '' });
  expect(await check(join(home, 'no-folder'))).toEqual(first);
});
