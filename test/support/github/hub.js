import { spawnSync } from 'node:child_process';
import { commitAll, git, makeRepo, scratchFolder } from '../repos.js';
import { REPOSITORY, startServer } from './server.js';

const NO_COMMIT = '0'.repeat(40);

/**
 * A repository on a GitHub of its own, made from `makeRepo`'s commits, and what people do there.
 * It is shut down when the test whose context is given ends.
 */
export async function startHub({ onTestFinished }, commits) {
  const [work, remote] = [makeRepo(commits, 'main'), scratchFolder()];
  git(remote, 'clone', '--quiet', '--bare', work, '.');
  git(remote, 'config', 'uploadpack.allowFilter', 'true');
  git(work, 'remote', 'add', 'origin', remote);

  const tipOf = (branch) =>
    spawnSync('git', ['rev-parse', '-q', '--verify', `refs/heads/${branch}`], { cwd: remote })
      .stdout.toString()
      .trim();
  const state = {
    requests: [],
    apiVersions: new Set(),
    pushes: [],
    events: new Map(),
    pulls: new Map(),
    mergedBy: new Map(),
    tipOf,
  };
  const { url, call, reset, close } = await startServer(remote, state);
  onTestFinished(close);

  let minutes = 0;
  const tick = () => new Date(Date.UTC(2026, 11, 21, 0, (minutes += 1))).toISOString().replace('.000', '');
  state.recordPush = (ref, after) => state.pushes.push({ ref, after, timestamp: tick() });
  const switchTo = (commit) => git(work, 'checkout', '--quiet', '--force', '--detach', commit);
  const fetch = () => git(work, 'fetch', '--quiet', '--prune', 'origin');

  /** Sets a branch to a commit of `work`, by force if need be, and returns the push event. */
  function push(branch, after) {
    const [ref, before] = [`refs/heads/${branch}`, tipOf(branch) || NO_COMMIT];
    git(work, 'push', '--quiet', '--force', 'origin', `${after}:${ref}`);
    state.recordPush(ref, after);
    return { name: 'push', ref, payload: { ref, before, after, repository: { default_branch: 'main' } } };
  }

  /** Commits files on a branch, which starts at main where it is new, and pushes. */
  function commit(branch, files, message) {
    fetch();
    switchTo(tipOf(branch) || tipOf('main'));
    return push(branch, commitAll(work, files, message));
  }

  /** Merges the head onto a commit of `work`, and throws on a conflict. */
  function mergeOnto(base, head, squashMessage) {
    fetch();
    switchTo(base);
    git(work, 'merge', '--quiet', ...(squashMessage ? ['--squash'] : ['--no-ff', '--no-commit']), head);
    return commitAll(work, {}, squashMessage ?? 'Merge a pull request');
  }

  async function closePull(number, merged_at = null) {
    const { head } = await call(`GET /pulls/${number}`);
    state.pulls.set(number, { head: head.sha, merged_at });
    await call(`PATCH /pulls/${number}`, { state: 'closed' });
  }

  return {
    url,
    remote,
    work,
    state,
    call,
    /** Forgets all issues, pull requests and comments. The git repository stays. */
    reset,
    tipOf,
    push,
    commit,
    mergeOnto,
    closePull,
    show: (branch, path) => git(remote, 'show', `${branch}:${path}`),
    issues: (query = 'state=all') => call(`GET /issues?${query}&per_page=100&direction=asc`),
    comments: (number) => call(`GET /issues/${number}/comments?per_page=100`),
    writes: () => state.requests.filter((request) => !request.startsWith('GET')),

    async openPull(branch, fields = {}) {
      return (await call('POST /pulls', { title: 'Update the logs', head: branch, base: 'main', ...fields })).number;
    },

    /** The event for a pull request as it stands, with its test merge made. */
    async pullEvent(number, action = 'opened', extra = {}) {
      const pull = { ...(await call(`GET /pulls/${number}`)), updated_at: tick() };
      const ref = `refs/pull/${number}/merge`;
      const merge = mergeOnto(tipOf('main'), pull.head.sha);
      git(work, 'push', '--quiet', '--force', 'origin', `${merge}:${ref}`, `${pull.head.sha}:refs/pull/${number}/head`);
      return { name: 'pull_request', ref, payload: { action, pull_request: pull, ...extra } };
    },

    async label(number, name, login = 'owner') {
      await call(`POST /issues/${number}/labels`, { labels: [name] });
      const event = { event: 'labeled', label: { name }, actor: { login }, created_at: tick() };
      state.events.set(number, [...(state.events.get(number) ?? []), event]);
    },

    /** Merges or squashes pull requests in one push, and closes the issues that their text names. */
    async merge(numbers, { squash = false } = {}) {
      let tip = tipOf('main');
      for (const number of [numbers].flat()) {
        const { head, title, body } = await call(`GET /pulls/${number}`);
        tip = mergeOnto(tip, head.sha, squash ? `${title} (#${number})` : undefined);
        state.mergedBy.set(tip, number);
        await closePull(number, tick());
        state.events.set(number, [...(state.events.get(number) ?? []), { event: 'merged', commit_id: tip }]);
        for (const [, issue] of body?.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi) ?? [])
          await call(`PATCH /issues/${issue}`, { state: 'closed' });
      }
      return push('main', tip);
    },

    /** Someone comments, and the event for it. */
    async say(number, body, as = 'writer') {
      const comment = await call(`POST /issues/${number}/comments`, { body }, as);
      const issue = await call(`GET /issues/${number}`);
      const payload = { action: 'created', issue, comment, repository: { default_branch: 'main' } };
      return { name: 'issue_comment', ref: 'refs/heads/main', payload };
    },

    /** A workspace as actions/checkout leaves it: one commit deep, with an origin that wants a token. */
    checkout(ref, dir = scratchFolder()) {
      const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
      const tracking = `refs/remotes/${branch ? `origin/${branch}` : 'checked-out'}`;
      git(work, 'init', '--quiet', dir);
      git(dir, 'fetch', '--quiet', '--no-tags', '--depth=1', `file://${remote}`, `+${ref}:${tracking}`);
      git(dir, 'checkout', '--quiet', ...(branch ? ['-B', branch] : ['--detach']), tracking);
      git(dir, 'remote', 'add', 'origin', `${url}/${REPOSITORY}`);
      return dir;
    },
  };
}

export const SCHEDULE = { name: 'schedule', ref: 'refs/heads/main', payload: { schedule: '17 3 * * 1' } };
