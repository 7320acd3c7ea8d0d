import { describe, expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../../../src/core/config/config.ts';
import { logFinder, logSources } from '../../../../src/core/formats/claims.ts';

import { judge } from '../../../support/judge.js';
import { asciidoc, headed, madr, nygard, nygardFile, rst } from '../../../support/records.js';

const ONE = 'doc/adr/0001-queue-1.md';
const TWO = nygardFile(2);
const LINK = '[2. Keep queue 2 in Postgres](0002-queue-2.md)';
const EDITED = ['error decision-edited'];

function findings(before, after, { decisions, ...more } = {}) {
  const config = { ...DEFAULT_CONFIG, decisions: { ...DEFAULT_CONFIG.decisions, ...decisions } };
  const found = judge(before, after, { ...more, config, finder: logFinder(logSources(config)) });
  return found.map(({ level, rule }) => `${level} ${rule}`);
}

function swap(text, from, to, { path = ONE, ...more } = {}) {
  expect(text).toContain(from);
  return findings({ [path]: text, ...TWO }, { [path]: text.replace(from, () => to), ...TWO }, more);
}

const IN_LINE = headed('**Status:** Accepted · **Date:** 2026-03-04 · **Deciders:** billing team');
const COLUMNS = headed('| Status | Date | Deciders |\n|---|---|---|\n| Accepted | 2026-03-04 | billing team |');
const ROWS = headed('| | |\n|---|---|\n| Status | Approved |\n| Superseded by: | N/A |\n| Owner | billing team |');
const HISTORY = nygard(1, { status: '- 2026-03-01 proposed\n- 2026-03-04 accepted by the board' });
const BY_BOARD = nygard(1, { status: 'Accepted by the board' });
const ENDED = nygard(1, { status: 'Deprecated\n\nThe queue is gone.' });

// prettier-ignore
test.each([
  ['another word for accepted, with its day', nygard(1), 'Accepted', '**Implemented** on 3 May 2026'],
  ['a struck-out status', nygard(1), 'Accepted', '~~Accepted~~ Withdrawn'],
  ['a status in a sentence', nygard(1), 'Accepted', `This ADR is superseded by ${LINK}.`],
  ['a successor in the next paragraph', nygard(1), 'Accepted', `Superseded\n\nSuperseded by ${LINK}`],
  ['a successor by reference', nygard(1), 'Accepted', 'Superseded by [ADR-2]\n\n[ADR-2]: 0002-queue-2.md'],
  ['a successor in italics', nygard(1), 'Accepted', '_Superseded by ADR-0002_'],
  ["a successor's file in italics", nygard(1), 'Accepted', '_Replaced by 0002-queue-2.md_'],
  ["the number that takes the place of a template's", nygard(1).replace('# 1.', '# NNNN.'), 'NNNN', '1'],
  ['an Indonesian successor', headed('Status: Diterima'), 'Diterima', 'Diganti oleh ADR-0002'],
  ['partly superseded', nygard(1), 'Accepted', `Partly superseded by ${LINK}`],
  ['a list of links', nygard(1), 'Accepted', `Accepted\n\nRelates to:\n\n- ${LINK}`],
  ['a link line in the body', nygard(1), '## Consequences', `Amended by ${LINK}\n\n## Consequences`],
  ['a date as a month', nygard(1), '2026-03-01', 'March 2026 (updated 2026-04-02)'],
  ['a second date', nygard(1), '2026-03-01', '2026-03-01\nUpdated: 2026-04-02'],
  ['a status in mid-line', IN_LINE, 'Accepted', 'Deprecated'],
  ['a date in mid-line, dropped', IN_LINE, ' · **Date:** 2026-03-04', ''],
  ['a status in a column', COLUMNS, 'Accepted | 2026-03-04', 'Reverted | 2026-05-05'],
  ['a successor in a row', ROWS, 'Approved |\n| Superseded by: | N/A', `Replaced |\n| Superseded by: | ${LINK}`],
  ['a step in a history', HISTORY, 'the board', 'the board\n- 2026-06-01 deprecated'],
  ['a reason beside the ending status', headed('- Status: accepted\n- Owner: ops'), 'accepted', 'deprecated, as the queue is gone'],
  ['a reason below the title', nygard(1), 'Date: 2026-03-01\n\n## Status\n\nAccepted', '> The queue is gone.\n\nDate: 2026-03-01\n\n## Status\n\nDeprecated'],
  ['an ending above the old status', BY_BOARD, 'Accepted', `Superseded by ${LINK}\n\nAccepted`],
  ['successors in front matter', madr('status: accepted'), 'accepted', 'Replaced\nsuperseded_by: ["0002"]'],
  ['a date with no label', headed('_4 March 2026_'), '4 March', '5 April'],
  ['an ending below the old status', nygard(1), 'Accepted', 'Accepted\n\nDeprecated on 2026-06-01: the queue is gone.'],
  ['a link that is named by its file, after a rename', `${nygard(1)}\nRead [0002-old.md](0002-old.md) first.\n`, 'old.md](0002-old', 'queue-2.md](0002-queue-2'],
  ['keys in another order', madr('owner: ops\ntags: [a,b]'), 'owner: ops\ntags: [a,b]', "tags: ['a', 'b']\nowner: ops"],
])('free: %s', (_, text, from, to) => expect(swap(text, from, to)).toEqual([]));

// prettier-ignore
test.each([
  ['words after the status', nygard(1), 'Accepted', 'Accepted, but only on Mondays'],
  ['words in the link beside it', nygard(1), 'Accepted', 'Accepted\n\nAmends [we allow a broker now](0002-b.md)'],
  ['a sentence that runs into a link', nygard(1), 'Accepted', `Accepted\n\nWe allow a broker per ${LINK}`],
  ['a review month in the Status section', nygard(1, { status: 'Accepted\n\nReview: 2027-03' }), '2027', '2030'],
  ['a reason that strikes out the rest', nygard(1), 'Accepted', 'Deprecated\n\n<del>'],
  ['a link that leaves its record for nothing', `${nygard(1)}\nWe follow [it](0002-queue-2.md) here.\n`, 'queue-2', 'nothing'],
  ['words after the date', nygard(1), '2026-03-01', '2026-03-01 (no longer holds)'],
  ['a line named like a date', nygard(1), '## Status', 'Updated: we allow a broker.\n\n## Status'],
  ['a line named like a link', nygard(1), '## Status', 'Related: we allow a broker, as in ADR-2.\n\n## Status'],
  ['a status word that starts a sentence', nygard(1, { status: 'Accepted\n\nRejected options stay banned.' }), 'Rejected', 'Accepted'],
  ['a sentence below a known status', madr('status: accepted') + '\n## Status\n\nBrokers stay banned.\n', 'Brokers', 'Tables'],
  ['the deciders in mid-line', IN_LINE, 'billing', 'sales'],
  ['the deciders in a column', COLUMNS, 'billing', 'sales'],
  ['words in a history', HISTORY, 'board', 'intern'],
  ['words lost as it ends', BY_BOARD, 'Accepted by the board', 'Deprecated'],
  ['an order that ends in a link', nygard(1), 'Accepted', `Accepted\n\nNever follow ${LINK}`],
  ["the status of a table's only option", nygard(1, { status: 'Accepted\n\n| Option | Status |\n|-|-|\n| Redis | Done |' }), 'Done', 'Rejected'],
  ['a record whose only phase is pending', headed('| Phase | Status |\n|-|-|\n| Rollout | Pending |'), 'Pending', 'Draft'],
  ['a reason, later', ENDED, 'is gone', 'was a mistake'],
  ['a reason with no ending', nygard(1), 'Accepted', 'Implemented\n\nWe allow a broker.'],
  ['a "reason" in the body', headed('Status: accepted'), 'accepted\n\n## Context and Problem Statement\n', 'deprecated\n\n## Context and Problem Statement\n\nNever.\n'],
  ['a key like a site key', madr('navigation: tabs'), 'tabs', 'none'],
  ['a comment in front matter', madr('status: accepted # by all'), 'by all', 'by none'],
  ['the nesting of front matter', madr('allow:\n  eu: true\n  us: true'), '  us', 'us'],
  ['a link to a numbered page', `${nygard(1)}\nWe follow [it](../guide/01-strict.md).\n`, 'strict', 'loose'],
  ['a link to another number', `${nygard(1)}\nWe follow [it](0002-queue-2.md) here.\n`, '0002', '0003'],
  ['a definition that the text uses', `${nygard(1)}\nWe follow [it] here.\n\n[it]: 0002-queue-2.md\n`, '0002', '0003'],
])('frozen: %s', (_, text, from, to) => expect(swap(text, from, to)).toEqual(EDITED));

test.each([
  [nygard(1), 'Accepted', 'Never Accepted'],
  [HISTORY, '03-01 proposed', '03-01 wrongly proposed'],
])('a word put in front of a status is an edit, and no new status (%#)', (text, from, to) =>
  expect(swap(text, from, to)).toEqual(expect.arrayContaining(EDITED)),
);

describe('reStructuredText and AsciiDoc', () => {
  const decisions = { logs: [{ path: 'doc/adr', style: 'adr', order: 'oldest-first' }] };
  const code = rst({
    Decision: 'Run::\n\n    if late:\n        remind()\n        block()\n\n* Never\n\n  * atlases\n\n* novels',
  });
  const border = '=====  =======  ======';
  const grid = [border, 'Store  Allowed  Banned', border, 'Redis  x', border].join('\n');
  const table = rst({ Decision: grid });
  const listing = asciidoc({ Decision: '----\nclear /var/old\n----\n\n* Never\n** atlases' });
  // prettier-ignore
  test.each([
    ['rst', rst(), 'Accepted', 'Superseded by :doc:`0002-queue-2`', []],
    ['rst', rst(), 'Accepted', '**Deprecated** *2026-05-01*\n\nThe queue is gone.', []],
    ['rst', rst(), 'holds 400', 'holds\n400', []],
    ['rst', rst(), '*******\n', '************\n', []],
    ['rst', table, 'Redis  x', 'Redis           x', EDITED],
    ['rst', table, grid, grid.replace(/^.{5}/gm, '$&   '), []],
    ['rst', rst({ Decision: 'See it_.\n\n.. _it: 0007-cache.rst' }), '-cache', '-page-cache', []],
    ['rst', rst({ Decision: '.. include:: 0007-cache.rst' }), '-cache', '-page-cache', []],
    ['rst', rst({ Decision: '.. include:: 0007-cache.rst' }), '0007', '0008', EDITED],
    ['rst', code, '        block', '    block', EDITED],
    ['rst', code, '* novels', '  * novels', EDITED],
    ['rst', rst(), 'Decision\n********', 'Decision\n--------', EDITED],
    ['rst', rst({ Decision: '.. code::\n\n   ls' }), 'code::', 'code:: sh', []],
    ['rst', rst({ Decision: '>>> if a:\n...     b\n... c' }), '... c', '...     c', EDITED],
    ['adoc', listing, '----\nclear', '[source,sh]\n----\nclear', []],
    ['adoc', asciidoc(), 'Accepted', 'Superseded by xref:0002-queue-2.adoc[ADR 2]', []],
    ['adoc', asciidoc({ Status: '' }, ':status: accepted\n'), 'accepted', 'deprecated', []],
    ['adoc', listing, '/var/old', '/var  /old', EDITED],
    ['adoc', listing, '** atlases', '* atlases', EDITED],
    ['adoc', asciidoc(), '== Decision', '=== Decision', EDITED],
  ])('%s (%#)', (extension, text, from, to, wanted) =>
    expect(swap(text, from, to, { path: `doc/adr/0001-queue.${extension}`, decisions })).toEqual(wanted));
});

describe('statuses', () => {
  const [UNKNOWN, parked] = ['warning decision-status-unknown', nygard(1, { status: 'Parked' })];
  const edited = (status) => nygardFile(1, { status, title: 'Use Redis' });

  test('an unknown word warns when it arrives, and freezes the record', () => {
    expect(findings({}, { [ONE]: parked })).toEqual([UNKNOWN]);
    expect(swap(parked, '400', '40')).toEqual(EDITED);
    expect(findings({ [ONE]: parked }, edited('Accepted'))).toEqual(EDITED);
    expect(findings({ [ONE]: parked }, {})).toEqual(['error decision-deleted']);
    expect(findings({ [ONE]: parked }, { [ONE]: parked, ...TWO })).toEqual([]);
    expect(swap(parked, 'Parked', 'Accepted')).toEqual([]);
  });

  test("the config gives a team's words their meaning, also in place of ours", () => {
    const decisions = { statuses: { 'Em vigor': 'accepted', final: 'proposed' } };
    expect(swap(nygard(1, { status: 'em vigor' }), '400', '40', { decisions })).toEqual(EDITED);
    expect(swap(nygard(1, { status: 'Final' }), '400', '40', { decisions })).toEqual([]);
  });

  test.each(['Proposed', 'Parked'])('a record that was decided once stays frozen as %s', (status) => {
    const [base, history] = [nygardFile(1, { status }), [nygardFile(1)]];
    expect(findings(base, edited(status), { history })).toContain(EDITED[0]);
    expect(findings(base, {}, { history })).toContain('error decision-deleted');
  });

  test('a draft is not frozen by a decided record with its number', () => {
    const other = nygardFile(1, { title: 'Drop the cache' }, 'cache');
    const base = { ...other, ...nygardFile(1, { status: 'Draft' }) };
    expect(findings(base, { ...other, ...edited('Draft') }, { history: [base] })).toEqual([]);
  });

  test('a reason is frozen, and changing it is no return to the first words', () => {
    const history = [nygardFile(1), { [ONE]: ENDED }];
    expect(swap(ENDED, 'is gone', 'was a mistake', { history })).toEqual(EDITED);
  });
});

test('of two records under one number, only a near copy may go, and only one', () => {
  const [stale, other] = ['doc/adr/0001-old-name.md', nygard(1).replace('400', 'four hundred')];
  expect(findings({ [ONE]: nygard(1), [stale]: other }, { [ONE]: nygard(1) })).toEqual([]);
  expect(findings({ [ONE]: nygard(1), [stale]: other }, {})).toHaveLength(2);
  const draft = { [ONE]: nygard(1, { status: 'Draft' }) };
  expect(findings({ ...draft, [stale]: other }, draft)).toEqual(['error decision-deleted']);
  const rival = nygard(1, { title: 'Keep queue 1 in Redis, not here' });
  expect(findings({ [ONE]: nygard(1), [stale]: rival }, { [ONE]: nygard(1) })).toEqual(['error decision-deleted']);
});

test('a link may follow a rename, and may not pass to another record of that day', () => {
  const [a, b] = ['doc/adr/20260402-cache.md', 'doc/adr/20260402-no-cache.md'];
  const linking = (slug) => ({ [ONE]: `${nygard(1)}\nWe follow [this one](20260402-${slug}.md) here.\n` });
  const base = { ...linking('cache'), [a]: madr() };
  expect(findings(base, { ...linking('no-cache'), [b]: madr() })).toEqual([]);
  const head = { ...linking('no-cache'), [a]: madr(), [b]: headed('No cache.') };
  expect(findings(base, head, { history: [base] })).toEqual(EDITED);
});

test('a record that moves to another folder may mend its relative links, and no more', () => {
  const showing = (target) => `${nygard(1)}\n![The queue](${target})\n`;
  const moved = (target) =>
    findings({ [ONE]: showing('../a.png') }, { 'doc/adr/old/0001-queue-1.md': showing(target) });
  expect([moved('../../a.png'), moved('../../b.png')]).toEqual([[], EDITED]);
});

test('a record may not take the words of its namesake, also where the base has moved', () => {
  const other = nygard(1, { title: 'Drop the cache' });
  const base = { [ONE]: nygard(1), 'doc/adr/0001-cache.md': other };
  expect(findings(base, { ...base, [ONE]: other }, { tip: { ...base, ...TWO } })).toEqual(EDITED);
});

describe('settings of a source', () => {
  const source = (setting) => ({
    decisions: { logs: [{ path: 'doc/adr', style: 'adr', order: 'oldest-first', [setting]: true }] },
  });
  const [text, LAST] = [`---\nowner: ops\n---\n\n${nygard(1)}\nSee [the load test](../load.md).\n`, '(../load.md).\n'];
  const AMENDMENT = '\n## Amendment (2026-11-03)\n\nJobs expire.\n\n### Why\n\nThe disk filled.\n';

  // prettier-ignore
  test.each([
    ['a marked, dated section', LAST, LAST + AMENDMENT, []],
    ['a date on the next line', LAST, `${LAST}\n### Addendum\n\nDate: May 2026\n\nJobs expire.\n`, []],
    ['a bold label in the middle', '## Consequences', '> **Update 2026-11-03:** jobs expire.\n\n## Consequences', []],
    ['a bold label under the status', 'Accepted', 'Accepted\n\n**Amended** 2026-11-03: jobs expire.', []],
    ['a bold label in a list', 'a second.\n', 'a second.\n* **Update** (3 Nov 2026): jobs expire.\n', []],
    ['a new key', 'owner: ops', 'owner: ops\ntags: [queue]', []],
    ['a link target', 'load.md', 'tests/load.md', ['warning decision-edited']],
    ['a link target and an amendment', LAST, `(../tests/load.md).\n${AMENDMENT}`, ['warning decision-edited']],
    ['an underlined heading', LAST, `${LAST}\nAmendment 2026-11-03\n---\n\nJobs expire.\n`, []],
    ['a label in an alert', LAST, `${LAST}\n> [!NOTE]\n> 2026-11-03 **Update:** jobs expire.\n`, []],
    ['a mark that is just a word', LAST, `${LAST}\n## How we update jobs\n\nFrom 2026-11-03, never.\n`, EDITED],
    ['an underlined section after it', LAST, `${LAST + AMENDMENT}\nExceptions\n---\n\nAll.\n`, EDITED],
    ['one that strikes out the rest', '## Decision', '**Update 2026-11-03:** no.\n\n<del>\n\n## Decision', EDITED],
    ['no date', LAST, `${LAST}\n## Amendment\n\nJobs expire.\n`, EDITED],
    ['any dated heading', LAST, `${LAST}\n## Expiry (2026-11-03)\n\nJobs expire.\n`, []],
    ['a mark in running text', LAST, `${LAST}\nAn update on 2026-11-03 lets jobs expire.\n`, EDITED],
    ['a section after it', LAST, `${LAST + AMENDMENT}\n## Exceptions\n\nAll.\n`, EDITED],
    ['a lost word', `the load test]${LAST}`, `the test]${LAST}${AMENDMENT}`, EDITED],
    ['a changed key', 'owner: ops', 'owner: sales', EDITED],
    ['a review key', 'owner: ops', 'owner: ops\nreview-by: 2030-01', EDITED],
  ])('amendments: %s', (_, from, to, wanted) => expect(swap(text, from, to, source('amendments'))).toEqual(wanted));

  test('an amendment is frozen from then on', () => {
    const more = { ...source('amendments'), history: [{ [ONE]: text }, { [ONE]: text + AMENDMENT }] };
    expect(swap(text + AMENDMENT, 'expire', 'stay', more)).toEqual(EDITED);
    expect(swap(text + AMENDMENT, AMENDMENT, '', more)).toEqual(EDITED);
  });

  test('a new link target is a warning also where the base has amended the record', () => {
    const relinked = text.replace('load.md', 'tests/load.md');
    const more = { tip: { [ONE]: text + AMENDMENT }, afterMerge: { [ONE]: relinked + AMENDMENT } };
    const found = findings({ [ONE]: text }, { [ONE]: relinked }, { ...source('amendments'), ...more });
    expect(new Set(found)).toEqual(new Set(['warning decision-edited']));
  });

  test('a living record may be edited with a warning, and not deleted', () => {
    expect(swap(text, '400', '40', source('living'))).toEqual(['warning decision-edited']);
    expect(findings({ [ONE]: text }, {}, source('living'))).toEqual(['error decision-deleted']);
  });
});

test.each([
  ['reStructuredText', 'rst', rst({ Status: '`'.repeat(30_000), Context: '::\n '.repeat(1000) })],
  ['brackets', 'md', nygard(1, { status: '[ADR-'.repeat(10_000) })],
  ['statuses', 'md', nygard(1, { status: '2026-01-01 accepted\n'.repeat(300) })],
  ['labels', 'md', headed('**Status:** a '.repeat(500))],
])('a record full of %s is still compared', (_, extension, text) => {
  const path = `doc/adr/0001-a.${extension}`;
  expect(findings({ [path]: text }, { [path]: `${text}\n\nNever do this.\n` }).join()).toMatch(
    /decision-(?:edited|status-unknown)/,
  );
});
