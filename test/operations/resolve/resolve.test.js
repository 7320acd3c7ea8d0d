import { describe, expect, test } from 'vitest';
import { makePullRequest, rulesAt, tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { git, readFile, tryGit, writeFiles } from '../../support/repos.js';
import { ARCHIVE, entry, LOG, log, receipt } from '../../support/samples.js';

const [one, two, three] = [entry(1), entry(2), entry(3)];
const base = { [LOG]: log(one, two) };
const mine = (id, fields) => entry(4, { id, ...fields });
const errorsIn = async (dir) =>
  rulesAt((await tinjauJson(dir, ['check', '--base', 'main', '--today', TODAY])).findings, 'error');

async function resolved(pullRequest, command = ['merge', 'main']) {
  const dir = makePullRequest({ base, ...pullRequest });
  tryGit(dir, ...command);
  return { dir, ...(await tinjau(dir, ['resolve'])) };
}

describe.concurrent('resolve', () => {
  test.each(['merge', 'rebase'])(
    'in a %s, renumbers the side that the default branch lacks, with its references',
    async (command) => {
      const head = {
        [LOG]: log(two, mine('ads-003', { why: 'It replaces ads-001.' })),
        [ARCHIVE]: log(entry(1, { status: 'superseded by ads-003' })),
        'RULES.md': '- Mine. (ads-003)\n',
        ...receipt('2026-12-21', 'ads-003'),
      };
      const since = {
        [LOG]: log(one, two, three),
        'RULES.md': '- Theirs. (ads-003)\n',
        ...receipt('2026-12-20', 'ads-003'),
      };
      const { dir, status, stdout } = await resolved({ head, since }, [command, 'main']);
      expect([status, stdout]).toEqual([0, expect.stringContaining('is now ads-004')]);
      expect(readFile(dir, LOG)).toBe(log(two, three, mine('ads-004', { why: 'It replaces ads-001.' })));
      expect(readFile(dir, ARCHIVE)).toBe(log(entry(1, { status: 'superseded by ads-004' })));
      expect(readFile(dir, 'RULES.md').split('\n').sort()).toEqual(['', '- Mine. (ads-004)', '- Theirs. (ads-003)']);
      for (const file of [receipt('2026-12-21', 'ads-004'), receipt('2026-12-20', 'ads-003')]) {
        for (const [path, text] of Object.entries(file)) expect(readFile(dir, path)).toBe(text);
      }
      expect(git(dir, 'diff', '--name-only')).toBe('');
      expect(await errorsIn(dir)).toEqual([]);
    },
  );

  test('follows a renumbered entry through the later steps of a rebase', async () => {
    const commits = [
      { files: { [LOG]: log(one, two, mine('ads-003')) } },
      { files: { ...base, [ARCHIVE]: log(mine('ads-003', { status: 'done' })) } },
    ];
    const { dir } = await resolved({ commits, since: { [LOG]: log(one, two, three) } }, ['rebase', 'main']);
    expect(tryGit(dir, '-c', 'core.editor=true', 'rebase', '--continue')).toBe(false);
    expect((await tinjau(dir, ['resolve'])).status).toBe(0);
    expect([readFile(dir, LOG), readFile(dir, ARCHIVE)]).toEqual([
      log(one, two, three),
      log(mine('ads-004', { status: 'done' })),
    ]);
  });

  test('after a clean merge, takes a status off the wrong entry and leaves two statuses to a person', async () => {
    const { dir, status, stdout } = await resolved({
      head: { [LOG]: log(one, entry(2, { status: 'cancelled' })) },
      since: { [LOG]: log(one, three), [ARCHIVE]: log(entry(2, { status: 'done' })) },
    });
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining('ads-002 is cancelled on one side and done on the other'),
    ]);
    expect(readFile(dir, LOG)).toBe(log(one, three));
    expect(readFile(dir, ARCHIVE)).toContain(
      '<<<<<<< ours\nstatus: cancelled\n=======\nstatus: done\n>>>>>>> theirs\n',
    );
    expect(await errorsIn(dir)).toContain('decision-format');
  });

  test.each(['merge', 'rebase'])('after a clean %s, parts an id that two logs took', async (command) => {
    const { dir } = await resolved(
      {
        head: { 'decisions/brand.md': log(mine('ads-003')) },
        since: { [LOG]: log(one, two, three) },
      },
      [command, 'main'],
    );
    expect(readFile(dir, 'decisions/brand.md')).toBe(log(mine('ads-004')));
    expect(await tinjau(dir, ['resolve'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('as they should be'),
    });
  });

  test('changes nothing once its work on a merge is committed', async () => {
    const { dir } = await resolved({
      head: { [LOG]: log(one, two, mine('ads-003')) },
      since: { [LOG]: log(one, two, three) },
    });
    git(dir, 'commit', '--no-edit');
    expect((await tinjau(dir, ['resolve'])).status).toBe(0);
    expect(readFile(dir, LOG)).toBe(log(one, two, three, mine('ads-004')));
  });

  test('brings back no entry that a rebase was told to leave out', async () => {
    const commits = [{ files: { [LOG]: log(one, two, three) } }, { files: { 'notes.txt': 'Mine.' } }];
    const { dir, status, stderr } = await resolved({ commits, since: { 'other.txt': 'Theirs.' } }, [
      'rebase',
      '--onto',
      'main',
      'work^',
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('The rebase left out')]);
    expect(readFile(dir, LOG)).toBe(log(one, two));
  });

  test("keeps both sides' changes to the text around the entries, and the line ends", async () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    const { dir } = await resolved({
      base: { [LOG]: crlf(log(one, '## Links\n')) },
      head: { [LOG]: crlf(log(one, three, '## Links\n').replace('# Ads', '# Advertising')) },
      since: { [LOG]: crlf(log(one, two, '## Links\n\nThe dashboard.\n')) },
    });
    expect(readFile(dir, LOG)).toBe(
      crlf(log(one, two, three, '## Links\n\nThe dashboard.\n').replace('# Ads', '# Advertising')),
    );
  });

  test('follows a log that the other side renamed', async () => {
    const { dir } = await resolved({
      head: { [LOG]: log(one, two, mine('ads-004')) },
      since: { [LOG]: null, 'decisions/paid.md': log(one, two, three) },
    });
    expect(git(dir, 'ls-files', 'decisions')).toBe('decisions/paid.md');
    expect(readFile(dir, 'decisions/paid.md')).toBe(log(one, two, three, mine('ads-004')));
  });

  test.each([
    ['during the merge', [], 'neither side'],
    ['after it', ['-X', 'ours'], 'neither side'],
  ])('loses no entry that was written %s', async (_, options, cause) => {
    const dir = makePullRequest({
      base,
      head: { [LOG]: log(one, two, mine('ads-004')) },
      since: { [LOG]: log(one, two, three) },
    });
    tryGit(dir, 'merge', ...options, 'main');
    const text = `${readFile(dir, LOG)}\n${entry(5)}`;
    (options.length > 0 ? commitAllAmended : writeFiles)(dir, { [LOG]: text });
    expect(await tinjau(dir, ['resolve'])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(readFile(dir, LOG)).toBe(text);
  });
});

function commitAllAmended(dir, files) {
  writeFiles(dir, files);
  git(dir, 'commit', '--all', '--amend', '--no-edit');
}
