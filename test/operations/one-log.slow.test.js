import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { commitAll, git, makeRepo, readFile, writeFiles } from '../support/repos.js';
import { addArguments, CONFIG, entry, log, memory } from '../support/samples.js';

const [KILN, FERRY] = ['kiln/decision-log.md', 'ferry/decision-log.md'];
const FILES = {
  [CONFIG]: `decisions:\n  logs: ["${KILN}", "${FERRY}", "*/log-20*.md"]\n`,
  [KILN]: log(entry(3, { id: 'kln-003', review: '2026-10' })),
  'kiln/decision-log-archive.md': log(entry(1, { id: 'kln-001', status: 'done' })),
  [FERRY]: log(entry(3, { id: 'fry-003', review: '2026-10', title: 'Stop showing ferry ads on tablets' })),
  'ferry/decision-log-archive.md': log(entry(2, { id: 'fry-002', status: 'done' })),
  '.tinjau/memory/tides.md': memory('category: mistake\ntags: [ferry]', 'Tablets show the tides wrong.'),
  '.tinjau/memory/dates.md': memory('category: mistake\ntags: [csv]', 'Exports use the time of Jakarta.'),
  'RULES.md': '- Never bid at night. (fry-002)\n',
};
const clients = (files) => makeRepo([{ files: { ...FILES, ...files } }]);
const ids = (list) => list.map(({ id }) => id).sort();

async function withTasks() {
  const dir = clients();
  await tinjau(dir, ['task', 'start', 'job-words', "Add job seekers' words as negative keywords.", '--log', 'kiln']);
  await tinjau(dir, ['task', 'close', 'job-words', 'Added 14 of them.']);
  await tinjau(dir, ['task', 'start', 'night-boats', 'Advertise the night boats on tablets.', '--log', 'fry']);
  return dir;
}

test('a log is named by its path, folder or id prefix, and brings its own archive', async () => {
  const dir = clients();
  for (const name of [KILN, 'kiln', 'Kiln/', 'KLN', join(dir, KILN)])
    expect(ids((await tinjauJson(dir, ['list', '--all', '--log', name])).entries)).toEqual(['kln-001', 'kln-003']);
  expect(ids((await tinjauJson(join(dir, 'ferry'), ['list', '--log', '.'])).entries)).toEqual(['fry-003']);
  expect((await tinjauJson(dir, ['list', '--log', 'kln', '--log', 'ferry'])).entries).toHaveLength(2);
});

test.each(['bakery', 'decision-log', ''])('%j fits none or several, and is refused with the choices', async (name) => {
  const { status, stderr } = await tinjau(clients(), ['list', '--log', name]);
  expect([status, stderr.includes(KILN), stderr.includes(FERRY)]).toEqual([2, true, true]);
});

test('no command shows anything of another log', async () => {
  const dir = await withTasks();
  const commands = [
    ['read'],
    ['list', '--all'],
    ['review'],
    ['why', 'tablets'],
    ['tried', 'Stop tablet ads'],
    ['outcomes'],
    ['task', 'list'],
    ['memory', 'find'],
  ];
  const other = /ferry|fry-|boats|tides|at night/i;
  for (const command of commands) {
    expect((await tinjau(dir, command)).stdout).toMatch(other);
    const { status, stdout, stderr } = await tinjau(dir, [...command, '--log', 'kiln']);
    expect([command, status, other.exec(stdout + stderr)]).toEqual([command, 0, null]);
  }
  expect((await tinjau(dir, ['read', 'kiln'])).stdout).toMatch(/kln-001[^]*job-words.*Added 14[^]*Jakarta/);
});

test("a task or a memory whose name starts with a log's is of that log", async () => {
  const dir = clients({ '.tinjau/memory/ferry-owner.md': memory('category: mistake', 'The owner pays late.') });
  await tinjau(dir, ['task', 'start', 'ferry-photos', 'Replace the catalogue photos.']);
  await tinjau(dir, ['task', 'close', 'ferry-photos', 'All 12 are new.']);
  await tinjau(dir, ['task', 'start', 'ferryman', 'Renew the shared licence.']);
  const { stdout } = await tinjau(dir, ['read', '--log', 'kiln']);
  expect([/photos|pays late/.test(stdout), stdout.includes('ferryman')]).toEqual([false, true]);
  const { proposals } = await tinjauJson(dir, ['tried', 'Replace the catalogue photos', '--log', 'ferry']);
  expect(proposals[0].tasks).toMatchObject([{ id: 'ferry-photos', likely: true }]);
});

test("a client's page holds no other log, no task that may be another's, and no warning about one", async () => {
  const dir = await withTasks();
  await tinjau(dir, ['task', 'start', 'invoices', 'Chase Harbour Ferries for the invoice.']);
  writeFiles(dir, {
    'ferry/decision-log-archive.md': Buffer.from([0xff, 0, 0xfe]),
    '.tinjau/worklog/ferry.md': Buffer.from([0xff, 0]),
  });
  expect(await tinjau(dir, ['report', '--log', 'kiln', '--today', TODAY])).toMatchObject({ status: 0 });
  const page = readFile(dir, 'tinjau-report.html');
  expect(page).toMatch(/<title>.* kiln<\/title>[^]*job-words[^]*kln-003/);
  expect(page).not.toMatch(/ferr|fry-|boats|repo-/i);
});

