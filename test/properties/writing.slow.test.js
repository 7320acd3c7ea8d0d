import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { fieldMarkdown, formatEntry } from '../../src/core/decisions/write/format-entry.ts';
import { styleOf } from '../../src/core/logs/style.ts';
import { UserError } from '../../src/core/messages/errors.ts';
import { checkChange } from '../../src/operations/check/change.ts';
import { loadFollowUps } from '../../src/operations/notes/load.ts';
import { note } from '../../src/operations/notes/note.ts';
import { addDecision } from '../../src/operations/write/add.ts';
import { answer, reopenEntry } from '../../src/operations/write/answer.ts';
import { archiveEnded } from '../../src/operations/write/archive.ts';
import { restore } from '../../src/operations/write/restore.ts';
import { openWorkspace } from '../../src/operations/workspace.ts';
import { resolve } from '../../src/operations/resolve/resolve.ts';
import { openRepo } from '../../src/repo/git.ts';
import { hostileText, seeded } from '../support/arbitraries.js';
import { TODAY } from '../support/cli.js';
import { errorsOf, decisionsOf } from '../support/judge.js';
import { commitAll, git, makeRepo, tryGit } from '../support/repos.js';
import { entry, LOG, log } from '../support/samples.js';

const today = TODAY;
const written = (title, text) => {
  const value = fieldMarkdown(text);
  const fields = {
    id: 'ads-002',
    date: today,
    kind: 'decision',
    title,
    review: '2027-03',
    paths: [],
    why: value,
    expect: value,
    cancelIf: 'It rains.',
  };
  return log(`${formatEntry(fields, styleOf(undefined, 'en'))}\n`, entry(3));
};

test('text given for a field stays that field, and reads back as it was given, less its indentation', () => {
  fc.assert(
    fc.property(hostileText, hostileText, (title, text) => {
      fc.pre(title.trim() !== '' && text.trim() !== '');
      const given = text
        .trim()
        .split(/\r\n|\r|\n/)
        .map((line) => line.trim())
        .join('\n');
      const [read, next, ...more] = decisionsOf(written(title, text)).entries;
      expect(read).toMatchObject({
        id: 'ads-002',
        title: title.replace(/\s+/g, ' ').trim(),
        why: given,
        expect: given,
        status: 'active',
        problems: [],
      });
      expect([next.text, more]).toEqual([entry(3).trimEnd(), []]);
    }),
    seeded(1500),
  );
});

test.each([
  'status: done',
  '## [2026-01-01] x | y',
  '```',
  '<!-- x',
  '---',
  '**why:** x',
  '[a]: b',
  '| a |\n| - |',
  '> quote',
])('a written line %j survives Prettier', async (line) => {
  const text = written('Title', `First.\n${line}`);
  expect(errorsOf(text, await format(text, { parser: 'markdown' }))).toEqual([]);
});

const command = fc.record({
  action: fc.constantFrom(
    'add',
    'add',
    'add',
    'supersede',
    'done',
    'cancel',
    'keep',
    'keep',
    'promote',
    'retire',
    'archive',
    'restore',
    'reopen',
    'note',
  ),
  log: fc.constantFrom('ads', 'ads', 'brand'),
  pick: fc.nat(9),
  text: hostileText.map((text) => `Words ${text}`),
});
const commands = (most) => fc.array(command, { minLength: 1, maxLength: most, size: 'max' });
const start = () => makeRepo([{ files: { [LOG]: log(entry(1), entry(2), entry(3)) } }]);
const entriesIn = async (repo) => (await openWorkspace(repo)).decisions.entries;
const notesIn = async (repo) =>
  (await loadFollowUps(await openWorkspace(repo))).all.flatMap(({ entry: { title }, notes }) =>
    notes.map(({ text }) => `${title} ${text}`.replace(/-\d+/g, '')),
  );
const errorsSince = async (repo, base) =>
  (await checkChange(repo, { base, today })).findings.filter(({ level }) => level === 'error');

