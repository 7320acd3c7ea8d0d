// Usage: npm run bench [-- WORD], for the rows whose name has the word. Prints the tables of docs/performance.md.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../.ci/bundle.mjs';

const scratch = (process.env.TINJAU_TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'tinjau-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const { measure, show } = await import('./measure.js');
const { actionJob } = await import('./action.js');
const { growingLog, memories, pullRequest, tiedProject } = await import('./workloads.js');
const { watchedExports } = await import('../support/exports.js');
const { EXTREMES } = await import('../support/extremes.js');
const { CLI, makePullRequest } = await import('../support/cli.js');
const { writeFiles } = await import('../support/repos.js');
const { LOG } = await import('../support/samples.js');

const ROOT = join(import.meta.dirname, '../..');
const ROUNDS = Number(process.env.ROUNDS ?? 11);
await bundle('.build');
writeFiles(scratch, {
  'commitlint.json': JSON.stringify({
    extends: [join(ROOT, 'node_modules/@commitlint/config-conventional/lib/index.js')],
  }),
});

const tinjau = (cwd, ...args) => ({ cwd, args: [CLI, ...args] });
const check = (cwd) => tinjau(cwd, 'check', '--base', 'main', '--head', 'work');
const commitlint = (cwd, ...args) => ({
  cwd,
  args: [join(ROOT, 'node_modules/@commitlint/cli/cli.js'), '--config', join(scratch, 'commitlint.json'), ...args],
});
const REMARK = `import { readFileSync } from 'node:fs'; import remarkParse from 'remark-parse'; import { unified } from 'unified';
unified().use(remarkParse).parse(readFileSync(process.argv[1], 'utf8'));`;

const PAPA = `const { readdirSync, readFileSync } = require('node:fs'), [, folder] = process.argv;
for (const name of readdirSync(folder)) require('papaparse').parse(readFileSync(folder + '/' + name, 'utf8'));`;

const besidePapa = (dir) => [
  tinjau(dir, 'review', '--today', '2026-12-10'),
  { cwd: ROOT, args: ['--eval', PAPA, join(dir, 'data/ads')] },
];
const besideCommitlint = (dir) => [check(dir), commitlint(dir, '--from', 'main', '--to', 'work')];
/** Runners start the Action on Node 24. `.ci/run` installs one where this is another. */
const onNode24 = (job) => ({
  ...job,
  node: execFileSync('bash', ['-c', '. .ci/tools.sh; node_of 24'], { cwd: ROOT, encoding: 'utf8' }).trim(),
});
const whyNewest = (commits) => ({ ...tinjau(growingLog(commits), 'why', `ads-${commits}`), prints: `ads-${commits}` });
const usual = pullRequest();
const besideUsual = (sizes) => [check(pullRequest(sizes)), check(usual)];

const editOf = (cwd, path) => ({
  cwd,
  hook_event_name: 'PreToolUse',
  tool_name: 'Edit',
  tool_input: { file_path: join(cwd, path), old_string: '0', new_string: '1' },
});

/** Each run is a new session, so that it has something to be told. */
const afterEdit = ({ dir, tiedFile }) => ({
  ...tinjau(dir, 'hook'),
  input: () => JSON.stringify({ ...editOf(dir, tiedFile), hook_event_name: 'PostToolUse', session_id: randomUUID() }),
  prints: 'adr-0004',
});
const NO_TIES = 'decisions:\n  related: false\nrules:\n  decision-stale-citation: off\n';
const checkWithTies = (sizes) => ({ ...check(tiedProject(sizes).dir), prints: 'Related decisions' });

const ROWS = {
  'Whole check, 20 commits; commitlint on those commits': () => besideCommitlint(usual),
  'The same on the work tree; commitlint': () => [tinjau(usual, 'check'), besideCommitlint(usual)[1]],
  'The same with no compile cache; commitlint': () => [{ ...check(usual), cold: true }, besideCommitlint(usual)[1]],
  'The Action, on Node 24; commitlint on Node 24': () => [actionJob(usual), besideCommitlint(usual)[1]].map(onNode24),
  'Whole check, 2,000 commits; commitlint': () => besideCommitlint(pullRequest({ commits: 2000 })),
  '`check --message-file`; `commitlint --edit`': () => [
    tinjau(usual, 'check', '--message-file', '.git/MESSAGE'),
    commitlint(usual, '--edit', '.git/MESSAGE'),
  ],
  "An agent's hook on a source file; Node's own start": () => [
    { ...tinjau(usual, 'hook'), input: JSON.stringify(editOf(usual, 'src/0/file0.js')) },
    { cwd: usual, args: ['--eval', '0'] },
  ],
  'Ties: a check with 300 ADRs and 10,000 files; the same with ties off': () => [
    checkWithTies(),
    check(tiedProject({ config: NO_TIES }).dir),
  ],
  'Ties: that check with 10× the files; 10,000 files': () => [checkWithTies({ files: 100_000 }), checkWithTies()],
  "Ties: the hook that tells an agent of a decision; Node's own start": () => [
    afterEdit(tiedProject()),
    { cwd: usual, args: ['--eval', '0'] },
  ],
  'One entry added to 10,000; one remark-parse pass': () => {
    const dir = pullRequest({ entryCount: 10_000, commits: 1 });
    return [check(dir), { cwd: ROOT, args: ['--input-type=module', '--eval', REMARK, join(dir, LOG)] }];
  },
  '10× the entries; the usual size': () => besideUsual({ entryCount: 600 }),
  '10× the commits; the usual size': () => besideUsual({ commits: 200 }),
  '10× the changed files; the usual size': () => besideUsual({ changedFiles: 200 }),
  '100,000 other files; the usual size': () => besideUsual({ otherFiles: 100_000 }),
  '`why` on the newest entry of 1,500 commits; `list`': () => {
    const why = whyNewest(1500);
    return [why, tinjau(why.cwd, 'list')];
  },
  '`why` on the newest entry of 1,500 commits; of 150': () => [whyNewest(1500), whyNewest(150)],
  '`audit` of 1,000 commits that each add an entry': () => [tinjau(growingLog(1000), 'audit')],
  '`memory find` over 5,000 memories': () => [tinjau(memories(5000), 'memory', 'find', 'header', '4999')],
  '`review` of 200 watches over 36 exports of 5,000 rows; one Papa Parse pass': () => besidePapa(watchedExports()),
  '`review` of 200 watches over one export of 20 MB; one Papa Parse pass': () =>
    besidePapa(watchedExports({ months: 1, rows: 225_000 })),
  ...Object.fromEntries(
    EXTREMES.map(([name, make]) => [`Limit: ${name}`, () => [{ ...check(makePullRequest(make())), status: 1 }]]),
  ),
};

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, median of ${ROUNDS} (least–most)\n`);
console.log('| Work; beside | Tinjau | Beside | Ratio |\n|---|---|---|---|');
for (const [name, jobs] of Object.entries(ROWS).filter(([title]) => title.includes(process.argv[2] ?? ''))) {
  const [own, other] = measure(jobs(), ROUNDS);
  console.log(
    `| ${name} | ${show(own)} | ${other ? show(other) : ''} | ${other ? `${(own.ms / other.ms).toFixed(2)}×` : ''} |`,
  );
}
