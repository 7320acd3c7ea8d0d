import { describe, expect, test } from 'vitest';
import { parseMonth } from '../../../src/core/text/dates.ts';
import { citedKeys, idDispenser } from '../../../src/core/logs/ids.ts';
import { decisionsOf } from '../../support/judge.js';
import { entry, log } from '../../support/samples.js';

const one = entry(1);
const read = (text) => decisionsOf(text).entries;
const CLEAN = {
  id: 'ads-001',
  date: '2026-09-01',
  kind: 'decision',
  title: 'Pause the spring landing page',
  why: 'We got 1 leads from 5,200 views.',
  review: '2027-03',
  cancelIf: 'More than 3% of visitors buy for two months.',
  status: 'active',
  problems: [],
};
const labelled = (label) => log(one.replace(/^([a-z ]+): /gm, label));

describe('an entry reads the same with', () => {
  test.each([
    ['bold names', labelled('**$1:** ')],
    ['the colon outside the bold', labelled('**$1**: ')],
    ['bullets and spaces', labelled('  * $1 :  ')],
    ['numbered fields', labelled('1. $1: ')],
    ['non-breaking spaces', labelled('$1:\u00a0').replace('## ', '##\u00a0').replace('cancel if', 'cancel\u00a0if')],
    ['capitals and a full stop', log(one.replace('why', 'WHY').replace('status: active', 'Status: Active.'))],
    [
      'Indonesian names',
      log(
        one
          .replace('why', 'alasan')
          .replace('review', 'tinjau')
          .replace('cancel if', 'batal jika')
          .replace('active', 'aktif'),
      ),
    ],
    ['CRLF and a byte order mark', `\uFEFF${one.replaceAll('\n', '\r\n')}`],
    ['CR alone', one.replaceAll('\n', '\r')],
    [
      'no brackets, a time and a closing mark',
      one.replace('[2026-09-01]', '2026-09-01 14:30').replace('page\n', 'page ##\n'),
    ],
    ['escaped brackets', one.replace('[2026-09-01]', '\\[2026-09-01\\]')],
    ['an underlined heading', one.replace(/^## (.*)/, '$1\n-----')],
    ['values in code spans', one.replace(/ads-001|active/g, '`$&`')],
    ['a value below its name', one.replace('status: ', 'status:\n  ')],
    ['front matter and a separator', `---\nnote: |\n  ## [2026-01-01] x\n  id: ads-009\n---\n${one}---\n`],
    [
      'an example in a fence, a comment and a quote',
      log(`~~~\n${entry(2)}~~~`, `<!--\n${entry(3)}-->`, entry(4).replace(/^/gm, '> '), one),
    ],
    ['a pasted template', log('## [YYYY-MM-DD] kind | title\nid: xxx-000\nstatus: active | done\n', one)],
    ['a section below', log(one, '## Links\n\nstatus: draft\n')],
    ['an underlined section below', log(one, 'Links\n-----\n\nstatus: draft\n')],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual([expect.objectContaining(CLEAN)]);
  });
});

test('a value runs on to the next field, fences included, and stops at a sub-heading', () => {
  const [found] = read(entry(1, { why: 'One\n      two\n```\nstatus: done\n```', expect: 'Less.\n#### Notes\nMore.' }));
  expect(found).toMatchObject({
    why: 'One\ntwo\n```\nstatus: done\n```',
    expect: 'Less.',
    status: 'active',
    problems: [],
  });
});

test.each(['ads-002', '`ads-002`', '**ads-002**', '[ads-002]', '[ads-002](#ads-002)', '[`ads-002`](ads.md#the-page).'])(
  'a successor may be written %s',
  (id) =>
    expect(read(entry(1, { status: `superseded by ${id}` }))).toMatchObject([
      { status: 'superseded', supersededBy: 'ads-002', problems: [] },
    ]),
);

test.each(['[the next](#ads-002)', '[next](ads-002)', '[ads-002](a "now $55")', '[ads-002](#a), at $55'])(
  'a status that ends with %s is unreadable',
  (rest) => expect(read(entry(1, { status: `superseded by ${rest}` }))[0].status).toBeNull(),
);

test('the title is all after the first bar, and may mention the date template', () => {
  expect(read(entry(1, { title: 'Use YYYY-MM-DD | always' }))[0].title).toBe('Use YYYY-MM-DD | always');
});

test('paths are split at commas outside braces', () => {
  expect(read(entry(1, { paths: '`src/*.{js,ts}`,\n  docs/' }))[0].paths).toEqual(['src/*.{js,ts}', 'docs/']);
});

test('dated headings with no known field are a free-form log', () => {
  expect(read('## 2026-09-01 Meeting\n\nWe talked.\n')).toMatchObject([{ style: 'free', title: 'Meeting' }]);
});

test.each([
  '2026-12',
  '2026/12',
  '12/2026',
  '2026-12-15',
  'Dec 2026',
  'Desember 2026',
  'dec. 2026',
  '15 December 2026',
  '2026\u201312',
])('%s is December 2026', (text) => expect(parseMonth(text)).toBe('2026-12'));

test.each(['2026-13', '2026-02-30', '03/04/2026', 'Q1 2027', 'soon', '2026-12 or later', '2026'])(
  '%s is no month',
  (text) => expect(parseMonth(text)).toBeNull(),
);

test('an id is cited only as a whole word', () => {
  expect([...citedKeys('ads-0010, google-ads-001, (ADS-2), _ads-003_, ads-4x, 2026-12')]).toEqual([
    'ads-10',
    'google-ads-1',
    'ads-2',
    'ads-3',
  ]);
});

test('the next id is past the highest of its prefix, in the width of the model', () => {
  const next = idDispenser(['ADS-9', 'ads-002', 'brand-040']);
  expect([next('ads-001'), next('Ads-1'), next('new-00')]).toEqual(['ads-010', 'Ads-11', 'new-01']);
});
