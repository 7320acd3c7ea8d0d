import { spawnSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli.js';
import { git, makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { step, WORKLOG } from '../support/samples.js';

const started = step(1, 'start', 'The import stops early. '.repeat(400).trim());
const PROGRESS = [CLI, 'task', 'progress', 'import-7', 'Skip a row.'];
const withWorklog = () => makeRepo([{ files: { [WORKLOG]: started } }]);

/** Writes an entry, with some code run in the place of each rename. */
function writeWithRename(dir, code) {
  const folder = scratchFolder();
  writeFiles(folder, {
    'rename.cjs': `const fs = require('node:fs'); const rename = fs.renameSync; fs.renameSync = (from, to) => { ${code} };`,
  });
  return spawnSync(process.execPath, ['--require', join(folder, 'rename.cjs'), ...PROGRESS], { cwd: dir });
}

test('a write that the disk cuts short is not acknowledged, and leaves the old text', () => {
  const dir = withWorklog();
  const limited = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, ...PROGRESS];
  const { status, stdout } = spawnSync('sh', limited, { cwd: dir, encoding: 'utf8' });
  expect(status).not.toBe(0);
  expect(stdout).toBe('');
  expect(readFile(dir, WORKLOG)).toBe(started);
});

test('a writer that is killed leaves nothing in the work tree', () => {
  const dir = withWorklog();
  expect(writeWithRename(dir, "process.kill(process.pid, 'SIGKILL');").signal).toBe('SIGKILL');
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test('a write keeps the mode, and works where the git directory is on another file system', () => {
  const dir = withWorklog();
  chmodSync(join(dir, WORKLOG), 0o440);
  const across = "if (from.includes('/.git/')) throw Object.assign(new Error(), { code: 'EXDEV' }); rename(from, to);";
  expect(writeWithRename(dir, across).status).toBe(0);
  expect(readFile(dir, WORKLOG)).toMatch(/progress\n\nSkip a row\.\n$/);
  expect(statSync(join(dir, WORKLOG)).mode & 0o777).toBe(0o440);
});
