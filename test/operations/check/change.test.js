import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gate, makePullRequest, rulesAt, tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { commitAll, git, GOOD_MESSAGE, makeRepo, scratchFolder, tryGit, writeFiles } from '../../support/repos.js';
import { ARCHIVE, changelog, CONFIG, entry, FIRST_RELEASE, LOG, log } from '../../support/samples.js';

const [one, two, three] = [entry(1), entry(2), entry(3)];
const base = { [LOG]: log(one, two) };
const rewritten = { [LOG]: log(one, entry(2, { why: 'It was obvious.' })) };
const errorsIn = async (dir, ...args) =>
  rulesAt((await tinjauJson(dir, ['check', '--today', TODAY, ...args])).findings, 'error');
const cases = (rows) =>
  test.for(rows)('%s', async ([, pullRequest, errors, warnings = []]) =>
    expect(await gate(pullRequest)).toMatchObject({ errors, warnings }),
  );

describe.concurrent('decisions on a real history:', () => {
  const covering = (logs) => ({ [CONFIG]: `decisions:\n  logs: ${logs}\n` });
  cases([
    [
      'a repair of a rewrite that landed',
      { base, commits: [{ branch: 'main', files: rewritten }, { files: base }] },
      [],
    ],
    [
      'a return to a later rewrite',
      { base, commits: [{ branch: 'main', files: rewritten }, { branch: 'main', files: base }, { files: rewritten }] },
      ['decision-edited'],
    ],
    [
      'a status that a clean merge would misplace',
      {
        base,
        head: { [LOG]: log(one, entry(2, { status: 'done' })) },
        since: { [LOG]: log(one, three), [ARCHIVE]: log(entry(2, { status: 'cancelled' })) },
      },
      ['decision-edited'],
      ['decision-not-archived'],
    ],
    [
      'two appends that conflict',
      { base, head: { [LOG]: log(one, two, three) }, since: { [LOG]: log(one, two, entry(4)) } },
      [],
    ],
    [
      'a rule switched off by the change itself',
      { base, head: { ...rewritten, [CONFIG]: 'rules:\n  decision-edited: off\n' } },
      ['decision-edited'],
      ['config-changed'],
    ],
    [
      'a rule switched off on the base since',
      { base, head: rewritten, since: { [CONFIG]: 'rules:\n  decision-edited: off\n' } },
      [],
    ],
    ['a log that the config drops', { base, head: covering('[notes.md]') }, ['decision-deleted'], ['config-changed']],
    [
      'a log that the config adds, edited',
      {
        base: { 'notes.md': log(one) },
        head: { ...covering('[notes.md]'), 'notes.md': log(entry(1, { why: 'Else.' })) },
      },
      ['decision-edited'],
      ['config-changed'],
    ],
    [
      'a log that the config adds, with old faults',
      { base: { 'notes.md': log(entry(1, { 'cancel if': null })) }, head: covering('[notes.md]') },
      [],
      ['config-changed'],
    ],
    [
      'a log that is not Markdown by name',
      {
        base: { ...covering('[notes/log.txt]'), 'notes/log.txt': log(one) },
        head: { 'notes/log.txt': log(), 'notes/arsip/log.txt': log(one) },
      },
      ['decision-hidden'],
    ],
    [
      "an invalid base config, where the head's serves",
      {
        base: { ...base, [CONFIG]: 'rulez: {}' },
        head: { ...rewritten, [CONFIG]: 'rules:\n  decision-edited: warning\n' },
      },
      [],
      ['decision-edited'],
    ],
    [
      'a log saved as UTF-16',
      { base, head: { [LOG]: Buffer.from(`\uFEFF${base[LOG]}`, 'utf16le') } },
      ['file-unreadable'],
    ],
    [
      'a log that was a link already',
      { base: { [LOG]: { linkTo: '../README.md' } }, head: { 'a.txt': '' } },
      [],
      ['file-unreadable'],
    ],
    ['the override label', { base, head: rewritten, args: ['--label', 'TINJAU-override'] }, [], ['decision-edited']],
  ]);
});