describe('an action item', () => {
  const tasksFor = async (dir, ...args) =>
    (await tinjauJson(dir, ['tried', ...args])).proposals[0].tasks.map(({ id, state, likely }) => [id, state, likely]);

  test('is found for its own client, and is not likely for a proposal that names another', async () => {
    const [dir, proposal] = [await withTasks(), 'Add negative keywords for job seekers'];
    expect(await tasksFor(dir, proposal, '--log', 'kiln')).toEqual([['job-words', 'closed', true]]);
    expect(await tasksFor(dir, proposal, '--log', 'ferry')).toEqual([]);
    expect(await tasksFor(dir, `Kiln: ${proposal}`)).toEqual([['job-words', 'closed', true]]);
    expect(await tasksFor(dir, `Ferry: ${proposal}`)).toEqual([['job-words', 'closed', false]]);
    const { matches } = (await tinjauJson(dir, ['tried', 'Stop showing ads on tablets for Ferry'])).proposals[0];
    expect(matches.map(({ id, likely }) => [id, likely]).slice(0, 2)).toEqual([
      ['fry-003', true],
      ['kln-003', false],
    ]);
  });

  test('is in the briefing once it is done', async () => {
    const dir = await withTasks();
    const input = JSON.stringify({ hook_event_name: 'SessionStart', cwd: dir });
    expect((await tinjau(dir, ['hook'], { input })).stdout).toMatch(/kln-001.*job-words \(kiln.*Added 14/);
  });

  test("is never written into another client's task of the same name", async () => {
    const dir = await withTasks();
    commitAll(dir);
    for (const step of ['start', 'close'])
      expect((await tinjau(dir, ['task', step, 'job-words', 'The same.', '--log', 'ferry'])).stderr).toContain(
        'ferry-job-words',
      );
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });

  test('can get its log later, and the check lets that pass', async () => {
    const dir = clients();
    await tinjau(dir, ['task', 'start', 'photos', 'Take new photos.']);
    commitAll(dir);
    await tinjau(dir, ['task', 'close', 'photos', 'Took 12.', '--log', 'kiln']);
    expect((await tinjauJson(dir, ['task', 'list', '--log', 'kln'])).tasks).toMatchObject([
      { id: 'photos', log: KILN },
    ]);
    expect((await tinjauJson(dir, ['check', '--base', 'HEAD'])).findings).toEqual([]);
  });
});

test('add finds a log by its folder, and starts a new client in a folder where the others have one', async () => {
  const dir = clients({ [CONFIG]: 'decisions:\n  logs: ["*/decision-log.md"]\n' });
  await tinjau(dir, addArguments('ferry'));
  expect(git(dir, 'status', '--porcelain')).toBe(`M ${FERRY}`);
  await tinjau(dir, addArguments('bakery'));
  expect(readFile(dir, 'bakery/decision-log.md')).toContain('id: bakery-001');
});

test('add starts no second log beside one that the config lacks', async () => {
  const dir = clients({ [CONFIG]: `decisions:\n  logs: ["${KILN}", "decisions/*.md"]\n` });
  expect(await tinjau(dir, addArguments('ferry'))).toMatchObject({ status: 2, stderr: expect.stringContaining(FERRY) });
});

test("init covers every client's folder, so one that is renamed or new is still read", async () => {
  const dir = makeRepo([{ files: { [KILN]: FILES[KILN], [FERRY]: FILES[FERRY], 'kiln/2026-10.csv': '' } }]);
  await tinjau(dir, ['init']);
  commitAll(dir);
  renameSync(join(dir, 'kiln'), join(dir, 'pottery'));
  await tinjau(dir, addArguments('bakery'));
  const { entries, stderr } = await tinjauJson(dir, ['list']);
  expect([entries.map(({ path }) => path), stderr]).toEqual([
    ['bakery/decision-log.md', FERRY, 'pottery/decision-log.md'],
    '',
  ]);
});

describe('a renamed folder', () => {
  const rename = (dir) => renameSync(join(dir, 'kiln'), join(dir, 'pottery'));

  test('is named by every command that reads, and a path that never matched is not', async () => {
    const dir = clients();
    rename(dir);
    commitAll(dir);
    const commands = [
      ['read'],
      ['list'],
      ['review'],
      ['why', 'ads'],
      ['tried', 'ads'],
      ['outcomes'],
      ['report'],
      ['list', '--log', 'kiln'],
    ];
    for (const command of commands) {
      const { stderr } = await tinjau(dir, command);
      expect(stderr).toMatch(/kiln\/decision-log\.md.*pottery\/decision-log\.md/);
      expect(stderr).not.toContain('log-20');
    }
    const checked = await tinjau(dir, ['check', '--all']);
    expect(checked.stdout + checked.stderr).toContain(`names ${KILN}`);
    const input = JSON.stringify({ hook_event_name: 'SessionStart', cwd: dir });
    expect((await tinjau(dir, ['hook'], { input })).stdout).toContain('pottery/decision-log.md');
  });

  test('gets no second log', async () => {
    const dir = clients({ [CONFIG]: `decisions:\n  logs: ["${KILN}", "decisions/*.md"]\n` });
    rename(dir);
    for (const name of ['kiln', 'pottery']) expect((await tinjau(dir, addArguments(name))).status).toBe(2);
    expect(existsSync(join(dir, 'decisions'))).toBe(false);
  });

  test('keeps its tasks once the config follows it', async () => {
    const dir = await withTasks();
    rename(dir);
    writeFiles(dir, { [CONFIG]: FILES[CONFIG].replace('kiln', 'pottery') });
    expect(ids((await tinjauJson(dir, ['task', 'list', '--log', 'pottery'])).tasks)).toEqual(['job-words']);
  });
});
