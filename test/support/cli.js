import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { makeRepo } from './repos.js';

export const BUILD = join(import.meta.dirname, '../../.build');
export const CLI = join(BUILD, 'cli.js');
export const TODAY = '2026-12-25';

/**
 * Runs the built command line. Resolves to { status, stdout, stderr } whatever the status. It runs in this process,
 * which is several times quicker, unless it needs streams or an environment of its own.
 */
export async function tinjau(dir, args, options) {
  if (options || args.some((word) => ['-', '--', 'run', 'hook', 'mcp', 'serve'].includes(word)))
    return tinjauProcess(dir, args, options);
  const printed = { stdout: '', stderr: '' };
  const output = (name) => ({ write: (text) => (printed[name] += text), on() {}, isTTY: false });
  const argv = [process.execPath, CLI, ...args];
  const terminal = { argv, env: process.env, cwd: () => dir, stdout: output('stdout'), stderr: output('stderr') };
  await createRequire(CLI)('./commands.cjs').main(terminal, CLI, '');
  return { status: terminal.exitCode ?? 0, ...printed };
}

/** The same as a process, as for writers that must compete for the lock. */
export function tinjauProcess(dir, args, { input = '', env = {} } = {}) {
  return new Promise((resolve) => {
    const options = { cwd: dir, maxBuffer: 1 << 28, env: { ...process.env, ...env } };
    const child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** The same with `--format json`, and the answer's fields beside the status. */
export async function tinjauJson(dir, args, options) {
  const run = await tinjau(dir, [...args, '--format', 'json'], options);
  if (!run.stdout.startsWith('{')) throw new Error(`No JSON, exit ${run.status}: ${run.stderr}`);
  return { ...run, ...JSON.parse(run.stdout) };
}

/**
 * Makes a pull request: `base` is main's files, `head` with `message` and `author` (or `commits`) is the branch
 * `work`, and `since` reaches main after the branch has left it.
 */
export function makePullRequest({
  base = {},
  head,
  message,
  author,
  commits = [{ files: head, message, author }],
  since,
}) {
  const onBranch = commits.map((commit) => ({ branch: 'work', ...commit }));
  return makeRepo(
    [{ files: { 'README.md': '# Shop\n', ...base } }, ...onBranch, ...(since ? [{ files: since }] : [])],
    'work',
  );
}

/** Checks such a pull request. `errors` and `warnings` are the rules that fired at each level, sorted. */
export async function gate({ args = [], ...pullRequest }) {
  const dir = makePullRequest(pullRequest);
  const result = await tinjauJson(dir, ['check', '--base', 'main', '--head', 'work', '--today', TODAY, ...args]);
  return { ...result, dir, errors: rulesAt(result.findings, 'error'), warnings: rulesAt(result.findings, 'warning') };
}

export const rulesAt = (findings, level) =>
  [...new Set(findings.filter((f) => f.level === level).map((f) => f.rule))].sort();