async function run(repo, steps, side = '') {
  for (const [n, { action, log: name, pick, text }] of steps.entries()) {
    const entries = await entriesIn(repo);
    const { id } = entries[pick % entries.length];
    const decision = {
      log: name,
      title: `${side} step ${n}`,
      why: text,
      expect: text,
      review: '+3m',
      cancelIf: 'It rains.',
    };
    const actions = {
      add: () => addDecision(repo, decision, { today }),
      supersede: () => addDecision(repo, { ...decision, supersedes: id }, { today }),
      archive: () => archiveEnded(repo, today),
      restore: () => restore(repo, id, today),
      reopen: () => reopenEntry(repo, id, { today }),
      note: () => note(repo, { id, text: `${side} ${text}` }, { today }),
    };
    const given = { action, id, log: name, review: '+6m', because: `${side} ${text}`, rule: text };
    await (actions[action]?.() ?? answer(repo, given, { today })).catch((error) => {
      // A command may be refused for what it asks, never for what it would write.
      if (!(error instanceof UserError) || error.problem.id === 'writing.wouldFail') throw error;
    });
  }
}

test.concurrent('any sequence of commands passes the gate against its start', async () => {
  await fc.assert(
    fc.asyncProperty(commands(7), async (steps) => {
      const repo = await openRepo(start());
      await run(repo, steps);
      expect(await errorsSince(repo, 'main')).toEqual([]);
    }),
    { ...seeded(12), endOnFailure: true },
  );
});

test.concurrent('resolve on any two such branches loses no entry and passes the gate', async () => {
  await fc.assert(
    fc.asyncProperty(
      commands(4),
      commands(4),
      commands(3),
      fc.constantFrom('merge', 'rebase'),
      async (onMain, onBranch, later, how) => {
        // Two clones, so that neither sees the ids that the other takes.
        const [origin, dir] = [start(), start()];
        const [upstream, repo] = [await openRepo(origin), await openRepo(dir)];
        git(dir, 'switch', '--create', 'work');
        await Promise.all([run(upstream, onMain, 'main'), run(repo, onBranch, 'work')]);
        commitAll(origin, { 'main.txt': '' });
        commitAll(dir, { 'work.txt': '' });
        const sides = [await entriesIn(upstream), await entriesIn(repo)];
        const notes = [...(await notesIn(upstream)), ...(await notesIn(repo))];
        git(dir, 'fetch', origin, 'main:main');
        // A rebase that git finishes by itself leaves nothing to resolve from, so that case is merged.
        if (how === 'merge' || tryGit(dir, 'rebase', 'main')) {
          if (how === 'rebase') git(dir, 'reset', '--hard', 'ORIG_HEAD');
          tryGit(dir, 'merge', 'main');
        }
        const { conflicts } = await resolve(repo);

        const merged = await entriesIn(repo);
        const gist = ({ title, why }) => `${title} ${why}`.replace(/-\d+/g, '');
        expect(merged.map(gist)).toEqual(expect.arrayContaining(sides.flat().map(gist)));
        expect(new Set(merged.map(({ key }) => key)).size).toBe(merged.length);
        const ended = (side, id) => side.find((old) => old.id === id && old.status !== 'active');
        const disputed = ['ads-001', 'ads-002', 'ads-003'].filter((id) => {
          const [a, b] = sides.map((side) => ended(side, id));
          return a && b && (a.status !== b.status || a.status === 'superseded');
        });
        expect(conflicts.map(({ message }) => message.values.name).sort()).toEqual(disputed);
        if (disputed.length > 0) return;
        expect(await notesIn(repo)).toEqual(expect.arrayContaining(notes));
        expect(await errorsSince(repo, 'main')).toEqual([]);

        // Whatever is written before the merge is committed, a second run leaves as it is.
        if (!existsSync(join(dir, '.git/MERGE_HEAD')) && !existsSync(join(dir, '.git/rebase-merge'))) return;
        await run(
          repo,
          later.filter(({ action }) => action !== 'restore'),
          'later',
        );
        expect(await resolve(repo)).toMatchObject({ paths: [], conflicts: [] });
      },
    ),
    { ...seeded(20), endOnFailure: true },
  );
});
