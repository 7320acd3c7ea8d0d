import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { startHub } from '../support/github/hub.js';
import { action, said } from '../support/github/run.js';
import { commitAll, git, scratchFolder, writeFiles } from '../support/repos.js';
import { changelog, CONFIG, entry, log, LOG } from '../support/samples.js';

const FIRST = log(entry(1), entry(2));

/** Pull request 1 deletes an entry. */
async function deleting(context, base = {}, head = {}) {
  const work = { branch: 'work', files: { [LOG]: log(entry(1)), ...head } };
  const hub = await startHub(context, [{ files: { [LOG]: FIRST, ...base } }, work]);
  await hub.openPull('work');
  const tell = async ({ as, number = 1, ...inputs } = {}) => {
    const run = await action(hub, await hub.say(number, '/tinjau fix', as), inputs);
    return run.summary || said(run);
  };
  return { ...hub, tell, start: hub.tipOf('work') };
}

describe.concurrent('/tinjau fix', () => {
  test('is stopped by a ruleset only where that forbids the push', async (context) => {
    const { expect } = context;
    const hub = await deleting(context);
    hub.state.branchRules = { work: ['deletion', 'pull_request'] };
    expect(await hub.tell()).toContain('protected branch');
    hub.state.branchRules = { work: ['commit_message_pattern'] };
    expect(await hub.tell()).toMatch(/Commit message must match[^]*tinjau check --fix/);
    expect(hub.tipOf('work')).toBe(hub.start);
    hub.state.branchRules = { work: ['deletion', 'non_fast_forward', 'required_signatures'] };
    await hub.tell();
    expect(hub.show('work', LOG)).toContain('ads-002');
  });

  test('changes nothing for a stranger, a fork, a guarded branch, an issue or a dry run', async (context) => {
    const { expect } = context;
    const hub = await deleting(context);
    expect(await hub.tell({ as: 'stranger' })).toContain('need write permission');
    expect(await hub.tell({ 'dry-run': 'true' })).toMatch(/dry run[^]*ads-002/);
    const { number } = await hub.call('POST /issues', { title: 'Plan' });
    expect(await hub.tell({ number })).toContain('works only on an open pull request');
    hub.state.protectedBranches = ['work'];
    expect(await hub.tell()).toMatch(/protected branch[^]*git fetch origin refs\/heads\/main[^]*tinjau check --fix/);

    const pull = await hub.call('GET /pulls/1');
    const seenAs = (fields) => {
      hub.state.intercept = ({ path }, pass) => (path === '/pulls/1' ? { data: { ...pull, ...fields } } : pass());
      return hub.tell();
    };
    const fork = {
      head: { ...pull.head, repo: { full_name: 'stranger/shop' } },
      base: { ...pull.base, ref: "a$(b)'c" },
    };
    expect(await seenAs(fork)).toContain(`git fetch ${hub.url}/owner/shop 'refs/heads/a$(b)'\\''c'`);
    expect(await seenAs({ head: { ...pull.head, ref: 'main' } })).toContain('default branch');
    expect(await seenAs({ state: 'closed' })).toContain('works only on an open pull request');
    expect([hub.tipOf('work'), hub.writes().filter((request) => request.includes('/git/'))]).toEqual([hub.start, []]);
  });

  test('leaves a conflict elsewhere to a person, and a base that only moved on unmerged', async (context) => {
    const { expect } = context;
    const hub = await deleting(context, { 'a.txt': 'a\n' }, { 'a.txt': 'b\n' });
    const main = hub.tipOf('main');
    hub.commit('main', { 'a.txt': 'c\n' });
    expect(await hub.tell()).toMatch(/need a person:\n\n- a\.txt[^]*tinjau resolve/);
    expect(hub.tipOf('work')).toBe(hub.start);

    hub.push('main', main);
    hub.commit('main', { 'other.txt': 'x' });
    await hub.tell();
    expect([git(hub.remote, 'rev-parse', 'work^@'), hub.show('work', LOG)]).toEqual([hub.start, FIRST.trim()]);
    await hub.commit('work', {});
    expect(await hub.tell()).toContain('nothing for Tinjau to mend');
  });

  test('merges a workflow that only the base changed, and leaves the rest to a person', async (context) => {
    const { expect } = context;
    const hub = await deleting(context, {}, { [LOG]: log(entry(1), entry(2), entry(3)), 'a.txt': 'a', 'b.txt': 'b' });
    hub.commit('main', { [LOG]: log(entry(1), entry(2), entry(4)), '.github/workflows/ci.yml': 'on: push\n' });
    expect(await hub.tell()).toContain('Merged main');

    hub.push('work', hub.start);
    const { after } = hub.commit('work', { '.github/workflows/own.yml': 'on: push\n' }).payload;
    expect(await hub.tell()).toMatch(/changes a workflow file[^]*tinjau resolve/);
    expect(hub.tipOf('work')).toBe(after);
  });

  test('waits for GitHub to find a conflict that a merge driver hides from git', async (context) => {
    const union = { '.gitattributes': '*.md merge=union\n', 'CHANGELOG.md': changelog('### Added\n\n- One.\n') };
    const adding = (item) => ({ 'CHANGELOG.md': changelog(`### Added\n\n- One.\n- ${item}.\n`) });
    const hub = await deleting(context, union, { [LOG]: FIRST, ...adding('Two') });
    hub.commit('main', adding('Three'));
    const answers = [null, null, false];
    hub.state.intercept = async ({ path }, pass) =>
      path === '/pulls/1' ? { data: { ...(await pass()).data, mergeable: answers.shift() } } : pass();
    context.expect(await hub.tell()).toContain('Merged main');
    context.expect(hub.show('work', 'CHANGELOG.md')).toContain('- One.\n- Three.\n- Two.');
  });

  test('under an override, is not offered, and merges without putting back what was removed', async (context) => {
    const { expect } = context;
    const hub = await deleting(context, {}, { [LOG]: log(entry(2), entry(3)) });
    await hub.label(1, 'tinjau-override');
    expect((await action(hub, await hub.pullEvent(1))).summary).toMatch(/^(?![^]*mends)[^]*decision-deleted/);
    hub.commit('main', { [LOG]: log(entry(1), entry(2), entry(4)) });
    expect(await hub.tell()).toMatch(/Merged main[^]*since the label tinjau-override/);
    expect(hub.show('work', LOG).match(/ads-\d+/g)).toEqual(['ads-002', 'ads-004', 'ads-003']);
  });

  test('loses a race without losing the push that won', async (context) => {
    const hub = await deleting(context);
    hub.state.intercept = ({ method, path, data }, pass) => {
      if (method !== 'PATCH' || !path.startsWith('/git/refs')) return pass();
      context.expect(data.force).toBe(false);
      hub.state.intercept = null;
      hub.commit('work', { 'late.txt': 'x' });
      return pass();
    };
    await hub.tell();
    context.expect([hub.show('work', 'late.txt'), hub.show('work', LOG)]).toEqual(['x', FIRST.trim()]);
  });

  test("runs none of the pull request's hooks, though the checkout's config points at them", async (context) => {
    const hub = await deleting(context);
    const mark = join(scratchFolder(), 'ran');
    const hooks = ['post-checkout', 'prepare-commit-msg', 'post-commit', 'post-index-change'].map(
      (name) => `.hooks/${name}`,
    );
    git(hub.work, 'checkout', '--quiet', '--detach', hub.start);
    writeFiles(hub.work, Object.fromEntries(hooks.map((path) => [path, `#!/bin/sh\ntouch '${mark}'\n`])));
    git(hub.work, 'config', 'core.fileMode', 'false');
    git(hub.work, 'add', '--chmod=+x', ...hooks);
    hub.push('work', commitAll(hub.work));
    const dir = hub.checkout('refs/heads/main');
    git(dir, 'config', 'core.hooksPath', '.hooks');
    context.expect(await hub.tell({ dir })).toContain('has pushed');
    context.expect(existsSync(mark)).toBe(false);
  });

  test.for(['en', 'id'])(
    'merges and mends in two commits that pass the strictest rules, in %s',
    async (language, context) => {
      const config = `language: ${language}\nrules: { commit-why: error, commit-reference: error }\n`;
      const hub = await deleting(context, { [CONFIG]: config }, { [LOG]: log(entry(2), entry(3)) });
      hub.commit('main', { [LOG]: log(entry(1), entry(2), entry(3, { title: 'Take the same id' })) });
      await hub.tell();
      context.expect(git(hub.remote, 'rev-list', '--count', '--first-parent', `${hub.start}..work`)).toBe('2');
      context.expect((await action(hub, await hub.pullEvent(1))).report.findings).toEqual([]);
      context.expect(hub.show('work', LOG).match(/ads-\d+/g)).toEqual(['ads-001', 'ads-002', 'ads-003', 'ads-004']);
    },
  );
});
