import { containing, type ChangelogConvention } from './convention.ts';

export const lerna: ChangelogConvention = {
  name: 'Lerna',
  configs: { 'lerna.json': containing(/"conventionalCommits"\s*:\s*true/) },
};
