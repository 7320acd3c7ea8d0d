import { git, makeRepo, writeFiles } from '../support/repos.js';
import { changelog, CONFIG, entry, LOG, log } from '../support/samples.js';
import { record } from '../support/ties.js';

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

const TOPICS = 'queue cache invoice session search export webhook retry tenant ledger upload audit'.split(' ');

/**
 * A pull request in a project of 300 ADRs of 4 KB and 300 commits. Records name paths, and files and commits cite
 * records. It changes one line in each of 20 files of 200 lines.
 */
export function tiedProject({ files = 10_000, config = '' } = {}) {
  const topic = (n) => `${TOPICS[n % 12]}${'aeiou'[n % 5]}${'bdgklmnprst'[n % 11]}`;
  const pathOf = (n) => `src/${topic(n % 500)}/${n % 7}/file${n}.js`;
  const prose = (n) =>
    times(
      40,
      (line) =>
        `The ${topic(n + line)} keeps its own state, e.g. for reads and/or writes, so that a failure costs little.`,
    );
  const adr = (n) =>
    record(
      `Keep the ${topic(n)} apart from the ${topic(n * 7 + 1)}`,
      [`In \`src/${topic(n)}/\` and \`${pathOf(n * 3)}\`.`, ...prose(n)].join('\n'),
      n % 10 === 9 ? 'Deprecated' : 'Accepted',
    );
  const source = (n, version) =>
    `// ADR-${(n % 300) + 1}\n${times(200, (line) => `export const ${topic(line)}Limit${line} = ${line === 20 ? version : line};\n`).join('')}`;
  const base = {
    [CONFIG]: `version: 1\n${config}`,
    'CHANGELOG.md': changelog('', releases),
    ...Object.fromEntries(times(300, (n) => [`docs/adr/${String(n + 1).padStart(4, '0')}-${topic(n)}.md`, adr(n)])),
    ...Object.fromEntries(times(files, (n) => [pathOf(n), n < 300 ? source(n, 0) : ''])),
  };
  const commit = (n, version) => ({ message: message(n), files: { [pathOf(n)]: source(n, version) } });
  const dir = makeRepo([
    { files: base },
    ...times(300, (n) => ({ ...commit(n, 1), message: `${message(n)}\nSee ADR-${n + 1}.\n` })),
    ...times(20, (n) => ({ branch: 'work', ...commit(n * 3, 2) })),
    {
      branch: 'work',
      message: `${message(0)}\nSee ADR-4.\n`,
      files: { 'CHANGELOG.md': changelog('### Fixed\n\n- Keep the basket.\n', releases) },
    },
  ]);
  git(dir, 'gc', '--quiet');
  return { dir, tiedFile: pathOf(3) };
}
