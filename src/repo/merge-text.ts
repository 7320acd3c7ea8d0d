import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Sides } from '../core/files/sides.ts';
import { git, type Repo } from './git.ts';

/** merge-file's exit status counts conflicts, up to this many. */
const MOST_CONFLICTS = 127;

/** What git's line-by-line merge makes of three texts, with LF line ends. With `union`, both sides of a conflict stay. */
export async function mergeText(
  repo: Repo,
  versions: Sides<string>,
  { union = false } = {},
): Promise<{ text: string; clean: boolean }> {
  const folder = mkdtempSync(join(tmpdir(), 'tinjau-'));
  try {
    const sides = ['ours', 'ancestor', 'theirs'] as const;
    // Git merges with line ends as it stores them, which a work tree's need not be.
    for (const side of sides) writeFileSync(join(folder, side), versions[side].replaceAll('\r\n', '\n'));
    const options = ['--stdout', ...(union ? ['--union'] : []), ...sides.flatMap((side) => ['-L', side])];
    let clean = true;
    const text = await git(repo, ['merge-file', ...options, ...sides.map((side) => join(folder, side))], {
      tolerate: MOST_CONFLICTS,
      onStatus: (status) => (clean = status === 0),
    });
    return { text, clean };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
