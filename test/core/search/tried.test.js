import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import picocolors from 'picocolors';
import { describe, expect, test } from 'vitest';
import { english } from '../../../src/core/messages/say.ts';
import { followUps } from '../../../src/core/notes/follow-ups.ts';
import { parseNotes } from '../../../src/core/notes/notes.ts';
import { whatWasTried } from '../../../src/core/recall/tried.ts';
import { parseWorklog } from '../../../src/core/worklog/parse.ts';
import { describeTask } from '../../../src/core/worklog/tasks.ts';
import { renderTried, triedJson } from '../../../src/render/tried.ts';
import { decisionsOf } from '../../support/judge.js';
import { entry, LOG, log, step, WORKLOG } from '../../support/samples.js';

function ask(texts, logText, { notes = {}, memories = [], tasks = [] } = {}) {
  const { entries } = decisionsOf(logText);
  const notesFiles = Object.entries(notes).map(([id, text]) => parseNotes({ path: `.tinjau/notes/${id}.md`, text }));
  const of = followUps({ entries, notesFiles, rules: [], defaultMonths: null });
  return whatWasTried(texts, { followUps: entries.map(of), memories, tasks, scope: { logs: [], chosen: [] } });
}
const found = (text, logText) => ask([text], logText)[0].matches.map(({ entry, likely }) => [entry.id, likely]);
const usual = log(
  ...[1, 2, 3, 4, 5].map((n) => entry(n, { why: n === 4 ? 'Monday mail went unopened.' : 'It paid.' })),
);

test('on the labelled proposals, it finds 31 of 32 repeats, marks 24 likely, and misfires on none of 32 new ones', () => {
  const rows = readFileSync(join(import.meta.dirname, 'proposals.tsv'), 'utf8')
    .split('\n')
    .filter((line) => /^\w/.test(line))
    .map((line) => line.split('\t'));
  const judged = [...new Set(rows.map(([name]) => name))].flatMap((name) => {
    const own = rows.filter((row) => row[0] === name);
    const entries = own
      .filter(([, kind]) => kind === 'entry')
      .map(([, , id, title, why]) => entry(1, { id, title, why }));
    const asked = own.filter(([, kind]) => kind !== 'entry');
    const answers = ask(
      asked.map(([, , , text]) => text),
      log(...entries),
    );
    return asked.map(([, kind, id], n) => ({ kind, id, matches: answers[n].matches }));
  });
  const count = (wanted, holds) =>
    judged.filter(({ kind, id, matches }) => kind === wanted && matches.some((match) => holds(match, id))).length;
  expect({
    asked: judged.length,
    found: count('repeat', ({ entry }, id) => entry.id === id),
    likely: count('repeat', ({ entry, likely }, id) => entry.id === id && likely),
    misfires: count('new', ({ likely }) => likely),
  }).toEqual({ asked: 64, found: 31, likely: 24, misfires: 0 });
});

test.each([
  ['Suspend the landing pages for spring', [['ads-001', true]]],
  [
    'Nobody buys in this season. I suggest that we pause the spring landing page until the new photos are in.',
    [['ads-001', true]],
  ],
  ['Too many go unopened on Monday', [['ads-004', false]]],
  ['Pause the podcast', []],
  ['Hire an accountant', []],
  ['?!', []],
])('%j finds %j', (text, wanted) => expect(found(text, usual)).toEqual(wanted));

test.each([
  ['Naikkan anggaran kampanye sepatu', 'Tambah budget campaign sepatu', true],
  ['Naikkan anggaran kampanye sepatu', 'Turunkan anggaran kampanye sepatu', false],
  ['Hentikan iklan payung di ponsel', 'Jangan tayangkan iklan payung di HP', true],
  ['Add a map to the contact page', 'Put a map on the contact page', true],
  ['Add a map to the contact page', 'Add opening hours to the contact page', false],
  ['Disable the summer banner', 'Turn off the summer banner', true],
  ['Disable the summer banner', 'Turn on the summer banner', false],
])('after %j, %j is found, and is likely: %s', (title, proposal, likely) =>
  expect(found(proposal, log(entry(1, { title })))).toEqual([['ads-001', likely]]),
);

test('there are three matches at most, the latest of equals first', () => {
  const same = log(...[1, 2, 3, 4].map((n) => entry(n, { title: 'Bid on our own brand name' })));
  expect(found('Bid on the brand name', same).map(([id]) => id)).toEqual(['ads-004', 'ads-003', 'ads-002']);
});

describe('the answer', () => {
  const history = log(
    entry(1, { status: 'cancelled' }),
    entry(3, { status: 'superseded by ads-004' }),
    entry(4, { title: 'Halve the bids for large screens', why: 'They do buy, at weekends.' }),
  );
  const notes = {
    'ads-001': `# ads-001: Pause the spring landing page (${LOG})\n\n## [2026-11-03T04:00:00Z] ended | outcome missed\n\nLeads fell by half.\n`,
  };
  const fact = (key, category) => ({
    key,
    category,
    tags: ['ads'],
    content: 'Tablet ads cannot be stopped per ad group.',
  });
  const failure = step(2, 'error', 'The API refused to stop tablet ads.');
  const tasks = [describeTask(WORKLOG, parseWorklog(step(1, 'start', 'Cut waste.') + failure + failure))];
  const proposals = ask(['Pause spring landing pages', 'Stop tablet ads', 'Hire an accountant'], history, {
    notes,
    memories: [fact('per-campaign', 'mistake'), fact('known', 'context')],
    tasks,
  });

  test('says how each decision ended and why, and lists mistakes and failures apart', () => {
    const [pause, tablets, other] = triedJson(proposals).proposals;
    expect(pause).toMatchObject({
      matches: [{ id: 'ads-001', likely: true, status: 'cancelled', outcome: 'missed', reason: 'Leads fell by half.' }],
      lessons: [],
    });
    expect(tablets.matches).toMatchObject([{ id: 'ads-003', successor: { id: 'ads-004' } }]);
    expect(tablets.lessons.map(({ kind, name }) => `${kind} ${name}`).sort()).toEqual([
      'error import-7',
      'mistake per-campaign',
    ]);
    expect(other).toEqual({ text: 'Hire an accountant', matches: [], tasks: [], lessons: [] });
  });

  test('words a likely match as one to read first', () =>
    expect(renderTried(proposals, english, picocolors.createColors(false))).toMatch(
      /Read this first:\n +ads-001 .*cancelled[^]*Leads fell[^]*followed by ads-004 .*weekends[^]*Mistakes and failed[^]*accountant\n +No earlier decision/,
    ));
});
