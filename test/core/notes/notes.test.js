import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rulesIn } from '../../../src/core/logs/standing-rules.ts';
import { endReason, followUps, isFinished, isInForce } from '../../../src/core/notes/follow-ups.ts';
import { parseNotes, withNote } from '../../../src/core/notes/notes.ts';
import { freeNotesPath } from '../../../src/core/notes/owners.ts';
import { trackRecord } from '../../../src/core/notes/track-record.ts';
import { hostileText, seeded } from '../../support/arbitraries.js';
import { decisionsOf } from '../../support/judge.js';
import { bulleted, nygardFile } from '../../support/records.js';
import { ARCHIVE, entry, LOG, log } from '../../support/samples.js';

const PATH = '.tinjau/notes/ads-001.md';
const TIME = new Date('2026-11-03T04:00:00Z');
const first = (files) => decisionsOf(files).entries[0];
const written = (about, ...notes) =>
  notes.reduce((text, note) => withNote({ path: PATH, text }, about, note, TIME), '');
const notesIn = (text) => parseNotes({ path: PATH, text }).notes;

/** Each entry's follow-up by its id. `notes` are texts by file name. */
function follow(files, notes = {}, rulebook = '') {
  const { entries } = decisionsOf(files);
  const notesFiles = Object.entries(notes).map(([name, text]) =>
    parseNotes({ path: `.tinjau/notes/${name}.md`, text }),
  );
  const rules = rulesIn({ path: 'RULES.md', text: rulebook });
  const of = followUps({ entries, notesFiles, rules, defaultReview: () => null });
  return Object.fromEntries(entries.map((one) => [one.id, of(one)]));
}
const headed = (...headings) => headings.map((heading) => `## [2026-11-03T04:00:00Z] ${heading}\n`).join('\n');

