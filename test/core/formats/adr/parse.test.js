import { describe, expect, test } from 'vitest';
import { adrSource, DEFAULT_CONFIG } from '../../../../src/core/config/config.ts';
import { recordEditor, withNumber } from '../../../../src/core/formats/adr/write-status.ts';
import { sameEntryWords } from '../../../../src/core/decisions/compare.ts';
import { logFinder, logSources } from '../../../../src/core/formats/claims.ts';
import { decisionsReader } from '../../../../src/core/decisions/reader.ts';
import { asciidoc, bulleted, headed, madr, nygard, rst } from '../../../support/records.js';

const kindOf = logFinder([...logSources(DEFAULT_CONFIG), adrSource('apps/*/adr')]);
const readAll = (files) =>
  decisionsReader()(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    kindOf,
  ).entries;
const read = (text) => readAll({ 'doc/adr/0007-queue.md': text })[0];
const badge = (alt, value) => `![${alt}](https://img.shields.io/badge/status-${value})`;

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
  [madr('status: "{proposed | rejected | accepted}"'), 'active'],
  [madr('# status: proposed\nnav_order: 7'), 'active'],
  [bulleted('rejected'), 'cancelled'],
  [bulleted('draft'), null],
  ['# Retry\n\n## Options\n\n### Never\n\nStatus: rejected\n', 'active'],
  ['\n', null],
  ['# Retry\n\n| Status | Rejected |\n|---|---|\n', 'cancelled'],
  ['# Retry\n\n## Status: pending\n', null],
  ['# Retry\n\n## Context\n\nStatus: 503 is what we get.\n\n```\nstatus: rejected\n```\n', 'active'],
  [nygard(7, { status: 'Implemented' }), 'active'],
  [nygard(7, { status: 'Reverted by [a vote](https://example.com/vote)' }), 'cancelled'],
  [nygard(7, { status: 'Tidak berlaku' }), 'cancelled'],
  [nygard(7, { status: 'In review' }), null],
  [nygard(7, { status: 'Proposed → Accepted' }), 'active'],
  [nygard(7, { status: '2026-03-01 proposed\n2026-03-04 accepted by all\n2026-05-01 withdrawn' }), 'cancelled'],
  [nygard(7, { status: '- Accepted: 4 March 2026\n- Proposed: 1 March 2026' }), 'active'],
  [
    nygard(7, { status: '| Date | Status |\n|---|---|\n| 2026-03-01 | Proposed |\n| 2026-03-04 | Accepted |' }),
    'active',
  ],
  [nygard(7, { status: '### Proposed' }), null],
  [headed('**Date:** 2026-03-04 | **Status:** Proposed'), null],
  [headed('**Status**\n\nRejected'), 'cancelled'],
  [headed('Status:\n\n- 2026-03-01 proposed\n- 2026-03-04 rejected'), 'cancelled'],
  [headed('| Date | Status |\n|---|---|\n| 2026-03-04 | Draft |'), null],
  [headed('Status | Owner\n--- | ---\nRejected | ops'), 'cancelled'],
  [headed('| Option | Status |\n|---|---|\n| A | Rejected |\n| B | Accepted |'), 'active'],
  [headed('Written by ops. Status: Proposed'), null],
  [headed('**Status** Rejected'), 'cancelled'],
  [headed('State - draft'), null],
  [headed('We ship when the Order Status: pending turns green.'), 'active'],
  [nygard(7, { status: 'Current status: proposed' }), null],
  [nygard(7, { status: '- [ ] Proposed\n- [ ] Accepted\n- [x] Rejected' }), 'cancelled'],
  [nygard(7, { status: 'Proposed\n\nAccepted' }), 'active'],
])('the first word of the status decides (%#)', (text, status) => expect(read(text).status).toBe(status));

