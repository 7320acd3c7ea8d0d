import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readHookCall } from '../../src/core/agents/index.ts';
import { checkEdit, checkStaged, checkUncommitted } from '../../src/operations/guard.ts';
import { answerHook } from '../../src/operations/hook.ts';
import { openRepo } from '../../src/repo/git.ts';
import { TODAY } from '../support/cli.js';
import { git, makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { changelog, CONFIG, entry, LOG, log, step, WORKLOG } from '../support/samples.js';
import { PASSWORD, TOKEN } from '../support/secrets.js';

const rulesOf = ({ findings }) => findings.map(({ rule, id }) => [rule, id ?? []].flat().join(' '));
const edit = async (dir, files) => rulesOf(await checkEdit(await openRepo(dir), new Map(Object.entries(files)), TODAY));
const uncommitted = async (dir) => rulesOf(await checkUncommitted(await openRepo(dir), TODAY));
const [one, two, three] = [1, 2, 3].map((n) => entry(n));
const rewritten = (n) => entry(n, { why: 'We got 90 leads from 5,200 views.' });
const NOTES = '.tinjau/notes/ads-001.md';
const note = (text) =>
  `# ads-001: Pause the spring landing page (${LOG})\n\n## [2026-11-03T04:00:00Z] note\n\n${text}\n`;

describe('before an edit', () => {
  const base = {
    [LOG]: log(one, two),
    [WORKLOG]: step(1, 'start', 'It stops early.'),
    [NOTES]: note('Nine leads.'),
    'CHANGELOG.md': changelog(),
  };
  let shared;
  const onBranch = () =>
    (shared ??= makeRepo([{ files: base }, { branch: 'work', files: { [LOG]: log(one, two, three) } }]));

  test.each([
    ['a rewrite', { [LOG]: log(rewritten(1), two, three) }, ['decision-edited ads-001']],
    ['a removed log', { [LOG]: null }, ['decision-deleted ads-001', 'decision-deleted ads-002']],
    [
      'a config that drops the log',
      { [CONFIG]: 'decisions:\n  logs: [other.md]\n' },
      ['decision-deleted ads-001', 'decision-deleted ads-002'],
    ],
    ['an old worklog entry', { [WORKLOG]: step(1, 'start', 'It never stopped.') }, ['worklog-edited']],
    ['an old note', { [NOTES]: note('Ninety leads.') }, [expect.stringMatching(/^note-edited/)]],
    ['a release', { 'CHANGELOG.md': `${changelog()}- Export orders as PDF.\n` }, ['changelog-released']],
    ["this branch's own entry", { [LOG]: log(one, two, rewritten(3)) }, []],
    [
      'a status, and a fault of another kind',
      { [LOG]: log(entry(1, { status: 'done' }), two, entry(3, { 'cancel if': null })) },
      [],
    ],
  ])('%s gives %j', async (_, files, wanted) => expect(await edit(onBranch(), files)).toEqual(wanted));

  test('an earlier rewrite stops neither other work nor its own repair, but a second one is stopped', async () => {
    const twice = entry(1, { why: 'We got 90 leads from 90 views.' });
    const dir = makeRepo([{ files: base }, { branch: 'work', files: { [LOG]: log(twice, two) } }]);
    for (const text of [log(twice, two, three), log(rewritten(1), two), log(one, two)])
      expect(await edit(dir, { [LOG]: text })).toEqual([]);
    expect(await edit(dir, { [LOG]: log(twice, rewritten(2)) })).toEqual(['decision-edited ads-002']);
    expect(await uncommitted(dir)).toEqual([]);
  });

  test('a lowered level is honoured', async () => {
    const dir = makeRepo([{ files: { ...base, [CONFIG]: 'rules:\n  decision-edited: warning\n' } }]);
    expect(await edit(dir, { [LOG]: log(rewritten(1), two) })).toEqual([]);
  });

  test('a secret may be taken out, and nothing else with it', async () => {
    const leak = (why) => ({ [LOG]: log(entry(1, { why }), two) });
    const dir = makeRepo([{ files: leak(`We got 9 leads. The feed's password: ${PASSWORD} opens it.`) }]);
    expect(await edit(dir, leak("We got 90 leads. The feed's password: [removed] opens it."))).toEqual([
      'decision-edited ads-001',
    ]);
    expect(await edit(dir, { [LOG]: log(two) })).toEqual(['decision-deleted ads-001']);
    const clean = leak("We got 9 leads. The feed's stored credential opens it.");
    expect(await edit(dir, clean)).toEqual([]);
    writeFiles(dir, clean);
    expect(await uncommitted(dir)).toEqual([]);
  });

  test('a clone with no default branch is held to its last commit, and fetches nothing', async () => {
    const clone = scratchFolder();
    git(clone, 'clone', '--quiet', '--depth=1', '--branch=work', `file://${onBranch()}`, '.');
    expect(await edit(clone, { [LOG]: log(rewritten(1), two, three) })).toEqual(['decision-edited ads-001']);
    expect(existsSync(join(clone, '.git/shallow'))).toBe(true);
  });
});

test('at the end, a rewrite and a secret count, and no other finding', async () => {
  const dir = makeRepo([
    { files: { [LOG]: log(one), 'CHANGELOG.md': changelog() } },
    { branch: 'work', message: `Added ${TOKEN}` },
  ]);
  writeFiles(dir, { [LOG]: log(one, entry(2, { 'cancel if': null })), 'src/cart.js': '' });
  expect(await uncommitted(dir)).toEqual([]);
  writeFiles(dir, { [LOG]: log(rewritten(1)), [NOTES]: note(TOKEN) });
  expect(await uncommitted(dir)).toEqual(['secret-found', 'decision-edited ads-001']);
});

test('before a commit, only what is staged counts, also in a new repository', async () => {
  const dir = makeRepo([]);
  const staged = async () => rulesOf(await checkStaged(await openRepo(dir), TODAY));
  writeFiles(dir, { [LOG]: log(one) });
  git(dir, 'add', '.');
  expect(await staged()).toEqual([]);
  git(dir, 'commit', '--message', 'Start');
  writeFiles(dir, { [LOG]: log(rewritten(1)) });
  expect(await staged()).toEqual([]);
  git(dir, 'add', '.');
  writeFiles(dir, { [LOG]: log(one) });
  expect(await staged()).toEqual(['decision-edited ads-001']);
});

describe('the hook', () => {
  const send = (cwd, file, event) =>
    answerHook(
      readHookCall(JSON.stringify({ cwd, ...event, tool_input: { file_path: file, ...event.tool_input } })),
      file,
      TODAY,
    );

  test("guards a file in another work tree than the agent's, through a link, and says what to do instead", async () => {
    const [dir, cwd] = [makeRepo([{ files: { [LOG]: log(one) } }]), scratchFolder()];
    symlinkSync(dir, join(cwd, 'shop'));
    const event = {
      hook_event_name: 'BeforeTool',
      tool_name: 'write_file',
      tool_input: { content: log(rewritten(1)) },
    };
    expect(await send(cwd, join(cwd, 'shop', LOG), event)).toEqual({
      decision: 'deny',
      reason: expect.stringMatching(/ads-001[^]*--supersedes ads-001[^]*TINJAU_GUARD=off/),
    });
    expect(await send(cwd, join(cwd, 'shop/docs/new/page.md'), event)).toBeNull();
  });

  // The entries stand on lines 3 to 9, 11 to 17 and 19 to 25.
  test.each([
    [{}, [['ads-001', 'ads-002', 'ads-003']]],
    [{ offset: 11, limit: 7 }, [['ads-002']]],
    [{ offset: 4, limit: 13 }, []],
    [{ offset: 12, limit: 14 }, [['ads-003']]],
    [{ file_path: 'README.md' }, []],
  ])(
    'leaves one receipt for the entries that a read of %j shows whole, though it fires twice',
    async (tool_input, wanted) => {
      const dir = makeRepo([{ files: { [LOG]: log(one, two, three), 'README.md': '' } }]);
      const read = () => send(dir, join(dir, LOG), { hook_event_name: 'PostToolUse', tool_name: 'Read', tool_input });
      expect(await Promise.all([read(), read()])).toEqual([null, null]);
      const names = existsSync(join(dir, '.tinjau/reads')) ? readdirSync(join(dir, '.tinjau/reads')) : [];
      expect(names.map((name) => JSON.parse(readFile(dir, `.tinjau/reads/${name}`)).ids)).toEqual(wanted);
    },
  );
});
