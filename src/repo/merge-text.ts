import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { git, type Repo } from './git.ts';

export interface TextVersions {
  ancestor: string;
  ours: string;
  theirs: string;
}

/** merge-file's exit status counts conflicts, up to this many. */
const MOST_CONFLICTS = 127;
const MARKER_SIZE = 41;

/** What git's line-by-line merge makes of three texts, or null where they conflict. */
export async function mergeText(repo: Repo, versions: TextVersions): Promise<string | null> {
  const folder = mkdtempSync(join(tmpdir(), 'tinjau-'));
  try {
    const files = (['ours', 'ancestor', 'theirs'] as const).map((side) => {
      // Git merges with line ends as it stores them, which a work tree's need not be.
      writeFileSync(join(folder, side), versions[side].replaceAll('\r\n', '\n'));
      return join(folder, side);
    });
    const merged = await git(repo, ['merge-file', '--stdout', `--marker-size=${MARKER_SIZE}`, ...files], {
      tolerate: MOST_CONFLICTS,
    });
    return merged.includes('<'.repeat(MARKER_SIZE)) ? null : merged;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
