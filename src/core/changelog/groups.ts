import { wordsOf } from '../text/strings.ts';
import { wordSet } from '../text/words.ts';

/** Keep a Changelog's groups, each with its names in Indonesian. */
const USUAL_GROUPS = {
  added: 'ditambahkan|ditambah',
  changed: 'diubah',
  deprecated: 'akan dihilangkan|akan dihapus|usang',
  removed: 'dihilangkan|dihapus',
  fixed: 'diperbaiki',
  security: 'keamanan',
};
const USUAL_GROUP_NAMES = Object.entries(USUAL_GROUPS).map(
  ([english, others]) => [english, new RegExp(`^(?:${english}|(?:${english} )?(?:${others}))$`)] as const,
);

/** Makes one group of `Bug Fixes:`, `🐛 bugfixes` and `:bug: [Bug fixes](#bugs)`, and one of `Fixed` and `Diperbaiki`. */
export function groupKey(name: string): string {
  const words = wordsOf(name.replace(/:\w{1,40}:|\]\([^)\s]*\)?/g, ' '));
  return USUAL_GROUP_NAMES.find(([, names]) => names.test(words.join(' ')))?.[0] ?? words.join('');
}

const BREAKING_GROUP = /^(?:breaking|(?:backwards?)?incompatible)(?:changes?)?$/;
const OTHER_COMMON_GROUPS = wordSet(`
  features newfeatures fixes bugfixes bugs securityfixes enhancements improvements performance performanceimprovements
  changes otherchanges internalchanges additions removals deprecations documentation docs dependencies reverts internal
  maintenance chores refactoring coderefactoring compatibility packaging highlights notes other misc miscellaneous
`);

export const isBreakingGroup = (key: string): boolean => BREAKING_GROUP.test(key);

const GROUP_SENSES: [string, RegExp][] = [
  ['breaking', BREAKING_GROUP],
  ['security', /^security/],
  ['deprecated', /^deprecat/],
  ['removed', /^remov/],
  ['added', /^(?:add|(?:new)?features?$|new$)/],
  ['fixed', /^(?:bug|fix)/],
  ['changed', /^changed$/],
];

/** What a group says of its items, where its name is a usual one. */
export function groupSense(name: string): string | undefined {
  const key = groupKey(name);
  return GROUP_SENSES.find(([, names]) => names.test(key))?.[0];
}

/** The names that changelogs with groups of their own mostly choose from. */
export const isCommonGroup = (key: string): boolean =>
  OTHER_COMMON_GROUPS.has(key) || OTHER_COMMON_GROUPS.has(`${key}s`);

/** Whether a heading is a group even at the level of the releases. */
export const isUsualGroup = (name: string): boolean =>
  Object.hasOwn(USUAL_GROUPS, groupKey(name)) ||
  isBreakingGroup(groupKey(name)) ||
  /^(?:features|(?:bug)?fixes)$/.test(groupKey(name));