describe('a notes file', () => {
  const ads = first(log(entry(1)));
  const REVIEWED = { kind: 'note', text: 'The form is mended.', review: '2027-03', answers: ['2026-09', '2026-10'] };
  const sample = written(ads, REVIEWED, { kind: 'ended', outcome: 'missed' });

  test('says whose it is, then has a heading for each note', () => {
    expect(sample).toBe(
      [
        '# ads-001: Pause the spring landing page (decisions/ads.md)',
        '## [2026-11-03T04:00:00Z] note | review 2027-03 | answers 2026-09, 2026-10',
        'The form is mended.',
        '## [2026-11-03T04:00:00Z] ended | outcome missed\n',
      ].join('\n\n'),
    );
  });

  test.each([
    ['as written', sample],
    ['with a byte order mark and CRLF', `\uFEFF${sample.replaceAll('\n', '\r\n')}`],
    ['with no blank lines', sample.replaceAll('\n\n', '\n').trimEnd()],
    ['with escapes', sample.replace(/[[|]/g, '\\$&')],
    [
      'as typed by hand',
      sample.replace('note | review 2027-03', 'Note|Review: March 2027').replace('missed', 'Meleset'),
    ],
    [
      'with what a later release may add',
      `${sample.replace('ended |', 'ended | by me |')}\n${headed('poll | review 2030-01')}`,
    ],
  ])('reads the same %s', (_, text) => {
    expect(parseNotes({ path: PATH, text })).toMatchObject({
      owner: { id: 'ads-001', title: ads.title, path: LOG },
      notes: [REVIEWED, { kind: 'ended', outcome: 'missed', review: null, unreadable: [] }],
    });
  });

  test('gives any text back exactly, and no text or title passes for a note', () => {
    const property = fc.property(hostileText, hostileText, (title, text) => {
      fc.pre(text.trim() !== '');
      const file = written({ ...ads, title }, { kind: 'note', text }, { kind: 'unwatch' });
      expect(notesIn(file).map((note) => [note.kind, note.text])).toEqual([
        ['note', text],
        ['unwatch', ''],
      ]);
      expect(parseNotes({ path: PATH, text: file }).owner).toMatchObject({ id: 'ads-001', path: LOG });
    });
    fc.assert(property, seeded(200));
  });

  test('takes no note that an open fence would hide', () => {
    expect(() => withNote({ path: PATH, text: `${sample}\n\`\`\`\n` }, ads, REVIEWED, TIME)).toThrow(/left open/);
  });
});

describe('notes follow their decision', () => {
  const noteOn = (files, id) =>
    written(
      decisionsOf(files).entries.find((one) => one.id === id),
      { kind: 'note', text: 'Seen.' },
    );
  const whoHas = (files, notes) =>
    Object.entries(follow(files, notes)).flatMap(([id, f]) => (f.notes.length ? id : []));
  const day = (slug) => ({ [`docs/adr/20260901-${slug}.md`]: bulleted('accepted', `Use ${slug}`) });
  const billing = nygardFile(1, { title: 'Bill monthly' }, 'bill', 'docs/adr/billing');

  test.each([
    ['into the archive', { [LOG]: log(entry(1)) }, 'ads-001', { [ARCHIVE]: log(entry(1, { id: 'ADS-1' })) }, ['ADS-1']],
    [
      'when another record joins its day',
      day('redis'),
      'adr-20260901',
      { ...day('kafka'), ...day('redis') },
      ['adr-20260901-2'],
    ],
    [
      'when another folder takes its number',
      billing,
      'adr-0001',
      { ...nygardFile(1, {}, 'q', 'docs/adr'), ...billing },
      ['billing-adr-0001'],
    ],
    ['to another folder', nygardFile(1), 'adr-0001', nygardFile(1, {}, 'queue-1', 'docs/adr'), ['adr-0001']],
    [
      'to another number',
      nygardFile(1),
      'adr-0001',
      { ...nygardFile(1, { title: 'Other' }, 'other'), ...nygardFile(2, { title: 'Keep queue 1 in Postgres' }) },
      ['adr-0002'],
    ],
    [
      'to another name and title',
      nygardFile(1),
      'adr-0001',
      nygardFile(1, { title: 'Queue in SQL' }, 'sql'),
      ['adr-0001'],
    ],
    ['and not the heir of its id', day('redis'), 'adr-20260901', day('kafka'), []],
  ])('%s', (_, before, id, after, owners) => expect(whoHas(after, { [id]: noteOn(before, id) })).toEqual(owners));

  test('by the name of a file that has no first line', () => {
    expect(whoHas(log(entry(1), entry(2)), { 'ADS-2': headed('note') })).toEqual(['ads-002']);
  });

  test("and never go into another's file", () => {
    expect(freeNotesPath('adr-20260901', ['.tinjau/notes/ADR-20260901.md'])).toBe('.tinjau/notes/adr-20260901.2.md');
  });
});

describe('what has become of a decision', () => {
  const ended = (n, status, fields) => entry(n, { status, ...fields });

  test('the last review month and outcome count', () => {
    const notes = headed('note | review 2027-06 | outcome met', 'note | review 2027-01 | outcome mixed', 'note');
    expect(follow(log(entry(1)), { 'ads-001': notes })['ads-001']).toMatchObject({
      nextReview: '2027-01',
      outcome: 'mixed',
    });
  });

  test.each([
    ['active', []],
    ['cancelled', ['note | reopened']],
  ])('an ending that was taken back says nothing of an entry that is %s', (status, later) => {
    const notes = headed('ended | outcome met\nBy mistake.', ...later);
    const followUp = follow(log(ended(1, status)), { 'ads-001': notes })['ads-001'];
    expect([followUp.outcome, endReason(followUp)]).toEqual([null, null]);
  });

  const files = {
    [LOG]: log(
      entry(5, { date: '2026-12-01', why: 'Leads came. Dilanjutkan dari\n  ads-001 pada 2026-12-01: masih.' }),
      entry(6, { why: 'Replaces ads-002.' }),
    ),
    [ARCHIVE]: log(
      ended(1, 'superseded by ads-005'),
      ended(2, 'superseded by ads-006'),
      ended(3, 'done'),
      ended(4, 'cancelled'),
    ),
  };
  const all = follow(
    files,
    {
      'ads-002': headed('note | outcome missed\nLeads cost 77.', 'note\nLater.'),
      'ads-006': headed('note | outcome met'),
    },
    '# Rules\n\n- Unlike ads-004, bid\n  low. (ads-003)\n',
  );
  const where = (holds) => Object.keys(all).filter((id) => holds(all[id]));

  test('a keep and a standing rule go on', () => {
    expect(where(isFinished)).toEqual(['ads-002', 'ads-004']);
    expect(where(isInForce)).toEqual(['ads-005', 'ads-006', 'ads-003']);
    expect([all['ads-001'].keptAs.id, all['ads-005'].keptFrom.id, all['ads-006'].keptFrom]).toEqual([
      'ads-005',
      'ads-001',
      null,
    ]);
    expect(all['ads-003']).toMatchObject({
      nextReview: null,
      rule: { text: 'Unlike ads-004, bid low.', line: 3, endLine: 4 },
    });
  });

  test('the track record counts what has ended, under its log', () => {
    const tally = { met: 0, missed: 1, mixed: 0, unjudged: 2 };
    expect(trackRecord(Object.values(all))).toMatchObject({
      logs: [{ path: LOG, ...tally }],
      kinds: [{ kind: 'decision', ...tally }],
      misses: [{ entry: { id: 'ads-002' }, reason: 'Leads cost 77.' }],
    });
  });
});

test('a rulebook has rules in items, paragraphs and rows, and none in code or comments', () => {
  const text =
    '1. One. (ads-1, ads-2)\n\nAs ads-3 says (mostly).\n\n| Four | ads-4 |\n| Five | ads-5 |\n\n```\nads-6\n```\n<!-- ads-7 -->\n';
  expect(rulesIn({ path: 'RULES.md', text }).map(({ keys }) => keys.join())).toEqual([
    'ads-1,ads-2',
    'ads-3',
    'ads-4',
    'ads-5',
  ]);
});
