import { describe, expect, test } from 'vitest';
import { makePullRequest, rulesAt, tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { bulleted, nygard, nygardFile } from '../../support/records.js';
import { commitAll, git, readFile, tryGit, writeFiles } from '../../support/repos.js';
import { addArguments, ARCHIVE, changelog, entry, FIRST_RELEASE, LOG, log } from '../../support/samples.js';

const [one, two, three] = [entry(1), entry(2), entry(3)];
const CLASH = {
  base: { [LOG]: log(one, two) },
  head: { [LOG]: log(one, two, entry(4, { id: 'ads-003' })) },
  since: { [LOG]: log(one, two, three) },
};

function merging(pullRequest, command = 'merge') {
  const dir = makePullRequest(pullRequest);
  tryGit(dir, command, 'main');
  return dir;
}

async function run(dir, ...commands) {
  for (const args of commands) expect(await tinjau(dir, args)).toMatchObject({ status: 0 });
}

/** Resolves, and expects a result that passes the check, is staged, and is the same after a second run. */
async function resolve(dir) {
  await run(dir, ['resolve']);
  expect(git(dir, 'diff', '--name-only')).toBe('');
  const tree = git(dir, 'write-tree');
  await run(dir, ['resolve']);
  expect(git(dir, 'write-tree')).toBe(tree);
  const { findings } = await tinjauJson(dir, ['check', '--base', 'main', '--today', TODAY]);
  expect(rulesAt(findings, 'error')).toEqual([]);
}

const statuses = async (dir) =>
  (await tinjauJson(dir, ['list', '--all'])).entries.map(({ id, status }) => `${id} ${status}`).sort();

describe.concurrent('work done during the merge', () => {
  test('a cancel in a log that git merged cleanly stays, with no double', async () => {
    const dir = merging({
      base: { [LOG]: log(one, two), 'notes.txt': 'Old.' },
      head: { [LOG]: log(one, two).replace('# Ads', '# Advertising'), 'notes.txt': 'Mine.' },
      since: { [LOG]: log(one, two, three), 'notes.txt': 'Theirs.' },
    });
    await run(dir, ['cancel', 'ads-002']);
    git(dir, 'add', 'notes.txt');
    await resolve(dir);
    expect(await statuses(dir)).toEqual(['ads-001 active', 'ads-002 cancelled', 'ads-003 active']);
    expect(git(dir, 'ls-files', ARCHIVE)).toBe(ARCHIVE);
  });

  test.each(['merge', 'rebase'])('all that is written between two runs in a %s stays', async (command) => {
    const dir = merging(CLASH, command);
    await run(
      dir,
      ['resolve'],
      ['cancel', 'ads-004'],
      ['keep', 'ads-001', '--review', '+3m', '--because', 'It holds.', '--today', TODAY],
      addArguments('ads'),
    );
    const before = [readFile(dir, LOG), readFile(dir, ARCHIVE)];
    await resolve(dir);
    expect([readFile(dir, LOG), readFile(dir, ARCHIVE)]).toEqual(before);
  });

  test('a line typed into the changelog outside its conflict stays', async () => {
    const item = (text) => ({ 'CHANGELOG.md': changelog(`### Added\n\n- ${text}.\n`) });
    const dir = merging({ base: { 'CHANGELOG.md': changelog() }, head: item('Mine'), since: item('Theirs') });
    writeFiles(dir, { 'CHANGELOG.md': readFile(dir, 'CHANGELOG.md').replace('# Changelog', '# What is new') });
    await resolve(dir);
    expect(readFile(dir, 'CHANGELOG.md')).toMatch(/^# What is new.*- Theirs\.\n- Mine\.\n/s);
  });
});

describe.concurrent.each(['merge', 'rebase'])('in a %s', (command) => {
  const notes = (id, title, ...days) => ({
    [`.tinjau/notes/${id}.md`]: [
      `# ${id}: ${title}\n`,
      ...days.map((day) => `## [2026-12-${day}T08:00:00Z] note\n\nSeen on day ${day}.\n`),
    ].join('\n'),
  });
  const [first, mine, theirs] = [
    'Pause the spring landing page',
    'Mail the newsletter on Tuesdays',
    'Stop showing ads on tablets',
  ].map((title) => `${title} (${LOG})`);
  const expectFiles = (dir, files) =>
    expect(Object.fromEntries(Object.keys(files).map((path) => [path, readFile(dir, path)]))).toEqual(files);

  test('notes are merged by time, and follow a renumbered entry', async () => {
    const head = {
      ...CLASH.head,
      ...notes('ads-003', mine, 11),
      ...notes('ads-001', first.replace('.md', '-archive.md'), 12, 14),
    };
    const since = { ...CLASH.since, ...notes('ads-003', theirs, 15), ...notes('ads-001', first, 13) };
    const dir = merging({ ...CLASH, head, since }, command);
    await resolve(dir);
    expectFiles(dir, {
      ...notes('ads-001', first, 12, 13, 14),
      ...notes('ads-003', theirs, 15),
      ...notes('ads-004', mine, 11),
    });
  });

  test('a new ADR gets the next number, with its notes and the links to it', async () => {
    const branch = (n) => ({
      ...nygardFile(1, { status: `Superseded by [${n}. Mine](000${n}-mine.md)` }),
      [`doc/adr/000${n}-mine.md`]: nygard(2, { title: 'Mine' }).replace('# 2.', `# ${n}.`),
      ...notes(`adr-000${n}`, `Mine (doc/adr/000${n}-mine.md)`, 11),
      'RULES.md': `- Use a broker, as ADR-${n} says.\n`,
    });
    const dir = merging({ base: nygardFile(1), head: branch(2), since: nygardFile(2) }, command);
    await resolve(dir);
    expectFiles(dir, { ...branch(3), ...nygardFile(2) });
    expect(git(dir, 'ls-files', '*0002*')).toBe('doc/adr/0002-queue-2.md');
  });

  test('a new item stays unreleased when the other side has cut a release', async () => {
    const [old, added] = ['### Fixed\n\n- Keep the basket.\n', '- Round the tax.\n'];
    const released = `## [1.1.0] - 2026-12-01\n\n${old}\n${FIRST_RELEASE}`;
    const dir = merging(
      {
        base: { 'CHANGELOG.md': changelog(old) },
        head: { 'CHANGELOG.md': changelog(old + added) },
        since: { 'CHANGELOG.md': changelog('', released) },
      },
      command,
    );
    await resolve(dir);
    expect(readFile(dir, 'CHANGELOG.md')).toBe(changelog(`### Fixed\n\n${added}`, released));
  });
});

test.concurrent("the links of both sides' new items stay defined", async () => {
  const file = (...ns) => ({
    'CHANGELOG.md': `${changelog(`### Fixed\n\n${ns.map((n) => `- Mend [#${n}].\n`).join('')}`)}\n${ns.map((n) => `[#${n}]: /${n}\n`).join('')}`,
  });
  const dir = merging({ base: file(1), head: file(1, 2), since: file(1, 3) });
  await resolve(dir);
  expect(readFile(dir, 'CHANGELOG.md').split('\n').sort()).toEqual(file(1, 2, 3)['CHANGELOG.md'].split('\n').sort());
});

test.concurrent('a rule that one side withdrew goes, beside one that the other added', async () => {
  const rules = (...all) => ({ 'RULES.md': `# Rules\n\n${all.map((rule) => `- ${rule}.\n`).join('')}` });
  const dir = merging({ base: rules('A', 'B'), head: rules('A'), since: rules('A', 'B', 'C') });
  await resolve(dir);
  expect(readFile(dir, 'RULES.md')).toBe(rules('A', 'C')['RULES.md']);
});

test.concurrent("two records of one day keep their own notes, though each side's had the same id", async () => {
  const record = (name) => ({
    [`docs/adr/20261201-${name}.md`]: bulleted('accepted', name),
    '.tinjau/notes/adr-20261201.md': `# adr-20261201: ${name} (docs/adr/20261201-${name}.md)\n\n## [2026-12-02T08:00:00Z] note\n\nOn ${name}.\n`,
  });
  const dir = merging({ head: record('mine'), since: record('theirs') });
  await resolve(dir);
  expect((await tinjauJson(dir, ['list'])).entries).toMatchObject([
    { title: 'mine', notes: [{ text: 'On mine.' }] },
    { title: 'theirs', notes: [{ text: 'On theirs.' }] },
  ]);
});

test.concurrent('later steps of a rebase follow a renumbered entry with their notes', async () => {
  const dir = makePullRequest({ base: CLASH.base, head: CLASH.head });
  for (const text of ['First.', 'Second.']) {
    await run(dir, ['note', 'ads-003', text]);
    commitAll(dir);
  }
  git(dir, 'switch', 'main');
  writeFiles(dir, CLASH.since);
  await run(dir, ['note', 'ads-003', 'Theirs.']);
  commitAll(dir);
  let isDone = tryGit(dir, 'rebase', 'main', 'work');
  for (let step = 0; step < 3 && !isDone; step += 1) {
    await run(dir, ['resolve']);
    isDone = tryGit(dir, '-c', 'core.editor=true', 'rebase', '--continue');
  }
  expect((await tinjauJson(dir, ['list'])).entries.slice(2)).toMatchObject([
    { id: 'ads-003', notes: [{ text: 'Theirs.' }] },
    { id: 'ads-004', notes: [{ text: 'First.' }, { text: 'Second.' }] },
  ]);
});
