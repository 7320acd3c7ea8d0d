import { git, makeRepo, writeFiles } from '../support/repos.js';
import { changelog, CONFIG, entry, LOG, log } from '../support/samples.js';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const filesOf = (count, pathOf, text = '') => Object.fromEntries(times(count, (n) => [pathOf(n), text]));
const entries = (count) => times(count, (n) => entry(n + 1));

const releases = times(
  20,
  (n) =>
    `## [1.${20 - n}.0] - 2026-08-01\n\n### Added\n\n${times(10, (item) => `- Export report ${n}.${item} as CSV.\n`).join('')}`,
).join('\n');
export const message = (n) =>
  `fix(cart): keep basket ${n} in storage (#${n + 1})\n\nShoppers lost it on every reload.\n`;

/** A pull request that adds an entry and an item to a 300-line changelog, in a repository with a config. */
export function pullRequest({ entryCount = 60, commits = 20, changedFiles = 20, otherFiles = 0 } = {}) {
  const old = entries(entryCount);
  const base = {
    [CONFIG]: 'version: 1\nreads:\n  since: 2026-12\n',
    [LOG]: log(...old),
    'CHANGELOG.md': changelog('', releases),
    ...filesOf(otherFiles, (n) => `lib/${n % 500}/file${n}.js`),
  };
  const last = {
    [LOG]: log(...old, entry(entryCount + 1)),
    'CHANGELOG.md': changelog('### Fixed\n\n- Keep the basket.\n', releases),
    ...filesOf(changedFiles, (n) => `src/${n % 50}/file${n}.js`, 'changed'),
  };
  const onBranch = times(commits, (n) => ({
    branch: 'work',
    message: message(n),
    files: n === commits - 1 ? last : { 'src/0/file0.js': `${n}` },
  }));
  const dir = makeRepo([{ files: base }, ...onBranch]);
  git(dir, 'gc', '--quiet');
  writeFiles(dir, { '.git/MESSAGE': message(1) });
  return dir;
}

/** A history in which every commit adds an entry. */
export function growingLog(commits) {
  const all = entries(commits);
  return makeRepo(times(commits, (n) => ({ files: { [LOG]: log(...all.slice(0, n + 1)) } })));
}

export function memories(count) {
  const memory = (n) =>
    `---\ncategory: project\ntags: [csv, tag${n % 40}]\npriority: normal\nconfidence: 1\nupdated: 2026-12-01\n---\nExport ${n} has two header rows, so skip the first.\n`;
  return makeRepo([{ files: Object.fromEntries(times(count, (n) => [`.tinjau/memory/export-${n}.md`, memory(n)])) }]);
}
