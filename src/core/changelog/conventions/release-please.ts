import { named, type ChangelogConvention } from './convention.ts';

export const releasePlease: ChangelogConvention = {
  name: 'release-please',
  configs: named(
    'release-please-config.json',
    '.release-please-manifest.json',
    '.github/release-please.yml',
    '.github/release-please-config.json',
  ),
};
