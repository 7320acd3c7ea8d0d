import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { commitAll, git, makeRepo, readFile, writeFiles } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

const first = { [LOG]: log(entry(1)) };
const edited = { [LOG]: log(entry(1, { why: 'It was obvious.' })) };
const check = (dir, ...args) => tinjauJson(dir, ['check', '--today', TODAY, ...args]);
const errors = async (dir) =>
  (await check(dir)).findings.filter(({ level }) => level === 'error').map(({ rule }) => rule);

describe.concurrent('a check on the default branch', () => {
  test('with no remote judges the last commit, and says so', async () => {
    const dir = makeRepo([{ files: first }, { files: edited }]);
    const { status, stdout } = await tinjau(dir, ['check', '--today', TODAY]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/decision-edited[^]*the last commit and the uncommitted work/);
    expect((await check(dir)).checked.commits).toBe(1);
    await tinjau(dir, ['restore', 'ads-001']);
    expect(readFile(dir, LOG)).toBe(first[LOG]);
    expect(await errors(dir)).toEqual([]);
  });

  test('still holds the uncommitted work to the last commit, and reports a fault once', async () => {
    const dir = makeRepo([{ files: first }, { files: { [LOG]: log(entry(1), entry(2)) } }]);
    writeFiles(dir, edited);
    expect((await errors(dir)).sort()).toEqual(['decision-deleted', 'decision-edited']);
  });

  test('judges all that is not pushed, and nothing that is', async () => {
    const dir = makeRepo([{ files: first }]);
    git(dir, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
    commitAll(dir, edited);
    commitAll(dir);
    expect(await errors(dir)).toEqual(['decision-edited']);
    git(dir, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
    expect(await errors(dir)).toEqual([]);
  });

  test('leaves the last commit out on a new branch, or with a base', async () => {
    const dir = makeRepo([{ files: first }, { files: edited }]);
    expect((await check(dir, '--base', 'main')).findings).toEqual([]);
    git(dir, 'switch', '--quiet', '--create', 'work');
    expect(await errors(dir)).toEqual([]);
  });

  test('with --fix undoes nothing that is committed there, and stays red', async () => {
    const dir = makeRepo([{ files: first }, { files: edited }]);
    expect((await tinjau(dir, ['check', '--fix', '--today', TODAY])).status).toBe(1);
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });
});