test.each([
  ['Accepted on 2026-03-04\n\nReview: 2027-03', 'active'],
  ['Accepted 2026-03-04, review by 2027-03-01', 'active'],
  ['Review: 2027-03\n\nAccepted', 'active'],
  ['Accepted 2026-03-04\n\nDiscussion: 2026-04-01', 'active'],
  ['- 2026-03-04 accepted\n- 2026-04-01 on hold', null],
  ['Proposed | **Accepted** | Deprecated', 'active'],
  ['- Proposed\n- Accepted\n- Implemented', 'active'],
  ['Proposed (2026-01-01)\n\nAccepted', 'active'],
  ['Proposed on 2026-01-01 by ops. Accepted on 2026-02-01.', 'active'],
  ['Proposed, then accepted', 'active'],
  ['- [x] Proposed\n- [x] Accepted *(after the spring review)*\n- [ ] Deprecated', 'active'],
  ['- [x] Proposed\n- [x] Accepted\n- [x] Deprecated', 'cancelled'],
  ['- [x] Proposed\n- [ ] Accepted', null],
  ['Proposal rejected', 'cancelled'],
  ['Final draft', null],
  ['This decision is currently in effect.', 'active'],
  ['Accepted\n\nDeprecated on 2026-05-01: the queue is gone.', 'cancelled'],
  ['2026-05-01 Accepted\n\n2026-03-01 Rejected', 'active'],
  ['Superseded in part by ADR-9', 'active'],
  ['Belum disetujui', null],
  ['Tidak disetujui', 'cancelled'],
])('the Status section %j is read as %s', (status, wanted) => {
  expect(read(nygard(7, { status }))).toMatchObject({ status: wanted, unknownStatus: null });
});

test.each([
  ['in an example', '# Retry\n\n## Context\n\nAn order has:\n\n- id: 4\n- status: pending\n'],
  ['in running text', '# Retry\n\n## Decision\n\nEach job has a\nstatus: pending until it runs.\n'],
  ['of one option', '# Retry\n\n## Options\n\n### Never\n\n#### Status\n\nDraft\n'],
  ['that another place overtook', `---\nstatus: draft\n---\n${nygard(7)}`],
])('a draft word %s does not unfreeze a record', (_, text) => expect(read(text).status).toBe('active'));

test.each(['- 2026-01-01 proposed\n- 2026-02-01 aceito', 'Proposed → aceito'])(
  'a history that ends in an unknown word is no draft: %j',
  (status) => expect(read(nygard(7, { status })).unknownStatus).toBe('aceito'),
);

test.each([
  ['Decision status: Proposed', null, null],
  ['Status keputusan: Diusulkan', null, null],
  ['## Estado\n\nProposed', null, null],
  ['Statut : Accepté', 'active', 'Accepté'],
])('a status under another label is read: %j', (head, status, unknownStatus) => {
  expect(read(headed(head))).toMatchObject({ status, unknownStatus });
});

test.each(['* Date 2026-03-04', '_4 March 2026_', 'Fecha: 2026-03-04'])('%j dates a record', (head) => {
  expect(read(headed(head)).date).toBe('2026-03-04');
});

test('a numbered folder is a record, unless it only introduces others', () => {
  const paths = ['doc/adr/01-db/README.md', 'doc/adr/01-db/old/0005-a.md', 'doc/adr/2/index.adoc'];
  expect(readAll(Object.fromEntries(paths.map((path) => [path, 'A\n']))).map(({ path }) => path)).toEqual(
    paths.slice(1),
  );
});

test.each([
  nygard(7, { status: 'Supercedes [2. Old](0002-old.md)\n\nSuperceded by [9. New](0009-new.md)' }),
  nygard(7, { status: 'Superseded by 9' }),
  madr('status: superseded by ADR-9'),
  nygard(7, { status: 'Superseded\n\nSupersedes [2. Old](0002-old.md)\n\nSuperseded by [9. New](0009-new.md)' }),
  nygard(7, { status: 'Replaced\n\n* [ADR 9. New](0009-new.html)' }),
  nygard(7, { status: 'Accepted\n\nSuperseded by [9. New](0009-new.md)' }),
  headed('Status: Diganti oleh ADR-0009'),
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
  ['keputusan/keputusan-2026.md', 'fields'],
  ['ADR/ADR001-cache.md', 'adr'],
  ['docs/adr/ADR-1.md', 'adr'],
  ['docs/adr/ODH-ADR-Operator-0001-cache.md', 'adr'],
  ['docs/adr/decision-1 - Cache.md', 'adr'],
  ['docs/adr/0003-index.md', 'adr'],
  ['docs/adr/0000-index.md', undefined],
  ['docs/adr/0004-cache/README.md', 'adr'],
  ['docs/adr/2026/README.md', undefined],
  ['docs/adr/0004-cache.png', undefined],
])('%s is read as %s', (path, style) => expect(kindOf(path)?.style).toBe(style));

