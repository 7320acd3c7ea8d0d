import { expect, test } from 'vitest';
import { makePullRequest, tinjauJson } from '../support/cli.js';
import { git } from '../support/repos.js';
import { entry, log, LOG } from '../support/samples.js';

test("under pre-commit's pre-push, the check judges what is pushed and not what is checked out", async () => {
  const dir = makePullRequest({ base: { [LOG]: log(entry(1), entry(2)) }, head: { [LOG]: log(entry(1)) } });
  const [from, to] = ['main', 'work'].map((ref) => git(dir, 'rev-parse', ref).trim());
  git(dir, 'checkout', '--quiet', 'main');
  git(dir, 'update-ref', 'refs/remotes/origin/main', from);
  const rulesAt = async (env) =>
    (await tinjauJson(dir, ['check'], { env: { PRE_COMMIT_REMOTE_NAME: 'origin', ...env } })).findings.map(
      ({ rule }) => rule,
    );
  expect(await rulesAt({ PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to })).toEqual(['decision-deleted']);
  git(dir, 'checkout', '--quiet', 'work');
  expect(await rulesAt({ PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: from })).toEqual([]);
});

test('and lets a branch with a history of its own be pushed', async () => {
  const dir = makePullRequest({ head: { [LOG]: log(entry(1)) } });
  git(dir, 'update-ref', 'refs/remotes/origin/main', 'main');
  git(dir, 'branch', 'pages', git(dir, 'commit-tree', '-m', 'Publish', 'main^{tree}'));
  const env = { PRE_COMMIT_REMOTE_NAME: 'origin', PRE_COMMIT_LOCAL_BRANCH: 'refs/heads/pages' };
  expect(await tinjauJson(dir, ['check'], { env })).toMatchObject({ status: 0, findings: [] });
});
