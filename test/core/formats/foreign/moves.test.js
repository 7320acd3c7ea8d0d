import { expect, test } from 'vitest';
import { followsFile } from '../../../../src/core/files/moves.ts';
import { overwritten } from '../../../../src/core/formats/foreign/overwritten.ts';

const entry = { id: null, path: 'docs/adr/0001-queue.md', date: null };
const left = (...moves) => moves.map(([from, to = null]) => ({ from, to }));
const REPOSITORY = {
  files: ['docs/guide/plan.md', 'docs/other.md', 'docs/adr/0002-retry.md', 'docs/adr/0003-cache.md'].concat([
    'app/db/store.js',
    'app/mail.js',
    'tools/cli/a.js',
    'tools/cli/b.js',
    'pg/tsconfig.json',
    'old/stays.js',
    'new/went.js',
  ]),
  departures: [
    left(['app/services/store.js', 'app/data/store.js'], ['docs/plan.md', 'docs/guide/plan.md']),
    left(
      ['app/data/store.js', 'app/db/store.js'],
      ['pkg/cli/a.js', 'tools/cli/a.js'],
      ['pkg/cli/b.js', 'tools/cli/b.js'],
    ),
    left(['redis/tsconfig.json', 'pg/tsconfig.json'], ['redis/index.js'], ['old/went.js', 'new/went.js']),
  ],
};
const isFree = (before, after) =>
  overwritten({ entry, text: `We use ${before} here.` }, { entry, text: `We use ${after} here.` }).every(
    ({ move }) => move && followsFile(move, REPOSITORY),
  );
const onGitHub = (path) => `[it](https://github.com/acme/shop/blob/main/${path})`;

test.each([
  ['[the plan](../plan.md)', '[the plan](../guide/plan.md)'],
  ['[the plan](../plan.md#cost)', '[the plan](/docs/guide/plan.md#cost)'],
  ['[the plan](../plan.md)', 'the plan'],
  ['[the plan](../other.html)', '[the plan](../other.md)'],
  ['[the plan](../gone.md)', '[the plan](https://github.com/acme/shop/blob/1f2e3d/docs/gone.md)'],
  ['[`docs/plan.md`](../plan.md)', '[`docs/guide/plan.md`](../guide/plan.md)'],
  ['[`docs/gone.md`](../gone.md) and [`b/c.md`](../c.md)', '`docs/gone.md` and `b/c.md`'],
  ['[the plan]\n\n[the plan]: ../plan.md\n\nAnd', 'the plan\n\nAnd'],
  ['`services/store.js`', '`db/store.js`'],
  ['app/services/store.js:12', 'app/db/store.js:12'],
  ['`pkg/cli/**`', '`tools/cli/**`'],
  ['`pkg/cli`', '`tools/cli`'],
  [onGitHub('pkg/cli/a.js'), onGitHub('tools/cli/a.js')],
])('%s may become %s', (before, after) => expect(isFree(before, after)).toBe(true));

test.each([
  ['[the plan](../other.md)', '[the plan](../guide/plan.md)'],
  ['[the plan](../other.md)', 'the plan'],
  ['[the plan](/other)', 'the plan'],
  ['[the plan](../other.md#a)', '[the plan](../other.md#b)'],
  ['[the plan](../plan.md)', '[the plan](../nowhere.md)'],
  ['[the plan](../plan.md)', '[the plan](https://example.com/other)'],
  ['[the plan](../plan.md)', '[no plan](../guide/plan.md)'],
  ['[the plan](../plan.md)', 'no plan'],
  ['[the plan](../plan.md)', ''],
  ['[the plan](https://example.com/plan.md)', 'the plan'],
  ['[it](0002-old-name.md)', '[it](0003-cache.md)'],
  ['`app/services/store.js`', '`app/mail.js`'],
  ['`never/was.js`', '`app/mail.js`'],
  ['`redis/`', '`pg/`'],
  ['`old/`', '`new/`'],
  ['`pkg/cli/a.js`, not `app/mail.js`', '`app/mail.js`, not `tools/cli/a.js`'],
  ['`pkg/cli/a.js` for 400 jobs', '`tools/cli/a.js` for 900 jobs'],
  [onGitHub('pkg/cli/a.js'), onGitHub('tools/cli/a.js').replace('acme', 'other')],
])('%s may not become %s', (before, after) => expect(isFree(before, after)).toBe(false));
