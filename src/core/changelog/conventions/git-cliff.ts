import { containing, named, type ChangelogConvention } from './convention.ts';

export const gitCliff: ChangelogConvention = {
  name: 'git-cliff',
  configs: {
    ...named('cliff.toml', '.cliff.toml', '.config/cliff.toml'),
    'pyproject.toml': containing(/^\[+tool\.git-cliff\b/m),
    'Cargo.toml': containing(/^\[(?:package|workspace)\.metadata\.git-cliff\b/m),
  },
};
