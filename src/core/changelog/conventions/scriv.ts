import { containing, named, type ChangelogConvention } from './convention.ts';

const hasSection = containing(/^\[(?:tool\.)?scriv[\].]/m);

export const scriv: ChangelogConvention = {
  name: 'scriv',
  configs: {
    ...named('changelog.d/scriv.ini'),
    'pyproject.toml': hasSection,
    'setup.cfg': hasSection,
    'tox.ini': hasSection,
  },
  marker: /<!--\s*scriv-insert-here\s*-->/,
};
