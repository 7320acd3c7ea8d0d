import { groupBy } from '../text/collections.ts';
import { rule } from './rule.ts';
import { formatOf } from '../formats/index.ts';

export default rule({
  id: 'decision-incomplete',
  level: 'warning',
  about:
    'A new entry has no expectation or review month, is to be reviewed before its date, or is dated later than tomorrow.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  check: ({ decisions: { fresh, after } }, { today }) =>
    [...groupBy(fresh, formatOf)].flatMap(([format, entries]) => format.omissions(entries, after.entries, today)),
});