describe('a status is written in the style of the record', () => {
  test.each([
    [nygard(7), 'Accepted', 'Deprecated'],
    [nygard(7, { status: '**ACCEPTED**\n\nAmends [2. Old](0002-old.md)' }), 'ACCEPTED', 'DEPRECATED'],
    [nygard(7, { status: 'Accepted on 3 May' }), 'Accepted', 'Deprecated, formerly accepted'],
    [madr('status: "accepted" # by all').replaceAll('\n', '\r\n'), 'accepted', 'deprecated'],
    [bulleted(), 'accepted', 'deprecated'],
    ['# Retry\n\n| Status | Accepted |\n|---|---|\n', 'Accepted', 'Deprecated'],
    [headed('| Status | Date |\n|---|---|\n| Accepted | 2026-03-04 |'), 'Accepted', 'Deprecated'],
    [headed('**Status:** Accepted · **Owner:** ops'), 'Accepted', 'Deprecated'],
    [headed('| Status | |\n| Date | 2026-03-04 |'), '| |', '| deprecated |'],
    [nygard(7, { status: 'In effect since 2026-03-04' }), 'In effect', 'Deprecated, formerly in effect'],
    [
      nygard(7, { status: '- 2026-03-01: proposed\n- 2026-03-04: **Accepted** by all' }),
      'by all',
      'by all\n- 2026-12-25: **Deprecated**',
    ],
    [madr('nav_order: 7'), '7\n', '7\nstatus: deprecated\n'],
    [madr('status:'), 'status:', 'status: deprecated'],
    ['# Retry\n\n* Date: 2026-01-01\n', '* Date', '* Status: deprecated\n* Date'],
    ['# Retry\nWe retry twice.\n', 'We', '\nStatus: deprecated\n\nWe'],
    ['# Retry\n\n## Status\n\n## Context\n', '## Status\n', '## Status\n\nDeprecated\n'],
  ])('%#', (text, old, now) => {
    const written = recordEditor.withStatusWord(read(text), text, 'deprecated', '2026-12-25');
    expect(written).toBe(text.replace(old, now));
    expect(read(written).status).toBe('cancelled');
    expect(sameEntryWords(read(text), read(written))).toBe(true);
  });

  const table = (...rows) => ['| Status     | Date       | By  |', '|---|---|---|', ...rows].join('\n');
  const [proposed, accepted] = ['| Proposed   | 2026-03-01 | Ana |', '| Accepted   | 2026-03-04 | ops |'];
  const ending = '| Deprecated | 2026-12-25 |     |';
  test.each([
    ['- 2026-03-04 accepted', '- 2026-03-04 accepted\n- 2026-12-25 deprecated'],
    [
      '- 2026-03-01 proposed\n- 2026-03-04 accepted',
      '- 2026-03-01 proposed\n- 2026-03-04 accepted\n- 2026-12-25 deprecated',
    ],
    [table(proposed, accepted), table(proposed, accepted, ending)],
    [table(accepted, proposed), table(ending, accepted, proposed)],
    ['- [X] Accepted\n- [ ] **Deprecated**', '- [ ] Accepted\n- [X] **Deprecated**'],
    ['- [x] Proposed\n- [x] Accepted', '- [x] Proposed\n- [x] Accepted\n- [x] Deprecated'],
    ['Proposed | **Accepted** | Deprecated', 'Proposed | Accepted | **Deprecated**'],
    ['Partly superseded by ADR-9', 'Deprecated, formerly partly superseded by ADR-9'],
    [badge('Status', 'ACCEPTED-green'), badge('Status', 'DEPRECATED-lightgrey')],
    [badge('Status: In force', 'in_force-2ea043'), badge('Status: Deprecated', 'deprecated-lightgrey')],
  ])('and can be taken back: %s', (before, after) => {
    const text = nygard(7, { status: before });
    const ended = recordEditor.withStatusWord(read(text), text, 'deprecated', '2026-12-25');
    expect(ended).toBe(nygard(7, { status: after }));
    expect(read(ended).status).toBe('cancelled');
    expect([sameEntryWords(read(text), read(ended)), sameEntryWords(read(ended), read(text))]).toEqual([true, true]);
    expect(recordEditor.withStatusOf(read(ended), ended, read(text))).toBe(text);
  });
});

