import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { FREE_LOG, freeEntry, freeLog, nygard, nygardFile } from '../support/records.js';
import { git, makeRepo, scratchFolder } from '../support/repos.js';
import { ARCHIVE, CONFIG, entry, LOG, log } from '../support/samples.js';

const [one, two, three] = [entry(1), entry(2), entry(3)];
const rewritten = one.replace('5,200', '52,000');
const versions = (path, ...texts) => texts.map((text) => ({ files: { [path]: text } }));
const TROUBLED = versions(
  LOG,
  log(one, two),
  log(rewritten, two),
  log(rewritten),
  log(rewritten, entry(3, { id: 'ads-1' })),
);

async function audit(commits, args = []) {
  const dir = makeRepo(commits, 'main');
  const shas = git(dir, 'rev-list', '--reverse', '--first-parent', 'HEAD').split('\n');
  const result = await tinjauJson(dir, ['audit', ...args]);
  return { ...result, dir, shas, found: result.findings.map(({ rule, commit }) => [rule, shas.indexOf(commit)]) };
}

describe.concurrent('audit', () => {
  test('does not call a log unread for an entry that is not committed yet', async () => {
    const dir = makeRepo([{ files: { [LOG]: log(), [ARCHIVE]: log(entry(1, { status: 'cancelled' })) } }], 'main');
    writeFileSync(join(dir, LOG), log(two));
    expect(JSON.stringify(await tinjau(dir, ['audit']))).not.toContain(LOG);
  });

  test('lists rewrites, deletions and clashes in order, each with its commit', async () => {
    const { status, found, findings, checked, dir, shas } = await audit(TROUBLED);
    expect(found).toEqual([
      ['decision-edited', 1],
      ['decision-deleted', 2],
      ['decision-duplicate-id', 3],
    ]);
    expect(findings[0]).toMatchObject({ level: 'error', id: 'ads-001', path: LOG, line: 5 });
    expect(findings[0].message).toMatch(/5,200.*became.*52,000/);
    expect({ status, checked }).toEqual({
      status: 1,
      checked: { logs: 1, entries: 2, changelogs: 0, releases: 0, commits: 4 },
    });
    const { stdout } = await tinjau(dir, ['audit']);
    expect(stdout).toContain(`commit ${shas[1]}`);
    expect(stdout).toContain('[-5,200-] {+52,000+}');
  });

  test('finds nothing in appends, status changes, moves and faults of form', async () => {
    const archived = { [LOG]: log(two), [ARCHIVE]: log(entry(1, { status: 'done' })) };
    const renamed = { [LOG]: null, 'decisions/paid.md': log(two, entry(3, { why: null })) };
    const result = await audit([...versions(LOG, log(one), log(one, two)), { files: archived }, { files: renamed }]);
    expect(result).toMatchObject({ status: 0, findings: [], stderr: '' });
  });

  test('a repair is no rewrite, even of what came before --since', async () => {
    const commits = versions(LOG, log(one, two, three), log(rewritten, three), log(one, two, three));
    expect((await audit(commits)).found.map(([, commit]) => commit)).toEqual([1, 1]);
    expect(await audit(commits, ['--since', 'HEAD~1'])).toMatchObject({ findings: [], checked: { commits: 1 } });
  });

  test('goes by first parents: a branch may rewrite its own entry, and a merge answers for the rest', async () => {
    const onBranch = versions(LOG, log(one, two), log(rewritten, two.replace('5,200', '9')));
    const merge = { merge: 'work', files: onBranch[1].files };
    const { found } = await audit([
      ...versions(LOG, log(one)),
      ...onBranch.map((c) => ({ ...c, branch: 'work' })),
      merge,
    ]);
    expect(found).toEqual([['decision-edited', 1]]);
  });

  test("takes each rule's level from the config", async () => {
    const rules = 'rules:\n  decision-edited: warning\n  decision-deleted: off\n  decision-duplicate-id: off\n';
    const { status, findings } = await audit([...TROUBLED, { files: { [CONFIG]: rules } }]);
    expect({ status, findings }).toMatchObject({
      status: 0,
      findings: [{ rule: 'decision-edited', level: 'warning' }],
    });
  });

  test('sees an edit across a version that cannot be read', async () => {
    const { found } = await audit(versions(LOG, log(one), Buffer.from([0xff, 0xfe]), log(rewritten)));
    expect(found).toEqual([['decision-edited', 2]]);
  });

  test('holds a record from the day that it is decided, wherever .adr-dir has pointed', async () => {
    const draft = nygard(1, { status: 'Proposed' });
    const { found } = await audit([
      { files: { '.adr-dir': 'old', 'old/0001-a.md': draft.replace('400', '4') } },
      ...versions('old/0001-a.md', nygard(1), nygard(1).replace('400', '4'), nygard(1)),
      { files: { '.adr-dir': null, 'old/0001-a.md': null, ...nygardFile(1) } },
      { files: nygardFile(1, { title: 'Other' }, 'other') },
    ]);
    expect(found).toEqual([
      ['decision-edited', 2],
      ['decision-duplicate-id', 5],
    ]);
  });

  test('with no config, reads a free-form log in its own order, and finds one by its name', async () => {
    const grown = versions(FREE_LOG, freeLog(freeEntry(1)), freeLog(freeEntry(2), freeEntry(1)));
    const { findings } = await audit([...grown, ...versions('.team/decisions.md', freeLog(freeEntry(5)), freeLog())]);
    expect(findings).toMatchObject([{ rule: 'decision-deleted', path: '.team/decisions.md' }]);
  });

  test('does not print a secret that a commit took out', async () => {
    const secret = ['ghp', 'Zk3vQ8rT1mW6yB9nC2xL5dF7hJ0sA4gE8uPq'].join('_');
    const { found, stdout, dir } = await audit(
      versions(LOG, log(entry(1, { why: `We used ${secret} for it.` })), log(one)),
    );
    expect(found).toEqual([['decision-edited', 1]]);
    expect(stdout + (await tinjau(dir, ['audit'])).stdout).not.toContain(secret.slice(4, 14));
  });

  test('fetches what a shallow clone lacks', async () => {
    const clone = join(scratchFolder(), 'clone');
    git('.', 'clone', '--quiet', '--depth', '1', pathToFileURL(makeRepo(TROUBLED)).href, clone);
    expect((await tinjauJson(clone, ['audit'])).findings).toHaveLength(3);
  });

  test('says so where there is no log, no commit or no such ref', async () => {
    expect(await tinjau(makeRepo([]), ['audit'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No decision log found'),
    });
    const unknown = await tinjau(makeRepo(TROUBLED), ['audit', '--since', 'v9']);
    expect(unknown).toMatchObject({ status: 2, stderr: expect.stringContaining('no commit "v9"') });
  });
});
