import { expect, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { git, makeRepo, readFile, writeFiles } from '../support/repos.js';
import { addArguments, entry, LOG, log } from '../support/samples.js';

const text = log(entry(1));

async function expectRefusal(dir, path, cause) {
  expect(await tinjau(dir, addArguments(path))).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readFile(dir, path)).toBe(text);
}

test.concurrent.each(['--skip-worktree', '--assume-unchanged'])('a log that is marked %s is refused', (flag) => {
  const dir = makeRepo([{ files: { [LOG]: text } }]);
  git(dir, 'update-index', flag, LOG);
  return expectRefusal(dir, LOG, 'overlook');
});

test.concurrent('a log that a repository inside this one has already is refused for that reason', () => {
  const dir = makeRepo([{ files: { 'notes.txt': 'Old.' } }]);
  git(dir, 'init', '--quiet', 'decisions');
  writeFiles(dir, { [LOG]: text });
  return expectRefusal(dir, LOG, 'a repository of its own');
});
