import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const refuse = (status, message) => ({ status, data: { message } });
const SIGNATURE = 'gpgsig -----BEGIN PGP SIGNATURE-----\n \n made by the test server\n -----END PGP SIGNATURE-----\n';

/** GitHub's git data API on the bare repository, since the emulator keeps its objects apart from any real one. */
export function gitData(remote, state) {
  const env = { ...process.env, GIT_INDEX_FILE: join(remote, 'api-index') };
  /** What git printed, or null where it failed. */
  const git = (args, input) => {
    const { status, stdout } = spawnSync('git', args, { cwd: remote, env, input, encoding: 'utf8' });
    return status === 0 ? stdout.trim() : null;
  };
  const store = (type, content) => git(['hash-object', '-w', '-t', type, '--stdin'], content);
  const created = (sha) => (sha ? { status: 201, data: { sha } } : refuse(422, 'Object does not exist'));

  function moveRef(ref, sha, from) {
    if (git(['update-ref', ref, sha, from]) === null) return refuse(422, 'Reference already exists');
    state.recordPush(ref, sha);
    return { status: from ? 200 : 201, data: { ref, object: { sha } } };
  }

  return [
    [/^POST \/git\/blobs$/, ({ data }) => created(store('blob', Buffer.from(data.content, data.encoding)))],
    [
      /^POST \/git\/trees$/,
      ({ data, login }) => {
        if (login.endsWith('[bot]') && data.tree.some(({ path }) => path.startsWith('.github/workflows/')))
          return refuse(403, 'Resource not accessible by integration');
        const rows = data.tree.map(({ path, mode, sha, content }) =>
          sha === null ? `0 ${'0'.repeat(40)}\t${path}\0` : `${mode} ${sha ?? store('blob', content)}\t${path}\0`,
        );
        git(['read-tree', data.base_tree ?? '--empty']);
        git(['update-index', '-z', '--index-info'], rows.join(''));
        return rows.length > 0 ? created(git(['write-tree'])) : refuse(422, 'Invalid tree info');
      },
    ],
    [
      /^POST \/git\/commits$/,
      ({ data: { tree, parents, message, author, committer }, login }) => {
        if (git(['rev-list', '--no-walk', '--objects', tree, ...parents]) === null) return created(null);
        const signed = login.endsWith('[bot]') && !author && !committer;
        const person = (name) => `${name} <test@example.com> ${Math.floor(Date.now() / 1000)} +0000\n`;
        const people = `author ${person(author?.name ?? login)}committer ${person(signed ? 'GitHub' : login)}`;
        const header = `tree ${tree}\n${parents.map((sha) => `parent ${sha}\n`).join('')}${people}`;
        return created(store('commit', `${header}${signed ? SIGNATURE : ''}\n${message.trimEnd()}`));
      },
    ],
    [/^POST \/git\/refs$/, ({ data }) => moveRef(data.ref, data.sha, '')],
    [
      /^PATCH \/git\/refs\/heads(?:\/|%2F)(.+)/,
      ({ data }, name) => {
        const branch = decodeURIComponent(name);
        const tip = state.tipOf(branch);
        if (!tip) return refuse(422, 'Reference does not exist');
        if (state.branchRules?.[branch]?.includes('commit_message_pattern'))
          return refuse(422, 'Repository rule violations found\n\nCommit message must match a given regex pattern.');
        if (!data.force && git(['merge-base', '--is-ancestor', tip, data.sha]) === null)
          return refuse(422, 'Update is not a fast forward');
        return moveRef(`refs/heads/${branch}`, data.sha, tip);
      },
    ],
    [
      /^GET \/branches\/(.+)/,
      (_, name) => {
        const branch = decodeURIComponent(name);
        if (!state.tipOf(branch)) return refuse(404, 'Branch not found');
        const enabled = state.protectedBranches?.includes(branch) ?? false;
        return { data: { name: branch, protected: enabled || !!state.branchRules?.[branch], protection: { enabled } } };
      },
    ],
    [
      /^GET \/rules\/branches\/(.+)/,
      (_, name) => ({ data: (state.branchRules?.[decodeURIComponent(name)] ?? []).map((type) => ({ type })) }),
    ],
  ];
}
