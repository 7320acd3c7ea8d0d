import { named, type ChangelogConvention } from './convention.ts';

export const changie: ChangelogConvention = { name: 'changie', configs: named('.changie.yaml', '.changie.yml') };
