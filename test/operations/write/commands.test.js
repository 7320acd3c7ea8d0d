import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { commitAll, git, makeRepo, readFile, writeFiles } from '../../support/repos.js';
import { addArguments, ARCHIVE, entry, LOG, log } from '../../support/samples.js';

const [one, two, three] = [entry(1), entry(2), entry(3)];
const repoWith = (files = { [LOG]: log(one, two) }) => makeRepo([{ files }]);
const listed = async (dir, id) => (await tinjauJson(dir, ['list', '--all'])).entries.find((found) => found.id === id);
const KEEP = ['--review', '+6m', '--because', 'Leads cost $31.', '--today', TODAY];

/** Runs a command that must succeed and leave a work tree that passes the gate. Returns what it printed. */
async function succeed(dir, ...args) {
  const run = await tinjau(dir, args);
  expect(run).toMatchObject({ status: 0 });
  const base = git(dir, 'branch', '--list', 'main') ? ['--base', 'main'] : [];
  const { findings } = await tinjauJson(dir, ['check', ...base, '--today', TODAY]);
  expect(findings.filter(({ level }) => level === 'error')).toEqual([]);
  return run;
}

describe.concurrent('add', () => {
  test('appends an entry, changes no other byte, and prints the id alone', async () => {
    const dir = repoWith();
    const { stdout } = await succeed(dir, ...addArguments('ads', { paths: 'src/ads/**, site/index.html' }));
    expect(stdout).toBe('ads-003\n');
    expect(readFile(dir, LOG)).toBe(`${log(one, two)}
## [2026-12-25] decision | Move the budget to search
id: ads-003
why: Search leads cost half as much.
expect: Leads cost under $30 by March.
review: 2027-03
cancel if: A search lead costs over $45.
paths: \`src/ads/**\`, site/index.html
status: active
`);
    expect((await listed(dir, 'ads-003')).paths).toEqual(['src/ads/**', 'site/index.html']);
  });

  test("keeps the log's language, field style, separators, line ends and closing section", async () => {
    const old = (n) =>
      `### 2026-09-0${n} catatan | Uji ${n}\n\n- **ID:** IKL-0${n}\n- **Alasan:** Sepi.\n- **Batal kalau:** Klik naik 3%.\n- **Status:** Aktif\n`;
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const dir = repoWith({ 'keputusan/iklan.md': saved(`${old(1)}\n---\n\n${old(2)}\n## Tautan\n`) });
    await succeed(
      dir,
      ...addArguments('iklan', { title: 'T', why: 'A.', expect: 'E.', 'cancel-if': 'Klik turun 9%.' }),
    );
    const added =
      '### 2026-12-25 keputusan | T\n\n- **ID:** IKL-03\n- **Alasan:** A.\n- **Ekspektasi:** E.\n- **Tinjau:** 2027-03\n- **Batal kalau:** Klik turun 9%.\n- **Status:** aktif\n';
    expect(readFile(dir, 'keputusan/iklan.md')).toBe(
      saved(`${old(1)}\n---\n\n${old(2)}\n---\n\n${added}\n## Tautan\n`),
    );
  });

  test('takes no id that an archive, a branch, a remote branch or the last commit has', async () => {
    const dir = makeRepo(
      [
        { files: { [LOG]: log(one), [ARCHIVE]: log(entry(4, { status: 'done' })) } },
        { branch: 'other', files: { [LOG]: log(one, entry(7)) } },
      ],
      'main',
    );
    expect((await tinjau(dir, addArguments('ads'))).stdout).toBe('ads-008\n');
    git(dir, 'update-ref', 'refs/remotes/origin/other', 'other');
    git(dir, 'branch', '-D', 'other');
    git(dir, 'checkout', '.');
    expect((await tinjau(dir, addArguments('ads'))).stdout).toBe('ads-008\n');
    git(dir, 'update-ref', '-d', 'refs/remotes/origin/other');
    writeFiles(dir, { [LOG]: log(one), [ARCHIVE]: null });
    expect((await tinjau(dir, addArguments('ads'))).stdout).toBe('ads-005\n');
  });

  test('starts a log for a new domain, also in a repository with no commits', async () => {
    const dir = makeRepo([]);
    const { stdout, stderr } = await succeed(dir, ...addArguments('pricing'));
    expect([stdout, stderr]).toEqual(['pricing-001\n', expect.stringContaining('a new log, decisions/pricing.md')]);
  });

  test('warns of a repeat, and says how the earlier one ended', async () => {
    const dir = repoWith({ [LOG]: log(), [ARCHIVE]: log(entry(1, { status: 'cancelled' })) });
    const { stderr } = await succeed(dir, ...addArguments('ads', { title: 'Pause spring landing page' }));
    expect(stderr).toMatch(/warning: ads-002 nearly repeats ads-001 .* cancelled/);
  });

  test('--supersedes cites, ends and archives the old entry', async () => {
    const dir = repoWith();
    await succeed(dir, ...addArguments('ads', { supersedes: 'ADS-1' }));
    expect(await listed(dir, 'ads-001')).toMatchObject({
      status: 'superseded',
      supersededBy: 'ads-003',
      path: ARCHIVE,
    });
    expect((await listed(dir, 'ads-003')).why).toBe('Search leads cost half as much.\nReplaces ads-001.');
  });
});

