import { describe, expect, test } from 'vitest';
import { adrSource, DEFAULT_CONFIG } from '../../../../src/core/config/config.ts';
import { recordEditor } from '../../../../src/core/formats/adr/write-status.ts';
import { sameEntryWords } from '../../../../src/core/decisions/compare.ts';
import { logFinder, logSources } from '../../../../src/core/decisions/locations.ts';
import { decisionsReader } from '../../../../src/core/decisions/reader.ts';
import { bulleted, madr, nygard } from '../../../support/records.js';

const kindOf = logFinder([...logSources(DEFAULT_CONFIG), adrSource('apps/*/adr')]);
const readAll = (files) =>
  decisionsReader()(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    kindOf,
  ).entries;
const read = (text) => readAll({ 'doc/adr/0007-queue.md': text })[0];

test('a record becomes an entry', () => {
  expect(
    read(nygard(7, { head: 'Review by: March 2027\n**Revisit if:** the queue tops\n10,000 jobs\n' })),
  ).toMatchObject({
    id: 'adr-0007',
    title: 'Keep queue 7 in Postgres',
    date: '2026-03-07',
    status: 'active',
    why: 'Queue 7 holds 400 jobs at its *peak*.',
    expect: '* One service fewer to run.\n* Polling adds up to a second.',
    review: '2027-03',
    cancelIf: 'the queue tops 10,000 jobs',
    archived: false,
  });
});

test.each([
  ['review: 2027-03\ncancel if: costs double'],
  ['review-by: "2027-03-15"\ncancel-if: \'costs double\''],
  ['reviewBy: 2027-03 # a year on\nrevisitIf: >\n  costs\n  double'],
])('front matter gives the review month and the condition: %j', (frontMatter) => {
  expect(read(madr(frontMatter))).toMatchObject({ review: '2027-03', cancelIf: 'costs double' });
});

test.each([
  [nygard(7, { status: '**Accepted** on 3 May' }), 'active'],
  [nygard(7, { status: '✅ ACCEPTED' }), 'active'],
  [nygard(7, { status: '~~Accepted~~ Withdrawn' }), 'cancelled'],
  [nygard(7, { status: 'Proposed, to be accepted in May' }), null],
  [nygard(7, { status: 'On hold\n\nAccepted by two of five' }), null],
  [madr('status: "Deprecated"'), 'cancelled'],
  [madr('status: "{proposed | rejected | accepted}"'), null],
  [madr('# status: proposed\nnav_order: 7'), 'active'],
  [bulleted('rejected'), 'cancelled'],
  [bulleted('draft'), null],
  ['# Retry\n\n## Options\n\n### Never\n\nStatus: rejected\n', 'active'],
  ['\n', null],
  ['# Retry\n\n| Status | Rejected |\n|---|---|\n', 'cancelled'],
  ['# Retry\n\n## Status: pending\n', null],
  ['# Retry\n\n## Context\n\nStatus: 503 is what we get.\n\n```\nstatus: rejected\n```\n', 'active'],
])('the first word of the status decides (%#)', (text, status) => expect(read(text).status).toBe(status));

test.each([
  nygard(7, { status: 'Supercedes [2. Old](0002-old.md)\n\nSuperceded by [9. New](0009-new.md)' }),
  nygard(7, { status: 'Superseded by 9' }),
  madr('status: superseded by ADR-9'),
  madr('status: superseded\nsuperseded-by: 0009'),
  bulleted('superseded by [ADR-0009](./0009-renamed-since.md)'),
])('a status names its successor (%#)', (text) => {
  const [entry] = readAll({ 'doc/adr/0007-queue.md': text, 'doc/adr/0009-new.md': nygard(9) });
  expect(entry).toMatchObject({ status: 'superseded', supersededBy: 'adr-0009' });
});

test.each(['paths: [src/queue/**, "db/*.sql"]', 'paths:\n  - src/queue/**\n  - "db/*.sql"'])(
  '%j names the files governed',
  (yaml) => {
    expect(read(madr(yaml)).paths).toEqual(['src/queue/**', 'db/*.sql']);
  },
);

test('a file as Windows saves it reads the same', () => {
  for (const text of [nygard(7), madr(), bulleted()])
    expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(read(text));
});

test('non-breaking spaces do not put the number into the title', () => {
  expect(read(nygard(7).replaceAll(' ', '\u00a0')).title).toBe('Keep queue 7 in Postgres');
});

test('ids stay apart where folders share a number or records share a day', () => {
  const paths = ['doc/adr/0001-a.md', 'apps/shop/adr/0001-a.md', 'apps/shop/adr/0002-a.md', 'doc/adr/db/0003-a.md'];
  const dated = ['docs/adr/20260901-a.md', 'docs/adr/20260901-b.md', 'docs/adr/2026-09-02-c.md'];
  expect(readAll(Object.fromEntries([...paths, ...dated].map((path) => [path, madr()]))).map(({ id }) => id)).toEqual([
    'adr-0001',
    'shop-adr-0001',
    'shop-adr-0002',
    'adr-0003',
    'adr-20260901',
    'adr-20260901-2',
    'adr-20260902',
  ]);
});

test.each([
  ['doc/architecture/decisions/ADR-012-cache.md', 'adr'],
  ['docs/adr/0005-template-engine.md', 'adr'],
  ['decisions/0001-queue.md', 'adr'],
  ['docs/decisions/0000-template.md', undefined],
  ['docs/adr/templates/0001-short.md', undefined],
  ['docs/adr/index.md', undefined],
  ['docs/guide/0001-start.md', undefined],
  ['docs/decisions/2026-ads.md', 'fields'],
  ['decisions/01-ads.md', 'fields'],
])('%s is read as %s', (path, style) => expect(kindOf(path)?.style).toBe(style));

describe('a status is written in the style of the record', () => {
  test.each([
    [nygard(7), 'Accepted', 'Deprecated'],
    [nygard(7, { status: '**ACCEPTED**\n\nAmends [2. Old](0002-old.md)' }), 'ACCEPTED', 'DEPRECATED'],
    [nygard(7, { status: 'Accepted on 3 May' }), 'Accepted', 'Deprecated, formerly accepted'],
    [madr('status: "accepted" # by all').replaceAll('\n', '\r\n'), 'accepted', 'deprecated'],
    [bulleted(), 'accepted', 'deprecated'],
    ['# Retry\n\n| Status | Accepted |\n|---|---|\n', 'Accepted', 'Deprecated'],
    [madr('nav_order: 7'), '7\n', '7\nstatus: deprecated\n'],
    [madr('status:'), 'status:', 'status: deprecated'],
    ['# Retry\n\n* Date: 2026-01-01\n', '* Date', '* Status: deprecated\n* Date'],
    ['# Retry\nWe retry twice.\n', 'We', '\nStatus: deprecated\n\nWe'],
    ['# Retry\n\n## Status\n\n## Context\n', '## Status\n', '## Status\n\nDeprecated\n'],
  ])('%#', (text, old, now) => {
    const written = recordEditor.withStatusWord(read(text), text, 'deprecated');
    expect(written).toBe(text.replace(old, now));
    expect(read(written).status).toBe('cancelled');
    expect(sameEntryWords(read(text), read(written))).toBe(true);
  });
});
