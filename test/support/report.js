import { expect } from 'vitest';
import { tinjau, TODAY } from './cli.js';
import { makeRepo, readFile } from './repos.js';

/** Makes a repository of these commits, and its report. */
export async function reportOf(commits, ...options) {
  const dir = makeRepo(commits);
  const { status, stdout, stderr } = await tinjau(dir, ['report', '--today', TODAY, ...options]);
  expect(status, stderr).toBe(0);
  return { dir, stderr, file: stdout.trim(), html: readFile(dir, 'tinjau-report.html') };
}
