import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makePullRequest, tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { bulleted, nygard } from '../../support/records.js';
import { commitAll, git, makeRepo, readFile, scratchFolder, tryGit, writeFiles } from '../../support/repos.js';
import { addArguments, ARCHIVE, entry, LOG, log } from '../../support/samples.js';

const [one, two, three] = [entry(1), entry(2), entry(3)];
const repoWith = (files = { [LOG]: log(one, two, three) }) => makeRepo([{ files }]);
const listed = async (dir, id) => (await tinjauJson(dir, ['list', '--all'])).entries.find((found) => found.id === id);
const NOTES = '.tinjau/notes/ads-001.md';
const WATCH = '"Leads" in `data/*.csv` is above 30';

async function run(dir, ...args) {
  const result = await tinjau(dir, [...args, '--today', TODAY]);
  expect(result).toMatchObject({ status: 0 });
  return result;
}

async function expectRefusal(dir, args, cause) {
  const before = git(dir, 'status', '--porcelain', '--ignored');
  expect(await tinjau(dir, args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(git(dir, 'status', '--porcelain', '--ignored')).toBe(before);
}

describe.concurrent('a reason for ending', () => {
  test('is noted once for each id, however often the command is run', async () => {
    const dir = repoWith();
    for (const ids of [['ads-001', 'ADS-1', 'ads-003'], ['ads-001']])
      await run(dir, 'done', ...ids, '--because', 'Spend fell.', '--outcome', 'tercapai');
    expect(readFile(dir, LOG)).toBe(log(two));
    for (const id of ['ads-001', 'ads-003'])
      expect(await listed(dir, id)).toMatchObject({ status: 'done', outcome: 'met', notes: [{ text: 'Spend fell.' }] });
  });

  test('is for all ids or none', async () => {
    const dir = repoWith();
    await expectRefusal(dir, ['cancel', 'ads-001', 'ads-009', '--because', 'No.'], /no entry ads-009/);
    await expectRefusal(dir, ['cancel', 'ads-001', '--outcome', 'great'], /great/);
    await expectRefusal(dir, ['cancel', 'ads-001', '--because', ' '], /is empty/);
  });
});

describe.concurrent('reopen', () => {
  test('puts the entry back in its place, and voids the outcome', async () => {
    const dir = repoWith({ [LOG]: log(two, one, three) });
    await run(dir, 'cancel', 'ads-001', '--outcome', 'missed');
    expect((await run(dir, 'reopen', 'ads-001')).stderr).toBe('');
    expect(readFile(dir, LOG)).toBe(log(two, one, three));
    await run(dir, 'done', 'ads-001');
    expect(await listed(dir, 'ads-001')).toMatchObject({ status: 'done', outcome: null });
  });

  test('finishes a run that was cut short', async () => {
    const dir = repoWith({ [LOG]: log(one), [ARCHIVE]: log(entry(1, { status: 'done' })) });
    await run(dir, 'reopen', 'ads-001');
    expect([readFile(dir, LOG), readFile(dir, ARCHIVE)]).toEqual([log(one), log()]);
  });

  test.each([nygard(1), bulleted('proposed')])('gives a record its earlier status (%#)', async (text) => {
    const dir = repoWith({ 'doc/adr/0001-queue.md': text });
    await run(dir, 'cancel', 'adr-1');
    await run(dir, 'reopen', 'adr-1');
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });

  test('is not for a superseded entry or a standing rule', async () => {
    const ended = log(entry(1, { status: 'superseded by ads-002' }), entry(2, { status: 'done' }));
    const dir = repoWith({ [LOG]: log(), [ARCHIVE]: ended, 'RULES.md': '- Bid low. (ads-002)\n' });
    await expectRefusal(dir, ['reopen', 'ads-001'], /successor, ads-002/);
    await expectRefusal(dir, ['reopen', 'ads-002'], /standing rule/);
  });
});

describe.concurrent('a successor', () => {
  test('copies the log and the fields that are not given, Markdown and all', async () => {
    const old = { why: 'It was *not* the page.', paths: 'site/' };
    const dir = repoWith({ [LOG]: log(entry(1, old)) });
    await run(dir, 'add', '--supersedes', 'ads-001', '--expect', 'Ten leads.');
    const copied = readFile(dir, LOG).split('\n');
    const changed = entry(1, old)
      .split('\n')
      .filter((line) => !copied.includes(line));
    expect(changed.map((line) => line.split(' ')[0])).toEqual(['##', 'id:', 'expect:']);
  });

  test('asks for what the old entry lacks', () =>
    expectRefusal(
      repoWith({ [LOG]: log(entry(1, { review: null, 'cancel if': 'TBD' })) }),
      ['add', 'ads', '--supersedes', 'ads-001', '--why', 'It was 40.'],
      /Missing: --review, --cancel-if\./,
    ));

  test.each([
    [['watch', WATCH], [], [{ kind: 'watch', text: WATCH }]],
    [['unwatch', ''], [], [{ kind: 'unwatch' }]],
    [['watch', WATCH], ['--cancel-if', 'The lease expires.'], []],
  ])('after %j, keep %j leaves it %j', async ([kind, text], options, notes) => {
    const dir = repoWith({ [LOG]: log(one), [NOTES]: `## [2026-10-01T00:00:00Z] ${kind}\n\n${text}\n` });
    await run(dir, 'keep', 'ads-001', '--review', '+3m', '--because', 'It holds.', ...options);
    expect((await listed(dir, 'ads-002')).notes).toMatchObject(notes);
  });
});

test.concurrent('add says a watch back with its newest figure', async () => {
  const dir = repoWith({ [LOG]: log(), 'data/2026-11.csv': 'Page,Leads\n/partner/,27\n' });
  const { stdout, stderr } = await tinjau(dir, addArguments('ads', { 'cancel-if': WATCH }));
  expect([stdout, stderr]).toEqual(['ads-001\n', expect.stringContaining('27 for November 2026')]);
});

describe.concurrent('a standing rule', () => {
  const rules = ['# Rules\n\n', '- Send no ads to\n  seasonal pages. (ads-001)\n', '- Bid low. (ads-001, ads-002)\n'];
  const files = { [LOG]: log(two), [ARCHIVE]: log(entry(1, { status: 'done' })), 'RULES.md': rules.join('') };
  test.each([
    [['cancel', 'ads-001'], 'cancelled'],
    [['add', '--supersedes', 'ads-001', '--title', 'Send few ads'], 'superseded'],
  ])('is withdrawn by %j, but not where it rests on another decision too', async (args, status) => {
    const dir = repoWith(files);
    expect((await run(dir, ...args)).stderr).toMatch(/still cites ads-001.*"Bid low."/);
    expect(readFile(dir, 'RULES.md')).toBe(rules[0] + rules[2]);
    expect(await listed(dir, 'ads-001')).toMatchObject({ status });
  });
});

describe.concurrent('a slip', () => {
  test("in a log's name is pointed out", async () => {
    expect((await tinjau(repoWith(), addArguments('adz'))).stderr).toMatch(/warning: .* new log.* Did you mean ads\?/);
  });

  test.each(['adz-2', 'ad-002', 'das-002', 'adss-002', 'ads002', 'ADS 2'])(
    'such as %s gets the id that was meant',
    (typed) => expectRefusal(repoWith(), ['done', typed], /Did you mean ads-002\?/),
  );
});

describe.concurrent('a write that nobody would see', () => {
  test.each([
    ['decisions/', addArguments('brand')],
    ['*-archive.md', ['done', 'ads-001']],
    ['.tinjau/', ['done', 'ads-001', '--because', 'It is live.']],
    ['RULES.md', ['promote', 'ads-001', '--rule', 'Bid low.']],
  ])('is refused where git ignores %s', (pattern, args) =>
    expectRefusal(repoWith({ [LOG]: log(one), '.gitignore': pattern }), args, /Git ignores/),
  );

  test('goes through for a tracked log, a memory and a worklog, whatever .gitignore says', async () => {
    const dir = repoWith({ [LOG]: log(one), '.gitignore': 'decisions/\n.tinjau/\n' });
    for (const args of [
      addArguments('ads'),
      ['task', 'start', 'import-7', 'Read every row.'],
      ['memory', 'set', 'feed', '--category', 'context', '--tags', 'feed', 'Ask Sari.'],
    ])
      expect(await tinjau(dir, args)).toMatchObject({ status: 0 });
  });

  test('is refused in a submodule, checked out or not', async () => {
    const dir = repoWith({ 'README.md': '# Shop\n' });
    git(dir, 'update-index', '--add', '--cacheinfo', `160000,${git(dir, 'rev-parse', 'HEAD')},decisions`);
    await expectRefusal(dir, addArguments('ads'), /submodule/);
    git(dir, 'rm', '--cached', '--force', 'decisions');
    git(dir, 'init', 'decisions');
    await expectRefusal(dir, addArguments('ads'), /submodule/);
  });
});

test.concurrent('no id is handed out that another work tree has, committed or not', async () => {
  const [dir, side] = [repoWith(), join(scratchFolder(), 'side')];
  git(dir, 'worktree', 'add', '--detach', side);
  commitAll(side, { [LOG]: log(one, two, three, entry(4)) });
  const printed = [];
  for (const tree of [dir, side, dir]) printed.push((await tinjau(tree, addArguments('ads'))).stdout);
  expect(printed).toEqual(['ads-005\n', 'ads-006\n', 'ads-007\n']);
  writeFiles(side, { '.git': 'gitdir: moved\n', [LOG]: log(entry(9)) });
  expect((await tinjau(dir, addArguments('ads'))).stdout).toBe('ads-010\n');
});

test.concurrent('a write to a log in conflict is refused with resolve named first, and others go on', async () => {
  const dir = makePullRequest({
    base: { [LOG]: log(one) },
    head: { [LOG]: log(one, entry(3, { id: 'ads-002' })) },
    since: { [LOG]: log(one, two) },
  });
  tryGit(dir, 'merge', 'main');
  for (const args of [addArguments('ads'), ['cancel', 'ads-001'], ['done', 'ads-002'], ['restore', 'ads-001']])
    await expectRefusal(dir, args, /^error: Run `tinjau resolve` first/);
  await run(dir, ...addArguments('brand'));
  writeFiles(dir, { [LOG]: log(entry(1, { why: 'Git wrote:\n```\n<<<<<<< a\n=======\n>>>>>>> b\n```' })) });
  await run(dir, 'done', 'ads-001');
});
