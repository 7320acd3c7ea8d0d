import { foldersAbove } from '../scope.ts';
import { changesets } from './changesets.ts';
import { changie } from './changie.ts';
import type { ChangelogConvention } from './convention.ts';
import { gitCliff } from './git-cliff.ts';
import { lerna } from './lerna.ts';
import { releasePlease } from './release-please.ts';
import { scriv } from './scriv.ts';
import { semanticRelease } from './semantic-release.ts';
import { towncrier } from './towncrier.ts';

const CONVENTIONS = [changesets, changie, gitCliff, lerna, releasePlease, scriv, semanticRelease, towncrier];

export const CONVENTION_CONFIGS = [...new Set(CONVENTIONS.flatMap(({ configs }) => Object.keys(configs)))];

/** The convention by which a tool writes this changelog, if any. `textAt` gives the repository's files. */
export function conventionOf(
  changelog: string,
  textAt: (path: string) => string | undefined,
): ChangelogConvention | undefined {
  const passes = (path: string, test: (text: string) => boolean) => {
    const text = textAt(path);
    return text !== undefined && test(text.replace(/^\uFEFF/, ''));
  };
  return CONVENTIONS.find(
    ({ configs, marker }) =>
      foldersAbove(changelog).some((folder) =>
        Object.entries(configs).some(([name, test]) => passes(folder + name, test)),
      ) || marker?.test(textAt(changelog) ?? ''),
  );
}
