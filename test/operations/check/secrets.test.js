import { describe, expect, test } from 'vitest';
import { checkChange } from '../../../src/operations/check/change.ts';
import { refuseSecrets } from '../../../src/operations/secrets.ts';
import { openRepo } from '../../../src/repo/git.ts';
import { gate, tinjau, TODAY } from '../../support/cli.js';
import { makeRepo, writeFiles } from '../../support/repos.js';
import { ARCHIVE, changelog, entry, LOG, log } from '../../support/samples.js';
import { PASSWORD, PRIVATE_KEY_LINES, TOKEN } from '../../support/secrets.js';

const leak = { why: `We log in with password: ${PASSWORD} for now.` };
const key = (lines) => `It is\n-----BEGIN PRIVATE ${'KEY'}-----\n${lines.join('\n')}\n-----END PRIVATE KEY-----`;
const longTitle = `Keep the deploy working by sharing one token among all of us, ${TOKEN}`;

function expectNoSecret(text) {
  for (const secret of [PASSWORD, TOKEN, ...PRIVATE_KEY_LINES]) expect(text).not.toContain(secret.slice(0, 8));
}

describe.concurrent('no finding or shown entry repeats a secret', () => {
  test.each([
    ['a new entry', { head: { [LOG]: log(entry(1, leak)) } }, ['secret-found']],
    ['a folder among the memories', { head: { '.tinjau/memory/credentials/db.md': leak.why } }, ['secret-found']],
    ['a text file among the worklogs', { head: { '.tinjau/worklog/run.txt': leak.why } }, ['secret-found']],
    ['a file among the notes', { head: { '.tinjau/notes/ads-001.txt': leak.why } }, ['secret-found']],
    ["a log's introduction", { head: { [LOG]: log(`Use ${TOKEN}.\n`, entry(1)) } }, ['secret-found']],
    [
      'a changelog item',
      { base: { 'CHANGELOG.md': changelog() }, head: { 'CHANGELOG.md': changelog(`- ${longTitle}\n`) } },
      ['changelog-format', 'secret-found'],
    ],
    [
      'a long subject',
      { message: `Added ${'a word '.repeat(25)}${TOKEN}` },
      ['commit-length', 'commit-mood', 'secret-found'],
    ],
    [
      'a secret taken out',
      { base: { [LOG]: log(entry(1, leak)) }, head: { [LOG]: log(entry(1)) } },
      ['decision-edited'],
    ],
    [
      'an edit four words after one',
      {
        base: { [LOG]: log(entry(1, { why: `password: ${PASSWORD} is good for now` })) },
        head: { [LOG]: log(entry(1, { why: `password: ${PASSWORD} is good for ever` })) },
      },
      ['decision-edited'],
    ],
    [
      'a line taken out of a private key',
      {
        base: { [LOG]: log(entry(1, { why: key(PRIVATE_KEY_LINES) })) },
        head: { [LOG]: log(entry(1, { why: 'It is gone.' })) },
      },
      ['decision-edited'],
    ],
    [
      'a deleted entry with one in its title',
      { base: { [LOG]: log(entry(1, { title: longTitle })) }, head: { [LOG]: null } },
      ['decision-deleted'],
    ],
    [
      'an old one that moves to the archive',
      {
        base: { [LOG]: log(entry(1, leak)) },
        head: { [LOG]: log(), [ARCHIVE]: log(entry(1, { ...leak, status: 'done' })) },
      },
      [],
    ],
    [
      'an old one above a new entry',
      { base: { [LOG]: log(entry(1, leak)) }, head: { [LOG]: log(entry(1, leak), entry(2)) } },
      [],
    ],
    [
      'an old one written again',
      { base: { [LOG]: log(entry(1, leak)) }, head: { [LOG]: log(entry(1, leak), entry(2, leak)) } },
      ['secret-found'],
    ],
  ])('%s', async (_, pullRequest, wanted) => {
    const { errors, dir } = await gate(pullRequest);
    expect(errors).toEqual(wanted);
    expectNoSecret(JSON.stringify(await checkChange(await openRepo(dir), { base: 'main', today: TODAY })));
    expectNoSecret((await tinjau(dir, ['check', '--all'])).stdout);
  });
});

test('a secret at the end of a long log is found on its line', async () => {
  const old = Array.from({ length: 60 }, (_, n) => entry(n + 1));
  const { findings } = await gate({ base: { [LOG]: log(...old) }, head: { [LOG]: log(...old, entry(61, leak)) } });
  expect(findings.filter(({ rule }) => rule === 'secret-found')).toMatchObject([{ path: LOG, line: 3 + 60 * 8 + 2 }]);
});

test('the commit-msg hook stops a secret without printing it', async () => {
  const dir = makeRepo([{}]);
  writeFiles(dir, { message: `Added password: ${PASSWORD}\n` });
  const { status, stdout } = await tinjau(dir, ['check', '--message-file', 'message']);
  expect(status).toBe(1);
  expect(stdout).toContain('secret-found');
  expectNoSecret(stdout);
});

test('a write is refused by its field, with the place for secrets', async () => {
  const repo = await openRepo(makeRepo([{ files: { [LOG]: log(entry(1)) } }]));
  await refuseSecrets({ title: 'Rotate the password', why: undefined }, repo);
  const error = await refuseSecrets({ title: 'Log in', ...leak }, repo).catch((thrown) => thrown);
  expect(error).toMatchObject({ field: 'why', fix: { id: 'secret.keep' } });
  expectNoSecret(error.message);
});
