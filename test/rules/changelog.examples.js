import { changelog } from '../support/samples.js';

const base = { 'CHANGELOG.md': changelog(), 'src/orders.js': 'const id = Number(cell);\n' };
const ITEM = '- Keep leading zeros in order numbers.\n';
const fix = { 'src/orders.js': 'const id = cell;\n' };
const withItem = { 'CHANGELOG.md': changelog(`### Fixed\n\n${ITEM}`) };

export default {
  'changelog-missing': {
    about: 'A file that users see changed, and the nearest changelog above it has no new item or release.',
    base,
    fails: { head: fix },
    passes: { head: { ...fix, ...withItem } },
  },
  'changelog-released': {
    about:
      'An old release gained or lost an item, or is gone, in the change or in its merge with the base. Items are counted, so one may be reworded or moved back to Unreleased.',
    base,
    fails: { head: { 'CHANGELOG.md': changelog() + ITEM } },
    passes: { head: { 'CHANGELOG.md': changelog().replace('as CSV', 'as CSV files') } },
  },
  'changelog-format': {
    about:
      'A new item is in no group, or in one that neither the config nor an old release has; a new release has no real date; or a version stands twice.',
    base,
    fails: { head: { 'CHANGELOG.md': changelog(`### Misc\n\n${ITEM}`) } },
    passes: { head: withItem },
  },
};
