import { expect } from 'vitest';
import { tinjau, TODAY } from './cli.js';
import { makeRepo, readFile } from './repos.js';

/** Makes a repository of these commits, and its report. */
export async function reportOf(commits) {
  const dir = makeRepo(commits);
  const { status, stdout, stderr } = await tinjau(dir, ['report', '--today', TODAY]);
  expect(status, stderr).toBe(0);
  return { dir, file: stdout.trim(), html: readFile(dir, 'tinjau-report.html') };
}
