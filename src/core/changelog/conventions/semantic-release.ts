import { containing, named, type ChangelogConvention } from './convention.ts';

const SCRIPTS = ['js', 'cjs', 'mjs', 'ts'];

/** Only a key at the top counts: a script or a task may be called release too. */
function hasReleaseKey(text: string): boolean {
  try {
    const { release } = JSON.parse(text) as { release?: unknown };
    return typeof release === 'object' && release !== null;
  } catch {
    return false;
  }
}

export const semanticRelease: ChangelogConvention = {
  name: 'semantic-release',
  configs: {
    ...named('.releaserc', ...['json', 'yaml', 'yml', ...SCRIPTS].map((ending) => `.releaserc.${ending}`)),
    ...named(...SCRIPTS.map((ending) => `release.config.${ending}`)),
    'package.json': hasReleaseKey,
    'pyproject.toml': containing(/^\[+tool\.semantic_release\b/m),
  },
};