describe.concurrent('the changelog on a real history:', () => {
  const shop = { 'CHANGELOG.md': changelog() };
  const waived = `${GOOD_MESSAGE}\nChangelog: none\n`;
  const backlog = `### Added\n\n${[1, 2, 3, 4, 5, 6, 7].map((n) => `- Add report ${n}.\n`).join('')}`;
  const MISSING = ['changelog-missing'];
  cases([
    [
      'a trailer on the one commit that users would see',
      { base: shop, commits: [{ files: { 'a.js': '' }, message: waived }, { files: { 'test/a.js': '' } }] },
      [],
    ],
    [
      'a trailer on one of two such commits',
      { base: shop, commits: [{ files: { 'a.js': '' }, message: waived }, { files: { 'a.js': '1' } }] },
      MISSING,
    ],
    [
      "a person's commit on a dependency bot's branch",
      { base: shop, commits: [{ files: { 'a.js': '' }, author: 'dependabot[bot]' }, { files: { 'b.js': '' } }] },
      MISSING,
    ],
    ['the label', { base: shop, head: { 'a.js': '' }, args: ['--label', 'skip-changelog'] }, []],
    [
      'a path that the config ignores',
      { base: { ...shop, [CONFIG]: 'changelog:\n  ignore: [tools]\n' }, head: { 'tools/a.js': '' } },
      [],
    ],
    ['a name in lower case', { base: { 'changelog.md': changelog() }, head: { 'a.js': '' } }, MISSING],
    [
      'a tool that writes it, in its own form',
      {
        base: { ...shop, 'pyproject.toml': '[tool.towncrier]\n' },
        head: { 'a.py': '', 'CHANGELOG.md': changelog('- Loose.\n') },
      },
      [],
    ],
    ['a tool that the change itself brings', { base: shop, head: { 'cliff.toml': '', 'a.js': '' } }, MISSING],
    [
      'an item in the root for a package that has its own',
      { base: { ...shop, 'a/CHANGELOG.md': changelog() }, head: { 'a/a.js': '', 'CHANGELOG.md': changelog(backlog) } },
      MISSING,
    ],
    [
      'a rename that loses a release',
      {
        base: { 'a/CHANGELOG.md': changelog() },
        head: { 'a/CHANGELOG.md': null, 'b/CHANGELOG.md': changelog('', '') },
      },
      ['changelog-released'],
    ],
    [
      "a vendored package's changelog",
      { base: { 'vendor/a/CHANGELOG.md': changelog() }, head: { 'vendor/a/CHANGELOG.md': null } },
      [],
    ],
    [
      'an item that would merge into a release cut since',
      {
        base: { 'CHANGELOG.md': changelog(backlog) },
        head: { 'CHANGELOG.md': changelog(`${backlog}- Add refunds.\n`) },
        since: { 'CHANGELOG.md': changelog('', `## [1.1.0] - 2026-12-21\n\n${backlog}\n${FIRST_RELEASE}`) },
      },
      ['changelog-released'],
    ],
  ]);
});

