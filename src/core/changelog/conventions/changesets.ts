import { named, type ChangelogConvention } from './convention.ts';

export const changesets: ChangelogConvention = { name: 'changesets', configs: named('.changeset/config.json') };