describe.concurrent('ending an entry', () => {
  test.each([
    ['done', 'done'],
    ['cancel', 'cancelled'],
  ])('%s sets the status and archives, and a second run changes nothing', async (command, status) => {
    const dir = repoWith();
    await succeed(dir, command, 'ads-001');
    await succeed(dir, command, 'ads-001');
    expect([readFile(dir, LOG), readFile(dir, ARCHIVE)]).toEqual([
      log(two),
      `# Ads: archive\n\n${entry(1, { status })}`,
    ]);
  });

  test('uses the archive that the log has, the language of the entry, and takes link targets along', async () => {
    const text = '## [2026-09-01] Uji\nid: ads-001\nalasan: Lihat [laporan].\nStatus: Aktif.\n';
    const dir = repoWith({ [LOG]: `${log(text)}\n[laporan]: mei.md\n`, 'decisions/arsip/ads.md': '# Arsip' });
    await succeed(dir, 'cancel', 'ads-001');
    expect(readFile(dir, 'decisions/arsip/ads.md')).toBe(
      `# Arsip\n\n${text.replace('Aktif', 'Dibatalkan')}\n[laporan]: mei.md\n`,
    );
  });

  test('keep appends a successor with the other fields and what was seen', async () => {
    const dir = repoWith({ [LOG]: log(entry(1, { why: 'It was *not* the page.', paths: 'site/' }), two) });
    expect((await succeed(dir, 'keep', 'ads-001', ...KEEP)).stdout).toBe('ads-003\n');
    const old = await listed(dir, 'ads-001');
    const why = 'It was *not* the page.\nKept from ads-001 on 2026-12-25: Leads cost $31.';
    expect(old).toMatchObject({ supersededBy: 'ads-003', archived: true });
    const { title, expect: expectation, cancelIf, paths } = old;
    expect(await listed(dir, 'ads-003')).toMatchObject({
      title,
      expect: expectation,
      cancelIf,
      paths,
      why,
      review: '2027-06',
      status: 'active',
    });
  });

  test('keep asks for the fields that the old entry lacks', async () => {
    const dir = repoWith({ [LOG]: log(entry(1, { expect: null, 'cancel if': 'TBD' })) });
    expect((await tinjau(dir, ['keep', 'ads-001', ...KEEP])).stderr).toContain('--expect');
    expect((await tinjau(dir, ['keep', 'ads-001', ...KEEP, '--expect', 'It holds.'])).stderr).toContain('--cancel-if');
    await succeed(dir, 'keep', 'ads-001', ...KEEP, '--expect', 'It holds.', '--cancel-if', 'The lease expires.');
    expect(await listed(dir, 'ads-002')).toMatchObject({ expect: 'It holds.', cancelIf: 'The lease expires.' });
  });

  test('promote adds the rule once, with its id', async () => {
    const dir = repoWith();
    for (const id of ['ads-001', 'ads-002', 'ads-002'])
      await succeed(dir, 'promote', id, '--rule', `Rule of\n${id.length}.`);
    expect(readFile(dir, 'RULES.md')).toBe('# Rules\n\n- Rule of 7. (ads-001)\n- Rule of 7. (ads-002)\n');
    expect(await listed(dir, 'ads-002')).toMatchObject({ status: 'done', archived: true });
  });

  test('archive moves what has ended, and retire all the rest', async () => {
    const dir = repoWith({ [LOG]: log(entry(1, { status: 'done' }), two, entry(3, { id: null })) });
    await succeed(dir, 'archive');
    expect(readFile(dir, LOG)).toBe(log(two, entry(3, { id: null })));
    await succeed(dir, 'retire', 'ads');
    expect(readFile(dir, LOG)).toBe(log());
    expect((await tinjauJson(dir, ['list', '--all'])).entries.map(({ status }) => status)).toEqual([
      'done',
      'cancelled',
      'cancelled',
    ]);
  });

  test.each([
    ['done', ['done', 'ads-001']],
    ['done, by archive', ['done', 'ads-001'], ['archive']],
    ['keep', ['keep', 'ads-001', ...KEEP]],
    ['promote', ['promote', 'ads-001', '--rule', 'Pause it.']],
    ['retire', ['retire', 'ads']],
  ])('%s, cut short after the archive was written, is finished by a second run', async (_, args, again = args) => {
    const dir = repoWith();
    await succeed(dir, ...args);
    const finished = commitAll(dir);
    git(dir, 'reset', '--quiet', 'HEAD^');
    git(dir, 'checkout', LOG);
    await succeed(dir, ...again);
    git(dir, 'add', '--all');
    expect(git(dir, 'diff', '--cached', finished)).toBe('');
  });
});

