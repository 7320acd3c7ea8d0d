import { containing, named, type ChangelogConvention } from './convention.ts';

export const towncrier: ChangelogConvention = {
  name: 'towncrier',
  configs: { ...named('towncrier.toml'), 'pyproject.toml': containing(/^\[+tool\.towncrier\b/m) },
};
