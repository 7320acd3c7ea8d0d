import { expect, test } from 'vitest';
import { tinjau } from '../../support/cli.js';
import { ADR, nygard } from '../../support/records.js';
import { makeRepo, readFile, writeFiles } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

/** No pattern knows it for a password: only the clone's credentials do. */
const PASSWORD = 'Kopi7susu-Pagi42';

test.concurrent.each([
  ['ads-001', LOG, (why) => log(entry(1, { why }), entry(2))],
  ['adr-0001', `${ADR}/0001-queue.md`, (words) => `${nygard(1)}\n${words}\n`],
])('restoring %s does not put a stored credential back', async (id, path, text) => {
  const dir = makeRepo([{ files: { [path]: text(`We got in with ${PASSWORD} at last.`) } }]);
  await tinjau(dir, ['memory', 'set', 'login', PASSWORD, '--category', 'credentials', '--tags', 'ads']);
  const cleaned = text('We got in at last.');
  writeFiles(dir, { [path]: cleaned });

  const { status, stderr } = await tinjau(dir, ['restore', id]);
  expect(readFile(dir, path)).toBe(cleaned);
  expect(status).toBe(2);
  expect(stderr).toContain('login');
  expect(stderr).not.toContain(PASSWORD);
});