test('keep leaves the blank line that ends a quote, or a formatter would draw the next field into it', async () => {
  const dir = repoWith({ [LOG]: log(entry(1, { expect: 'They wrote:\n\n> By May.\n' })) });
  await succeed(dir, 'keep', 'ads-001', ...KEEP);
  expect(readFile(dir, LOG)).toContain('> By May.\n\nreview: 2027-06\n');
});

describe.concurrent('restore', () => {
  const whole = log(one, two, three);
  test.each([
    ['an edit', log(one, two.replace('5,200', '9'), three)],
    ['a deletion', log(one, three)],
    ['a swap', log(two, one, three)],
    ['joined fields', log(one, two.replace(/(?<!name)\n(?=.)/g, ' '), three)],
  ])('undoes %s, in the work tree or committed', async (_, damaged) => {
    const dir = repoWith({ [LOG]: whole });
    for (const damage of [writeFiles, commitAll]) {
      damage(dir, { [LOG]: damaged });
      await succeed(dir, 'restore', 'ads-002');
      expect(readFile(dir, LOG)).toBe(whole);
    }
  });

  test('gives an entry its id back, unless the new one is merged', async () => {
    const dir = repoWith({ [LOG]: whole });
    const renamed = { [LOG]: whole.replace('ads-001', 'ads-009') };
    writeFiles(dir, renamed);
    await succeed(dir, 'restore', 'ads-001');
    expect(readFile(dir, LOG)).toBe(whole);
    commitAll(dir, renamed);
    commitAll(dir);
    await succeed(dir, 'restore', 'ads-001');
    expect(readFile(dir, LOG)).toBe(log(one, entry(1, { id: 'ads-009' }), two, three));
  });

  test('does not write over an entry whose id the default branch has taken since', async () => {
    const dir = makeRepo(
      [{ files: { [LOG]: log(one) } }, { branch: 'work' }, { files: { [LOG]: log(one, two) } }],
      'work',
    );
    const mine = log(one, entry(3, { id: 'ads-002' }));
    writeFiles(dir, { [LOG]: mine });
    expect(await tinjau(dir, ['restore', 'ads-002'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('another entry on the default branch'),
    });
    expect(readFile(dir, LOG)).toBe(mine);
  });

  test('gives a lost entry its latest status and file', async () => {
    const dir = makeRepo([
      { files: { [LOG]: log(one, two) } },
      { files: { [LOG]: log(two), [ARCHIVE]: log(entry(1, { status: 'done', why: 'It was obvious.' })) } },
      { files: { [ARCHIVE]: null } },
    ]);
    await succeed(dir, 'restore', 'ads-001');
    expect(readFile(dir, ARCHIVE)).toBe(log(entry(1, { status: 'done', why: 'It was obvious.' })));
  });
});

test.concurrent.each([
  [['add', 'ads', '--title', 'T'], 'Missing: --why, --expect, --review, --cancel-if'],
  [addArguments('ads', { review: '2027-13' }), 'is not a month'],
  [addArguments('ads', { title: ' ' }), 'title is empty'],
  [addArguments('ads', { 'cancel-if': 'n/a' }), 'placeholder'],
  [addArguments('ads', { kind: 'a | b' }), 'kind'],
  [addArguments('ads', { supersedes: 'ads-009' }), 'no entry ads-009'],
  [addArguments('../outside.md'), 'would not be checked'],
  [addArguments('notes/log.md'), 'would not be checked'],
  [addArguments('ads', { why: 'We use postgres://shop:q8Zr2LmVx41@db.internal/shop' }), 'credentials'],
  [['done', 'first'], 'is not an id'],
  [['done', 'ads-002'], 'it is cancelled'],
  [['keep', 'ads-001', ...KEEP, '--review', '2026-11'], 'is over already'],
  [['retire', 'sales'], 'The logs are: decisions/ads.md'],
  [['restore', 'ads-009'], 'No commit'],
  [['resolve'], 'no merge'],
])('%j is refused, and changes nothing', async (args, cause) => {
  const dir = repoWith({ [LOG]: log(one), [ARCHIVE]: log(entry(2, { status: 'cancelled' })) });
  expect(await tinjau(dir, args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test('a write that the gate would reject is refused', async () => {
  const dir = repoWith({ [LOG]: `${log(one)}\`\`\`\nleft open\n` });
  expect(await tinjau(dir, addArguments('ads'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Nothing was written'),
  });
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test('a symbolic link leads no write out of the repository', async () => {
  const outside = makeRepo([]);
  const dir = repoWith({ decisions: { linkTo: outside } });
  expect(await tinjau(dir, addArguments('ads'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('outside'),
  });
  expect(readdirSync(join(outside))).toEqual(['.git']);
});