test('a draft whose last tick is at a word that is not known may have been decided', () => {
  const status = '- [x] Proposed\n- [x] Shipped\n- [ ] Superseded';
  expect(read(nygard(7, { status })).unknownStatus).toBe('Shipped');
});

describe('a status badge', () => {
  test.each([
    [badge('Status', 'Proposed-yellow'), null],
    [badge('', 'under%20review-yellow.svg?style=flat'), null],
    [badge('Rejected', 'rejected-red'), 'cancelled'],
    [badge('Status', 'humming-green'), 'active'],
    [`Status: accepted\n\n${badge('Status', 'draft-yellow')}`, 'active'],
    [`\`\`\`md\n${badge('Status', 'draft-yellow')}\n\`\`\``, 'active'],
  ])('%s is read as %s', (head, status) => expect(read(headed(head)).status).toBe(status));

  test.each([
    [badge('Status', 'superseded-red'), true],
    [badge('Never use it', 'accepted-green'), false],
    [badge('Status', 'never_accepted-green'), false],
    [badge('Status', 'accepted-green?label=never'), false],
  ])('may become %s: %s', (head, isFree) =>
    expect(sameEntryWords(read(headed(badge('Status', 'accepted-green'))), read(headed(head)))).toBe(isFree),
  );
});

test.each([
  ['rst', rst({ Status: '**Rejected** 2026-03-04' })],
  ['rst', rst({ Status: '' }).replace('\n\n', '\n\n:Status: Rejected\n:Date: 2026-03-04\n\n')],
  [
    'rst',
    `.. _ADR-1:\n\n${rst({ Status: '' })}`.replace(
      '#\n\n',
      '#\n\n.. list-table::\n\n   * - Status\n     - Rejected\n   * - Date\n     - 2026-03-04\n\n',
    ),
  ],
  ['adoc', asciidoc({ Status: '' }, ':status: rejected\n\n* Status: {status}\n* Date: 4 March 2026\n')],
  ['adoc', asciidoc({ Status: '' }, '\n|===\n|Status |Date\n\n|Rejected |2026-03-04\n|===\n')],
  ['adoc', asciidoc({ Status: '' }, '\n|===\n|Status\n|Rejected\n\n|Date\n|2026-03-04\n|===\n')],
])('a record in %s is read, and its status is not written (%#)', (extension, text) => {
  const [entry] = readAll({ [`doc/adr/0001-queue.${extension}`]: text });
  const wanted = {
    title: 'Keep the queue in Postgres',
    status: 'cancelled',
    date: '2026-03-04',
    why: 'Queue 1 holds 400 jobs.',
  };
  expect(entry).toMatchObject(wanted);
  expect(() => recordEditor.withStatusWord(entry, text, 'accepted')).toThrow(/reads but does not write/);
});

test('a date may be only a month', () => expect(read(headed('Date: November 2024')).date).toBe('2024-11'));

test('records that the first release did not read take no id of one that it did', () => {
  const classic = ['docs/adr/0001-a.md', 'docs/adr/20260901-b.md'];
  const later = ['adr/0001-a.md', 'docs/adr/20260901-a.rst', 'docs/adr/ABC-ADR-0001-a.md', 'docs/adr/XY-ADR-0002-a.md'];
  const entries = readAll(Object.fromEntries([...later, ...classic].sort().map((path) => [path, 'A\n'])));
  expect([...classic, ...later].map((path) => entries.find((entry) => entry.path === path).id)).toEqual([
    'adr-0001',
    'adr-20260901',
    'adr-adr-0001',
    'adr-20260901-2',
    'abc-adr-0001',
    'adr-0002',
  ]);
});

test("a log with a record's name stays the log that it was", () => {
  const text = '## [2026-09-01] Pause ads\nid: ads-001\nwhy: No leads.\nstatus: active\n';
  expect(readAll({ 'decisions/decision-1-ads.md': text })).toMatchObject([{ id: 'ads-001', style: 'fields' }]);
});

test('a fresh number goes into the name, the title and the front matter', () => {
  const text = `---\nid: ADR-0007\nlimit: 7\n---\n${nygard(7)}`;
  expect(withNumber(read(text), text, 12)).toEqual({
    path: 'doc/adr/0012-queue.md',
    text: text.replace('ADR-0007', 'ADR-0012').replace('# 7.', '# 12.'),
  });
});
