import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openRepo } from '../../src/repo/git.ts';
import { readObject } from '../../src/repo/object-reader.ts';
import { lookUp, readObjects } from '../../src/repo/objects.ts';
import { withWorkTree } from '../../src/repo/scratch.ts';
import { commitAll, git, makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';

const LONG = 'a line\n'.repeat(100_000);

test('answers keep their order past a missing, an empty, a long and an oversized object', async () => {
  const repo = await openRepo(makeRepo([{ files: { empty: '', long: LONG, short: 'x y 1\n' } }]));
  const asked = [['none'], ['empty'], ['long'], ['long', 10], ['a\nb'], ['short']];
  const answers = await Promise.all(asked.map(([path, most]) => readObject(repo, `HEAD:${path}`, most)));
  expect(answers.map((one) => (one ? (one.bytes?.toString() ?? 'large') : null))).toEqual([
    null,
    '',
    LONG,
    'large',
    null,
    'x y 1\n',
  ]);
});

test('a commit that is made between two questions is seen', async () => {
  const dir = makeRepo([{ files: { a: '1' } }]);
  const repo = await openRepo(dir);
  await lookUp(repo, ['HEAD']);
  const made = commitAll(dir, { a: '2' });
  git(dir, 'gc', '--quiet');
  expect(await lookUp(repo, ['HEAD'])).toEqual([made]);
  expect(String((await readObject(repo, 'HEAD:a')).bytes)).toBe('2');
});

test('a missing object, or a git that fails, is an error and never an empty file', async () => {
  const dir = makeRepo([{ files: { a: '1' } }]);
  await expect(readObjects(await openRepo(dir), ['1'.repeat(40)])).rejects.toThrow('1111');
  const repo = await openRepo(dir);
  writeFiles(dir, { '.git/config': '[broken' });
  await expect(lookUp(repo, ['HEAD'])).rejects.toThrow('config');
});

test('a scratch work tree tells LFS to download nothing', async () => {
  const [dir, marks] = [
    makeRepo([{ files: { '.gitattributes': '*.bin filter=lfs\n', 'a.bin': 'pointer' } }]),
    scratchFolder(),
  ];
  git(dir, 'config', 'filter.lfs.smudge', `echo "skip=$GIT_LFS_SKIP_SMUDGE" > '${join(marks, 'seen')}'; cat`);
  await withWorkTree(await openRepo(dir), 'HEAD', async () => {});
  expect(readFile(marks, 'seen')).toBe('skip=1\n');
});
