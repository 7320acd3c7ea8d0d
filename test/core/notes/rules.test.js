import { describe, expect, test } from 'vitest';
import { describeChange } from '../../../src/core/decisions/change.ts';
import { rulesIn } from '../../../src/core/logs/standing-rules.ts';
import { compareNotes } from '../../../src/core/notes/compare.ts';
import { decisionsOf, findingsFor } from '../../support/judge.js';
import { nygardFile } from '../../support/records.js';
import { ARCHIVE, entry, LOG, log } from '../../support/samples.js';

/** `rule:level` of what the rules of notes and standing rules find between two versions of some files. */
function found(base, changes) {
  const head = Object.fromEntries(Object.entries({ ...base, ...changes }).filter(([, text]) => text !== null));
  const [before, after] = [decisionsOf(base), decisionsOf(head)];
  const rulebook = { before: new Set(), after: new Set() };
  const notes = (files) =>
    Object.entries(files).flatMap(([path, text]) => (path.includes('notes/') ? { path, text } : []));
  const rules = (files) => rulesIn({ path: 'RULES.md', text: files['RULES.md'] ?? '' });
  return findingsFor({
    decisions: describeChange({ before, tip: before, after, rulebook }),
    notes: compareNotes(notes(base), notes(head)),
    standingRules: { before: rules(base), after: rules(head) },
  }).flatMap(({ rule, level }) => (/^(?:note|rule)-/.test(rule) ? `${rule}:${level}` : []));
}

const path = (id) => `.tinjau/notes/${id}.md`;
const note = (heading, text = 'Seen.', day = '12-20') => `\n## [2026-${day}T08:00:00Z] ${heading}\n\n${text}\n`;

describe('notes', () => {
  const TITLE = '# ads-001: Pause the spring landing page (decisions/ads.md)\n';
  const [one, two] = [
    note('note | review 2027-03', 'Leads cost *more* now.', '11-01'),
    note('watch', 'a/b#1 is closed', '11-02'),
  ];
  const old = TITLE + one + two;
  const base = { [LOG]: log(entry(1), entry(2)), [path('ads-001')]: old };
  const [EDITED, FORMAT] = [['note-edited:error'], ['note-format:error']];

  test.each([
    ['reformatted', old.replace('*more* now', '_more_\nnow').replaceAll('\n', '\r\n'), []],
    ['with a note merged in between', TITLE + one + note('note') + two, []],
    ['with a kind and an attribute of a later release', old + note('poll', '') + note('note | by me'), []],
    ['with a month changed', old.replace('2027-03', '2028-03'), EDITED],
    ['with a note taken out', TITLE + one, EDITED],
    ['with notes swapped', TITLE + two + one, EDITED],
    ['with a note in a comment', `${TITLE}${one}\n<!--${two}-->\n`, [...EDITED, ...EDITED]],
    ['removed', null, EDITED],
    ['without its first line', one + two, EDITED],
    ['with another id', old.replace('ads-001', 'ads-002'), EDITED],
    ['given to another decision', `# ads-002: Bid on our own brand name (${LOG})\n${one}${two}`, EDITED],
    ['with an unreal date', old + note('note', 'Seen.', '13-40'), FORMAT],
    ['with an unknown outcome', old + note('ended | outcome great'), FORMAT],
    ['with an empty watch', old + note('watch', ''), FORMAT],
    ['with a fence left open', old + note('note', '```'), FORMAT],
  ])('%s', (_, text, findings) => expect(found(base, { [path('ads-001')]: text })).toEqual(findings));

  test('a new file needs a note, and warns where it has no decision', () => {
    expect(found(base, { [path('ads-002')]: 'Leads came.\n' })).toEqual(FORMAT);
    expect(found(base, { [path('ads-009')]: note('note') })).toEqual(['note-format:warning']);
  });

  test('a file moves only with its decision', () => {
    expect(found(base, { [path('ads-001')]: null, [path('ADS-1')]: old })).toEqual([]);
    const bare = { ...base, [path('ads-001')]: one };
    expect(found(bare, { [path('ads-001')]: null, [path('ads-002')]: one })).toEqual(EDITED);
    const titled = (n) => `# adr-000${n}: Keep queue 1 in Postgres (doc/adr/000${n}-queue-1.md)\n${one}`;
    const [[oldPath, text]] = Object.entries(nygardFile(1));
    const renumbered = { [oldPath]: null, [oldPath.replace('0001', '0002')]: text.replace('# 1.', '# 2.') };
    const doubled = { [oldPath]: text, ...nygardFile(1, { title: 'Other' }, 'other'), [path('adr-0001')]: titled(1) };
    expect(found(doubled, { ...renumbered, [path('adr-0001')]: null, [path('adr-0002')]: titled(2) })).toEqual([]);
  });
});

describe('a standing rule', () => {
  const RULES = '# Rules\n\n- Send no ads to *seasonal* pages. (ads-001)\n- Round prices down.\n';
  const base = { [LOG]: log(entry(2)), [ARCHIVE]: log(entry(1, { status: 'done' })), 'RULES.md': RULES };
  const reversed = RULES.replace('no ads', 'all ads');
  const added = (why) => ({ [LOG]: log(entry(2), entry(3, { why })) });

  test.each([
    ['reformatted', { 'RULES.md': RULES.replace('*seasonal* ', '_seasonal_\n  ').replaceAll('- ', '* ') }, 0],
    ['beside a line that no decision made', { 'RULES.md': RULES.replace('down', 'up') }, 0],
    ['reversed', { 'RULES.md': reversed }, 1],
    ['without its id', { 'RULES.md': RULES.replace(' (ads-001)', '') }, 1],
    ['in a comment', { 'RULES.md': `<!--\n${RULES}-->\n` }, 1],
    ['gone with its rulebook', { 'RULES.md': null }, 1],
    ['reversed beside an unrelated decision', { 'RULES.md': reversed, ...added('Leads came.') }, 1],
    ['reversed by a decision that cites it', { 'RULES.md': reversed, ...added('Unlike ads-001.') }, 0],
    ["replaced by a new decision's", { 'RULES.md': reversed.replace('001', '003'), ...added('Leads came.') }, 0],
    [
      'deleted while an unrelated one arrives',
      { 'RULES.md': '- Mail on Tuesdays. (ads-003)\n', ...added('Leads came.') },
      1,
    ],
    ...['  - Not from October to March.', '\n  Only in summer.', '\n> Only in summer.', '- Kecuali saat Lebaran.'].map(
      (line) => [
        `with ${JSON.stringify(line)} below it`,
        { 'RULES.md': RULES.replace('- Round', `${line}\n\n- Round`) },
        1,
      ],
    ),
    ['with a new neighbour', { 'RULES.md': RULES.replace('- Round', '- Mail on Tuesdays.\n- Round') }, 0],
    [
      'with an exception that a decision made',
      { 'RULES.md': RULES.replace('- Round', '  - Except in March. (ads-003)\n- Round'), ...added('Leads came.') },
      0,
    ],
    ['reopened', { 'RULES.md': '', [LOG]: log(entry(1), entry(2)), [ARCHIVE]: log() }, 0],
  ])('%s', (_, head, count) => expect(found(base, head)).toEqual(Array(count).fill('rule-changed:warning')));
});
