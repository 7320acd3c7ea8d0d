import { changelog } from '../support/samples.js';

const base = { 'CHANGELOG.md': changelog(), 'src/orders.js': 'const id = Number(cell);\n' };
const ITEM = '- Keep leading zeros in order numbers.\n';
const fix = { 'src/orders.js': 'const id = cell;\n' };
const withItem = { 'CHANGELOG.md': changelog(`### Fixed\n\n${ITEM}`) };

export default {
  'changelog-missing': {
    base,
    fails: { head: fix },
    passes: { head: { ...fix, ...withItem } },
  },
  'changelog-released': {
    base,
    fails: { head: { 'CHANGELOG.md': changelog() + ITEM } },
    passes: { head: { 'CHANGELOG.md': changelog().replace('as CSV', 'as CSV files') } },
  },
  'changelog-format': {
    base,
    fails: { head: { 'CHANGELOG.md': changelog(`### Misc\n\n${ITEM}`) } },
    passes: { head: withItem },
  },
};