describe.concurrent('what is compared', () => {
  test('by default, the work tree with its untracked files, from any folder', async () => {
    const dir = makeRepo([{ files: base }]);
    writeFiles(dir, { 'decisions/new.md': log(entry(1, { title: 'Else' })), [LOG]: log(one) });
    expect(await errorsIn(join(dir, 'decisions'))).toEqual(['decision-deleted', 'decision-duplicate-id']);
    expect(await errorsIn(scratchFolder(), '-C', dir, '--head', 'HEAD')).toEqual([]);
  });

  test('origin/HEAD before main, and master where there is neither', async () => {
    const dir = makeRepo([{ files: base }, { files: rewritten }]);
    git(dir, 'update-ref', 'refs/remotes/origin/HEAD', 'HEAD^');
    expect(await errorsIn(dir)).toEqual(['decision-edited']);
    git(dir, 'update-ref', '-d', 'refs/remotes/origin/HEAD');
    git(dir, 'branch', '--move', 'one');
    git(dir, 'branch', 'other');
    expect(await tinjau(dir, ['check'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--base') });
    git(dir, 'branch', 'master', 'HEAD^');
    expect(await errorsIn(dir)).toEqual(['decision-edited']);
  });

  test("in the middle of a merge, only this branch's doing", async () => {
    const dir = makePullRequest({
      base,
      head: { 'a.txt': '' },
      since: { [LOG]: log(one, two, entry(3, { 'cancel if': null })), 'CHANGELOG.md': changelog(), 'b.js': '' },
    });
    tryGit(dir, 'merge', '--no-commit', 'main');
    expect(await errorsIn(dir)).toEqual(['changelog-missing']);
  });

  test('every commit of a long branch, and none of the base', async () => {
    const commits = Array.from({ length: 300 }, (_, n) => ({
      message: n === 270 ? 'Added it (#1)\n\nIt was due.' : GOOD_MESSAGE,
    }));
    const { findings, checked, dir } = await gate({
      commits: [...commits, { branch: 'main', message: 'wip' }, { merge: 'main', message: 'Merged' }],
    });
    expect([checked.commits, findings.map(({ commit }) => commit)]).toEqual([301, [git(dir, 'rev-parse', 'work~30')]]);
  });

  test('no commits where pull requests are squashed, and it says so', async () => {
    const { errors, checked, stderr } = await gate({
      base: { [CONFIG]: 'commits:\n  check: squash\n' },
      message: 'Added it',
    });
    expect([errors, checked.commits, stderr]).toEqual([[], 0, expect.stringContaining('Commits were skipped')]);
  });

  test('with --all, everything as it stands, as warnings', async () => {
    const dir = makeRepo([
      {
        files: {
          [LOG]: log(entry(1, { 'cancel if': null }), entry(2, { id: 'ads-001' })),
          'CHANGELOG.md': changelog('- Loose.\n'),
        },
      },
    ]);
    const { status, findings } = await tinjauJson(dir, ['check', '--all']);
    expect([status, rulesAt(findings, 'warning')]).toEqual([
      0,
      ['changelog-format', 'decision-cancel-if', 'decision-duplicate-id'],
    ]);
  });

  test('with --message-file, no message of a merge', async () => {
    const dir = makePullRequest({ head: { 'a.txt': '' }, since: { 'b.txt': '' } });
    git(dir, 'config', 'core.commentChar', ';');
    writeFiles(dir, { MESSAGE: '; Keep this\nMerged it\n; Please enter a message\n' });
    expect(await errorsIn(dir, '--message-file', 'MESSAGE')).toEqual(['commit-mood']);
    tryGit(dir, 'merge', '--no-commit', 'main');
    expect(await errorsIn(dir, '--message-file', 'MESSAGE')).toEqual([]);
    git(dir, 'commit', '--message', 'Merged it');
    expect(await errorsIn(dir, '--message-file', 'MESSAGE')).toEqual([]);
    writeFiles(dir, { MESSAGE: 'Added more\n' });
    expect(await errorsIn(dir, '--message-file', 'MESSAGE')).toEqual(['commit-mood']);
  });
});

describe.concurrent('the same verdict', () => {
  const pullRequest = () => makePullRequest({ base, commits: [{ files: rewritten }, {}, {}], since: { 'a.txt': '' } });
  const shallowClone = () => {
    const [origin, dir] = [pullRequest(), scratchFolder()];
    git(origin, 'config', 'uploadpack.allowFilter', 'true');
    git(dir, 'clone', '--depth=1', '--no-single-branch', `file://${origin}`, '.');
    return dir;
  };

  test('in a shallow clone, which is deepened', async () => {
    const { findings, checked } = await tinjauJson(shallowClone(), ['check', '--base', 'origin/main']);
    expect([rulesAt(findings, 'error'), checked.commits]).toEqual([['decision-edited'], 3]);
  });

  test('or none, where it cannot be', async () => {
    const dir = shallowClone();
    git(dir, 'remote', 'set-url', 'origin', join(dir, 'gone'));
    expect(await tinjau(dir, ['check', '--base', 'origin/main'])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/shallow[^]*--unshallow/),
    });
  });

  test('in a linked work tree with a sparse checkout, and with the variables of a hook', async () => {
    const [dir, linked] = [pullRequest(), join(scratchFolder(), 'linked')];
    git(dir, 'worktree', 'add', '--detach', linked, 'work');
    git(linked, 'sparse-checkout', 'set', 'elsewhere');
    const env = { GIT_DIR: git(linked, 'rev-parse', '--git-dir'), GIT_INDEX_FILE: 'none' };
    expect(rulesAt((await tinjauJson(linked, ['check'], { env })).findings, 'error')).toEqual(['decision-edited']);
  });

  test('with SHA-256 object ids', async () => {
    const dir = scratchFolder();
    git(dir, 'init', '--object-format=sha256');
    commitAll(dir, base);
    commitAll(dir, rewritten);
    expect(await errorsIn(dir, '--base', 'HEAD^', '--head', 'HEAD')).toEqual(['decision-edited']);
  });

  test.each(['decisions/iklan dan "promo" é.md', 'decisions/-n.md', 'Decisions/広告[1].MD'])(
    "for %s, whatever the user's git config, zone and locale",
    async (path) => {
      const dir = makePullRequest({
        base: { [path]: base[LOG] },
        head: { [path]: rewritten[LOG] },
        message: 'Ubah café\n',
      });
      const check = async (env) => (await tinjau(dir, ['check', '--today', TODAY, '--format', 'json'], { env })).stdout;
      const plain = await check({});
      expect(JSON.parse(plain).findings[0]).toMatchObject({ rule: 'decision-edited', path });
      const settings = [
        'core.autocrlf=true',
        'core.quotepath=true',
        'diff.renames=copies',
        'diff.relative=true',
        'log.showSignature=true',
        'color.ui=always',
        'i18n.logOutputEncoding=latin1',
        'format.pretty=oneline',
      ];
      for (const setting of settings) git(dir, 'config', ...setting.split('='));
      writeFiles(dir, { [path]: null });
      git(dir, 'checkout', '.');
      expect(await check({ TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8', LANGUAGE: 'de' })).toBe(plain);
    },
  );
});

describe.concurrent('bad input gets its cause, with no stack trace', () => {
  test.each([
    [['check', '--bsae', 'main'], 'Did you mean --base?'],
    [['chek'], 'Did you mean check?'],
    [['check', '--base', 'mian'], 'no commit "mian"'],
    [['check', '--head=--output=x'], 'no commit "--output=x"'],
    [['check', '--base', 'main', '--head', 'orphan'], 'no commit in common'],
    [['check', '--today', '2026-02-30'], 'real date'],
    [['check', '--format', 'xml'], 'text, json'],
    [['check', '--all', '--base', 'main'], 'cannot be used with'],
    [['check', '--message-file', 'none'], 'There is no file'],
    [['check', '--config', 'bad.yml'], 'nearest known one is "rules"'],
    [['list', '-C', 'none'], 'There is no folder'],
    [['read', '--budget', 'lots'], 'whole number'],
  ])('%j', async (args, cause) => {
    const dir = makeRepo([{ files: { 'bad.yml': 'rulez: {}' } }]);
    git(dir, 'branch', 'orphan', git(dir, 'commit-tree', '-m', 'Start over', 'HEAD^{tree}'));
    const run = await tinjau(dir, args);
    expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
    expect(run.stderr).not.toMatch(/^\s+at /m);
  });

  test('a folder that is no repository', async () => {
    const dir = join(scratchFolder(), 'inner');
    mkdirSync(dir);
    const env = { GIT_CEILING_DIRECTORIES: join(dir, '..') };
    expect(await tinjau(dir, ['check'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('git init'),
    });
  });

  test('a machine with no git', async () => {
    expect(await tinjau(makeRepo([]), ['list'], { env: { PATH: '' } })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not installed'),
    });
  });

  test.each(['check', 'list', 'read', 'review'])(
    '%s in a repository with no commits says where it looked',
    async (command) => {
      const { status, stdout, stderr } = await tinjau(makeRepo([]), [command]);
      expect([status, stdout + stderr]).toEqual([
        0,
        expect.stringContaining('No decision log found. Looked in decisions/'),
      ]);
    },
  );
});
