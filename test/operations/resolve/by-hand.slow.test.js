import { describe, expect, test } from 'vitest';
import { makePullRequest, tinjau, tinjauJson } from '../../support/cli.js';
import { nygard, nygardFile } from '../../support/records.js';
import { git, makeRepo, readFile, tryGit, writeFiles } from '../../support/repos.js';
import { ARCHIVE, changelog, entry, LOG, log } from '../../support/samples.js';

const [one, two, three] = [entry(1), entry(2), entry(3)];
const mine = (id, fields) => entry(4, { id, ...fields });
const CLASH = {
  base: { [LOG]: log(one, two) },
  head: { [LOG]: log(one, two, mine('ads-003')) },
  since: { [LOG]: log(one, two, three) },
};

function merging(pullRequest) {
  const dir = makePullRequest(pullRequest);
  tryGit(dir, 'merge', 'main');
  return dir;
}

const resolve = async (dir, status = 0) => expect(await tinjau(dir, ['resolve'])).toMatchObject({ status });

describe.concurrent('what is typed between two runs stays', () => {
  test.each([
    ['a reason', log(one, two, three, mine('ads-004', { why: 'Nine people asked for it.' }))],
    ['a title', log(one, two, three, mine('ads-004', { title: 'Write to the customers weekly' }))],
    ['an introduction', log('What we decided on ads.\n', one, two, three, mine('ads-004'))],
  ])('%s', async (_, text) => {
    const dir = merging(CLASH);
    await resolve(dir);
    writeFiles(dir, { [LOG]: text });
    await resolve(dir);
    expect([readFile(dir, LOG), git(dir, 'diff', '--name-only')]).toEqual([text, '']);
  });

  test.each(['done', 'cancelled'])('the choice of %s among two statuses', async (status) => {
    const ended = (how) => ({ [LOG]: log(two), [ARCHIVE]: log(entry(1, { status: how })) });
    const dir = merging({ base: CLASH.base, head: ended('done'), since: ended('cancelled') });
    await resolve(dir, 1);
    writeFiles(dir, ended(status));
    await resolve(dir);
    expect([readFile(dir, ARCHIVE), git(dir, 'ls-files', '--unmerged')]).toEqual([ended(status)[ARCHIVE], '']);
  });

  test('a paragraph in a renumbered record', async () => {
    const head = { 'doc/adr/0002-mine.md': nygard(2, { title: 'Mine' }) };
    const dir = merging({ base: nygardFile(1), head, since: nygardFile(2) });
    await resolve(dir);
    git(dir, 'commit', '--amend', '--no-edit');
    const text = `${readFile(dir, 'doc/adr/0003-mine.md')}\nIt costs little.\n`;
    writeFiles(dir, { 'doc/adr/0003-mine.md': text });
    await resolve(dir);
    expect(readFile(dir, 'doc/adr/0003-mine.md')).toBe(text);
  });
});

const item = (text) => ({ 'CHANGELOG.md': changelog(`### Added\n\n- ${text}.\n`) });

test.concurrent.each([
  [LOG, 'We got 4 leads', CLASH],
  [LOG, 'We got 3 leads', CLASH],
  ['CHANGELOG.md', '- Theirs', { base: { 'CHANGELOG.md': changelog() }, head: item('Mine'), since: item('Theirs') }],
])('a line typed inside a conflict in %s is named, and nothing is changed', async (path, words, pullRequest) => {
  const dir = merging(pullRequest);
  const text = readFile(dir, path).replace(words, `${words}, by hand,`);
  writeFiles(dir, { [path]: text });
  expect(await tinjau(dir, ['resolve'])).toMatchObject({ status: 2, stderr: expect.stringContaining('by hand') });
  expect(readFile(dir, path)).toBe(text);
});

describe.concurrent('a merge that leaves no ref', () => {
  test('a stash that conflicts gets a free id, and its untracked notes follow', async () => {
    const dir = makeRepo([{ files: CLASH.base }]);
    writeFiles(dir, CLASH.head);
    await tinjau(dir, ['note', 'ads-003', 'Mine.']);
    git(dir, 'stash');
    writeFiles(dir, CLASH.since);
    git(dir, 'commit', '--all', '--message', 'Record theirs');
    expect(tryGit(dir, 'stash', 'pop')).toBe(false);
    expect(await tinjau(dir, ['resolve'])).toMatchObject({ status: 0, stdout: expect.stringContaining('stash drop') });
    expect((await tinjauJson(dir, ['list'])).entries.slice(2)).toMatchObject([
      { id: 'ads-003', notes: [] },
      { id: 'ads-004', notes: [{ text: 'Mine.' }] },
    ]);
  });

  test('a stash that has nothing to do with the conflict is not merged', async () => {
    const dir = makeRepo([
      { files: CLASH.base },
      { files: CLASH.since },
      { files: { [LOG]: log(one, two, three, entry(4)) } },
    ]);
    writeFiles(dir, { [LOG]: log(one) });
    git(dir, 'stash');
    expect(tryGit(dir, 'revert', 'HEAD^')).toBe(false);
    await resolve(dir, 2);
  });

  test('a squashed branch gets a free id', async () => {
    const dir = makePullRequest(CLASH);
    git(dir, 'switch', 'main');
    expect(tryGit(dir, 'merge', '--squash', 'work')).toBe(false);
    await resolve(dir);
    expect(readFile(dir, LOG)).toBe(log(one, two, three, mine('ads-004')));
  });
});
