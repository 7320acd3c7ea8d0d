import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const GOOD_MESSAGE = 'Note what the trial showed (#7)\n\nThe next review will need the figures.\n';

/** An empty folder, removed when the test run ends. */
export const scratchFolder = () => mkdtempSync(join(process.env.TINJAU_TEST_SCRATCH ?? tmpdir(), 'repo-'));

export const git = (dir, ...args) =>
  execFileSync('git', args, { cwd: dir, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 }).trim();

/** Whether git succeeded, for commands that may stop at a conflict. */
export const tryGit = (dir, ...args) => spawnSync('git', args, { cwd: dir }).status === 0;

export const readFile = (dir, path) => readFileSync(join(dir, path), 'utf8');

/** Writes files into the work tree. Null removes one. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    if (content === null) rmSync(join(dir, path));
    else writeFileSync(join(dir, path), content);
  }
}

/** Commits all that is in the work tree, after writing the given files. Returns the commit's id. */
export function commitAll(dir, files = {}, message = GOOD_MESSAGE) {
  writeFiles(dir, files);
  git(dir, 'add', '--all');
  git(dir, 'commit', '--quiet', '--allow-empty', '--message', message);
  return git(dir, 'rev-parse', 'HEAD');
}

const sized = (content) =>
  Buffer.concat([Buffer.from(`data ${Buffer.byteLength(content)}\n`), Buffer.from(content), Buffer.from('\n')]);

function fileCommands([path, content]) {
  const name = JSON.stringify(path);
  if (content === null) return [`D ${name}\n`];
  return content.linkTo
    ? [`M 120000 inline ${name}\n`, sized(content.linkTo)]
    : [`M 100644 inline ${name}\n`, sized(content)];
}

/**
 * A real repository with a history, made in one process, with the last commit's branch checked out.
 * A commit is { branch, files, message, author, date, merge }; a branch starts at main's tip.
 * A file is its text or bytes, null to remove it, or { linkTo }.
 */
export function makeRepo(commits, checkout = commits.at(-1)?.branch ?? 'main') {
  const dir = scratchFolder();
  const tips = new Map();
  const script = commits.flatMap((commit, n) => {
    const { branch = 'main', files = {}, message = GOOD_MESSAGE, author = 'Test', date = '2026-12-20', merge } = commit;
    const parents = [tips.get(branch) ?? tips.get('main'), tips.get(merge)].filter(Boolean);
    tips.set(branch, n + 1);
    return [
      `commit refs/heads/${branch}\nmark :${n + 1}\n`,
      `committer ${author} <test@example.com> ${Date.parse(`${date}T06:00:00Z`) / 1000 + n} +0000\n`,
      sized(message),
      ...parents.map((mark, index) => `${index === 0 ? 'from' : 'merge'} :${mark}\n`),
      ...Object.entries(files).flatMap(fileCommands),
    ];
  });
  git(dir, 'init', '--quiet', '--initial-branch', checkout);
  if (commits.length === 0) return dir;
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: dir,
    input: Buffer.concat(script.map((piece) => Buffer.from(piece))),
  });
  git(dir, 'reset', '--quiet', '--hard');
  return dir;
}
