import { describe, expect, test } from 'vitest';
import { english, sayIn } from '../../../src/core/messages/say.ts';
import { profilesOf } from '../../../src/core/ties/profile.ts';
import { related } from '../../../src/core/ties/rank.ts';
import { pastChanges } from '../../../src/core/ties/ties.ts';
import { entry, log, LOG } from '../../support/samples.js';
import { record, RECORDS } from '../../support/ties.js';
import { entriesOf, touched } from './support.js';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const commit = (message, ...files) => ({ sha: 'abc1234ffff', message, files });
const numbered = (...records) => Object.fromEntries(records.map((text, n) => [`docs/adr/00${n + 10}-r.md`, text]));

function shown(files, { logs = RECORDS, history = [], own = [], say = english } = {}) {
  const profiles = profilesOf(entriesOf(logs));
  const change = { paths: files.map(({ path }) => path), files, commits: own };
  return related({ profiles, past: pastChanges(profiles, history) }, change).map(
    ({ decision, because }) => `${profiles[decision].id}: ${say(because)}`,
  );
}
const ids = (...args) => shown(...args).map((line) => line.split(':')[0]);

test.each([
  [touched('src/queue/worker.js'), {}, 'adr-0001: It names src/queue, which holds src/queue/worker.js.'],
  [touched('src/a.js', '-a', '+b', ' // ADR-2'), {}, 'adr-0002: src/a.js:2 cites it.'],
  [touched('src/a.js', '-// ADR-2'), {}, 'adr-0002: src/a.js cites it.'],
  [touched('src/a.js', ' // ADR-3', '+b'), {}, 'adr-0004: src/a.js:1 cites adr-0003, which it replaced.'],
  [touched('src/redis-cache.js'), {}, 'adr-0004: src/redis-cache.js has the words of its title.'],
  [touched('a.js'), { own: [commit('Follow ADR-4')] }, 'adr-0004: Commit abc1234 cites it.'],
  [
    touched('a.js'),
    { history: [commit('Round\n\nSee ADR 2.', 'a.js')] },
    'adr-0002: a.js changed in commit abc1234, which cites it.',
  ],
  [
    touched('a.js'),
    { history: [commit('Add', 'a.js', 'docs/adr/0004-cache-in-redis.md')] },
    'adr-0004: a.js changed together with it, in commit abc1234.',
  ],
  [
    touched('pages/a.html'),
    { logs: { [LOG]: log(entry(1, { paths: 'pages/' })) } },
    'ads-001: Its paths cover pages/a.html.',
  ],
])('a tie comes with its reason (%#)', (file, repository, line) => expect(shown([file], repository)).toEqual([line]));

test('the reason is in the language of the reader', async () =>
  expect(shown([touched('a.js', '+// ADR-2')], { say: await sayIn('id') })).toEqual(['adr-0002: Disebut di a.js:1.']));

test.each([
  ['shared words alone', touched('src/a.js', '+storeMoneyAsCents()'), {}],
  ['a path that only an ended decision names', touched('src/cache.js'), {}],
  ['a new layout', touched('src/queue/a.js', '-f(a,b)', '+f(', '+  a, b)'), {}],
  ['a typo in prose', touched('README.md', ' See ADR-2.', '-It is teh best.', '+It is the best.'), {}],
  ['a folder that holds everything', touched('src/a.js'), { logs: numbered(record('One', 'All in `src/`.')) }],
  ['a name that any folder has', touched('a/index.js'), { logs: numbered(record('One', 'In index.js.')) }],
  ['a manifest', touched('web/package.json'), { logs: numbered(record('One', 'In web/package.json.')) }],
  ['a release', touched('src/queue/about.py', '-__version__ = "1.2.0"', '+__version__ = "1.3.0"'), {}],
  ['a routine update', touched('src/queue/Dockerfile', '-FROM node:22.1.0', '+FROM node:22.3.1'), {}],
  ['a new pin', touched('src/queue/a.yml', `-uses: a@${'1'.repeat(40)}`, `+uses: a@${'f'.repeat(40)}`), {}],
  ['a proposal', touched('a/b.js', '+ADR-10'), { logs: numbered(record('One', 'In a/b.js.', 'Proposed')) }],
  ['a sweeping commit', touched('a.js'), { history: [commit('ADR-2', 'a.js', ...times(60, String))] }],
])('nothing is shown for %s', (_, file, repository) => expect(shown([file], repository)).toEqual([]));

test.each([
  ['a major upgrade', '-FROM node:22.1.0', '+FROM node:24.1.0'],
  ['a new address', '-host: 10.0.0.1', '+host: 10.0.0.2'],
  ['a new figure', '-timeout: 1.5', '+timeout: 1.9'],
])('%s is no routine update', (_, ...lines) => expect(ids([touched('src/queue/a', ...lines)])).toEqual(['adr-0001']));

