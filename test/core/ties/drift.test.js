import { describe, expect, test } from 'vitest';
import { WORDING } from '../../../src/core/logs/wording.ts';
import { codeFinder } from '../../../src/core/ties/code-files.ts';
import { namingPaths, orphansAmong, pathsGone } from '../../../src/core/ties/drift.ts';
import { newlyStale } from '../../../src/core/ties/stale.ts';
import { entry, log, LOG } from '../../support/samples.js';
import { record, RECORDS } from '../../support/ties.js';
import { entriesOf, touched } from './support.js';

describe('a citation of an ended decision', () => {
  const entries = entriesOf({
    ...RECORDS,
    'docs/adr/0005-cache-on-disk.md': record('Cache on disk', 'We did.', 'Superseded by ADR-0003'),
    [LOG]: log(
      entry(1, { status: 'cancelled' }),
      entry(2, { status: 'done' }),
      entry(3, { status: 'superseded by ads-004' }),
      entry(4, { why: WORDING.en.kept('ads-003', '2026-09-01') }),
    ),
  });
  const stale = (...files) =>
    newlyStale(entries, files).map(({ entry: { id }, successor, line }) => [id, successor?.id, line]);

  test('is stale, and leads to the decision that holds now', () => {
    expect(stale(touched('a.js', ' x', '-y', '+// ADR 3', '+// ADR-5', '+// ads-001'))).toEqual([
      ['adr-0003', 'adr-0004', 2],
      ['ads-001', undefined, 4],
    ]);
    expect(stale(touched('a.js', '+// ADR-5'))).toEqual([['adr-0005', 'adr-0004', 1]]);
  });

  test.each([
    ['beside its successor', [touched('a.js', '+// ADR-3 came first,', '+// and then ADR-4.')]],
    ['that says so', [touched('a.js', '+// ADR-3 is superseded.')]],
    ['that says so on the next line', [touched('a.js', '+// We tried ADR-3, which was', '+// reverted in May.')]],
    ['that was there', [touched('a.js', ' // ADR-3', '+x')]],
    ['that is reworded', [touched('a.js', '-// See ADR-3', '+// As in ADR-3')]],
    ['that moves', [touched('a.js', '-// ADR-3'), touched('b.js', '+  // ADR-3')]],
    ['in a dated report', [touched('reports/2026-09.md', '+ads-001 cost us 2 million.')]],
    ['in an export', [touched('data/ads.csv', '+ads-001,12')]],
    ['that was carried out, or kept', [touched('a.js', '+// ads-002, ads-003')]],
  ])('%s is not', (_, files) => expect(stale(...files)).toEqual([]));

  test('is stale where another goes from another file, or its successor is taken out', () => {
    expect(stale(touched('a.js', '-// Old: ADR-3'), touched('b.js', '+// New: ADR-3'))).toHaveLength(1);
    expect(stale(touched('a.js', '-// ADR-4', '+// ADR-3'))).toHaveLength(1);
  });
});

describe('the paths of a decision', () => {
  const DELETED = new Map([
    ['src/queue/worker.js', '2026-10-01'],
    ['docs/plan.md', '2026-10-01'],
    ['src/early.js', '2026-01-05'],
    ['docs/adr/0009-old-name.md', '2026-10-01'],
  ]);
  const FILES = ['src/price.js', '.config/a.yml', 'lib/OrderService.java', 'shared', 'docs/adr/0002-b.md'];
  function gone(logs, notes = []) {
    const entries = entriesOf(logs);
    const naming = namingPaths(
      entries.map((one) => ({ entry: one, notes })),
      entries.map(({ path }) => path),
      codeFinder(entries, []),
    );
    return pathsGone(orphansAmong(naming, FILES), DELETED, FILES).flatMap(({ paths }) => paths);
  }
  const adr = (text, title = 'Keep jobs', status) => ({ 'docs/adr/0001-a.md': record(title, text, status) });

  test('are gone once all are deleted, whatever else looks like a path', () => {
    expect(gone(adr('In `src/queue/`, read and/or written, e.g. by Node.js.'))).toEqual(['src/queue']);
    expect(gone({ [LOG]: log(entry(1, { paths: '`src/queue/*.js`' })) })).toEqual(['src/queue/*.js']);
  });

  test('are gone though a record that it links to is there', () =>
    expect(gone({ ...adr('In src/queue/, as [2](0002-b.md) says.'), 'docs/adr/0002-b.md': record('B') })).toEqual([
      'src/queue',
    ]));

  test.each([
    ['one is left', adr('src/queue/ and price.js')],
    ['a folder is left', adr('src/queue/ and `.config`')],
    ['a class is left', adr('src/queue/ and `OrderService`')],
    ['one is behind a link or in a submodule', adr('src/queue/ and shared/jobs/run.js')],
    ['one is planned', adr('src/queue/ and src/search/')],
    ['it went before the decision', adr('src/early.js')],
    ['it is a link to a record', adr('docs/adr/0009-old-name.md')],
    ['it is only further reading', adr('See docs/plan.md.')],
    ['the decision is to remove it', adr('src/queue/', 'Remove the queue')],
    ['the decision has ended', adr('src/queue/', 'Keep jobs', 'Deprecated')],
  ])('are not gone where %s', (_, logs) => expect(gone(logs)).toEqual([]));

  test('are answered by a note since they went', () => {
    expect(gone(adr('src/queue/'), [{ kind: 'note', date: '2026-09-30' }])).toEqual(['src/queue']);
    expect(gone(adr('src/queue/'), [{ kind: 'note', date: '2026-10-01' }])).toEqual([]);
  });
});