test('a file that is named beats its folder', () => {
  const logs = numbered(record('One', 'In app/jobs/mail/send.js.'), record('Two', 'In app/jobs/mail/.'));
  expect(ids([touched('app/jobs/mail/send.js')], { logs })).toEqual(['adr-0010', 'adr-0011']);
});

test('a citation beside the changed lines beats a distant one', () => {
  const lines = [' // ADR-2', ...times(300, () => ' '), ' // ADR-1', '+x'];
  expect(ids([touched('a.js', ...lines)])).toEqual(['adr-0001', 'adr-0002']);
  expect(ids([touched('a.js', ...lines.toReversed().map((line) => line.replace('1', '4')))])).toEqual([
    'adr-0004',
    'adr-0002',
  ]);
});

test('a file that every decision names says less than one that a single decision does', () => {
  const logs = numbered(record('One', 'In app/own.js.'), ...times(9, () => record('Other', 'In app/hub.js.')));
  expect(ids([touched('app/hub.js'), touched('app/own.js')], { logs })).toEqual(['adr-0010']);
});

test('of two that are tied alike, the one that a commit cited more lately comes first', () => {
  const logs = numbered(...times(2, () => record('One', 'In a/b.js.')));
  const history = [commit('Follow ADR-10', 'c.js'), commit('Follow ADR-11', 'd.js')];
  expect(ids([touched('a/b.js')], { logs, history })).toEqual(['adr-0010', 'adr-0011']);
  expect(ids([touched('a/b.js')], { logs, history: history.toReversed() })).toEqual(['adr-0011', 'adr-0010']);
});

describe('where many decisions name a file', () => {
  const subjects = {
    'Retry mail': 'A bounce is tried again after a growing delay.',
    'Sign invoices': 'The tax office checks a certificate, whose key we rotate yearly in the vault.',
    'Log less': 'Debug lines cost storage.',
    'Batch rows': 'An import writes a thousand at once.',
    ...Object.fromEntries(times(8, (n) => [`Way ${n}`, 'We go there.'])),
  };
  const logs = numbered(...Object.entries(subjects).map(([title, text]) => record(title, `In a/b.js. ${text}`)));
  const saying = (message, ...lines) => ids([touched('a/b.js', ...lines)], { logs, own: [commit(message)] });

  test('none is picked by chance', () => expect(saying('Tidy up', '+x')).toEqual([]));

  test('the changed lines choose, by the title or by a phrase of the text', () => {
    expect(saying('Tidy up', '+signInvoice()')).toEqual(['adr-0011']);
    expect(saying('Tidy up', '+if (TAX_OFFICE.checks) rotateYearly()', '+taxOfficeChecks += 1')).toEqual(['adr-0011']);
  });

  test('words of the text that stand apart choose nothing', () =>
    expect(saying('Tidy up', '+if (yearly) office(rotate, checks, tax)')).toEqual([]));

  test('a message chooses as the lines do', () =>
    expect(saying('Sign invoices with the new certificate', '+key = load()')).toEqual(['adr-0011']));

  test('a message about something else takes nothing away', () => {
    const other = 'Rename the helpers\n\nTheir old names confused newcomers, and clashed with the standard library.';
    expect(saying(other, '+signInvoice()')).toEqual(['adr-0011']);
  });

  test('what a commit cites comes first, whatever its words are', () =>
    expect(saying('Sign invoices\n\nSee ADR-13.', '+signInvoice()')).toEqual(['adr-0013', 'adr-0011']));

  test('a citation on a changed line stands, whatever the message says', () =>
    expect(saying('Rename the helpers, whose old names confused newcomers and clashed badly', '+ADR-12')).toEqual([
      'adr-0012',
    ]));
});

test('three are shown at most, of a few that name one file or of many that each file cites', () => {
  expect(ids([touched('a/b.js')], { logs: numbered(...times(5, () => record('One', 'In a/b.js.'))) })).toHaveLength(3);
  const files = times(5, (n) => touched(`f${n}.js`, ` // ADR-1${n}`, '+x'));
  expect(ids(files, { logs: numbered(...times(30, () => record('One'))) })).toHaveLength(3);
});

test('a small edit to a named file is not lost in a large change', () => {
  const large = touched('other.js', ...times(2000, (n) => `+let v${n};`));
  expect(ids([touched('a/b.js'), large], { logs: numbered(record('One', 'In a/b.js.')) })).toEqual(['adr-0010']);
});

test('every decision that declares a changed path is given', () => {
  const logs = { [LOG]: log(...times(5, (n) => entry(n + 1, { paths: 'pages/' }))) };
  expect(ids([touched('pages/a.html')], { logs })).toHaveLength(5);
});
