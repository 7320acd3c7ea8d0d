import { describe, expect, test } from 'vitest';
import { english } from '../../../src/core/messages/say.ts';
import { compile } from '../../../src/core/conditions/compile.ts';
import { saidBack, watchSummary } from '../../../src/render/watches.ts';
import { lines, note, verdictOn } from '../../support/watches.js';

const RATE = '"Rate" of "Brand" in `data/*.csv`';
const LOW = `${RATE} is below 10%`;
const month = (name, ...rows) => ({ [`data/2026-${name}.csv`]: lines('Name,Clicks,Rate', ...rows) });
const rates = (byMonth) =>
  Object.assign(
    {},
    ...Object.entries(byMonth).map(([name, rate]) => month(name, `Brand,120,${rate}`, 'Total,900,12%')),
  );

test.each([
  [
    'and "Clicks" is at least 500',
    '9%',
    'Not met. Newest: 9% for November 2026 (but "Clicks" of "Brand" in data/*.csv is 120).',
  ],
  ['or "Clicks" is below 500', '14%', 'Met: 14% for November 2026 (but "Clicks" of "Brand" in data/*.csv is 120).'],
  ['and "Clicks" is at least 30', '9%', 'Met: 9% for November 2026.'],
])('names the test that decided: %s', async (second, rate, summary) => {
  expect(english(watchSummary(await verdictOn(`${LOW} ${second}`, rates({ 11: rate }), { date: '2026-11-01' })))).toBe(
    summary,
  );
});

test.each([
  ['two in a row', { 10: '9%', 11: '8%' }, 'met', 2],
  ['a recovery does not undo it', { '09': '9%', 10: '8%', 11: '14%' }, 'met', 2],
  ['one of two', { 10: '14%', 11: '8%' }, 'not-met', 1],
  ['a gap', { '09': '9%', 11: '8%' }, 'not-met', 1],
  ['a blank between', { '09': '9%', 10: '--', 11: '8%' }, 'unknown', 1],
  ['a blank at the end', { 10: '9%', 11: '--' }, 'unknown', 0],
  ['a month before the entry', { '08': '9%', '09': '8%', 10: '14%', 11: '14%' }, 'not-met', 0],
  ['a month that is not over', { 11: '9%', 12: '8%' }, 'not-met', 1],
  ['stale figures', { '09': '9%' }, 'unknown', 1],
  ['bounds', { 10: '< 10%', 11: '< 5%' }, 'met', 2],
  ['a bound that decides nothing', { 11: '< 20%' }, 'unknown', 0],
  ['no percent sign', { 10: '0.09', 11: '0.08' }, 'unknown', 0],
])('%s', async (_, byMonth, state, streak) => {
  expect(await verdictOn(`${LOW} for 2 periods`, rates(byMonth))).toMatchObject({ state, streak });
});

test.each([
  ['is above 8%', 'not-met'],
  ['is below 8%', 'not-met'],
  ['is at least 8%', 'met'],
  ['is at most 8%', 'met'],
  ['is below "Total"', 'met'],
  ['is below 0.5 times "Total"', 'not-met'],
  ['> 1% and "None" > 1', 'unknown'],
  ['> 9% and "None" > 1', 'not-met'],
  ['> 1% or "None" > 1', 'met'],
  ['> 9% or "None" > 1', 'unknown'],
  ['> 1% for 1 weeks', 'unknown'],
  ['> 1% from 2026-11-16', 'met'],
  ['> 1% from 2026-11-17', 'not-met'],
])('8%% %s is %s', async (rest, state) =>
  expect((await verdictOn(`${RATE} ${rest}`, rates({ 11: '8%' }))).state).toBe(state),
);

describe('several files', () => {
  const byMonth = (range, ...rows) => lines(range, 'Month,Name,Rate', ...rows);

  test('a newest export that lacks the row or the column is unknown', async () => {
    for (const newest of [month(11, 'Other,1,50%'), { 'data/2026-11.csv': 'Name,Share\nBrand,50%\n' }]) {
      const { state, why } = await verdictOn(LOW, { ...rates({ 10: '14%' }), ...newest });
      expect([state, why]).toEqual(['unknown', expect.stringContaining('data/2026-11.csv has no')]);
    }
  });

  test("so is a dated table's newest period without the row", async () => {
    const files = { 'data/a.csv': byMonth('Report', '2026-10,Brand,14%', '2026-11,Other,3%') };
    expect(await verdictOn(LOW, files)).toMatchObject({
      state: 'unknown',
      figures: { '2026-10': 14, '2026-11': null },
    });
  });

  test('the file that reaches later wins, but not with a part of the period', async () => {
    const files = {
      'data/z.csv': byMonth('2026-09-01 - 2026-10-31', '2026-09,Brand,20%', '2026-10,Brand,3%'),
      'data/a.csv': byMonth(
        '2026-09-25 - 2026-12-03',
        '2026-09,Brand,1%',
        '2026-10,Brand,13%',
        '2026-11,Brand,15%',
        '2026-12,Brand,1%',
      ),
    };
    expect((await verdictOn(LOW, files, { today: '2027-01-05' })).figures).toEqual({
      '2026-09': 20,
      '2026-10': 13,
      '2026-11': 15,
    });
  });

  test('two exports of one month that differ are unknown', async () => {
    expect((await verdictOn(LOW, rates({ 11: '8%', '11 copy': '14%' }))).reason.id).toBe('export.disagree.files');
  });

  test('an overlap breaks a run', async () => {
    const files = rates({ '10-01_2026-10-31': '8%', '10-25_2026-11-24': '8%' });
    expect(await verdictOn(`${LOW} for 2 periods`, files)).toMatchObject({ state: 'unknown', streak: 1 });
  });

  test('a file that cannot be read or dated leaves it unknown, unless the others meet it', async () => {
    for (const other of ['"open', 'Name,Rate\nBrand,1%\n']) {
      expect((await verdictOn(LOW, { ...rates({ 11: '14%' }), 'data/new.csv': other })).state).toBe('unknown');
      expect((await verdictOn(LOW, { ...rates({ 11: '8%' }), 'data/new.csv': other })).state).toBe('met');
    }
  });
});

describe('a review', () => {
  const review = (date, answers) => note(date, { review: '2027-06', answers });

  test('answers the periods that met it, and only later ones raise it again', async () => {
    const watch = `${LOW} for 2 months`;
    const { answers } = await verdictOn(watch, rates({ '09': '9%', 10: '8%' }));
    expect(answers).toEqual(['2026-09', '2026-10']);
    const files = rates({ '09': '9%', 10: '8%', 11: '7%', 12: '6%' });
    const notes = [review('2026-11-03', answers)];
    expect(english(watchSummary(await verdictOn(watch, rates({ '09': '9%', 10: '8%' }), { notes })))).toContain(
      'answered',
    );
    expect(await verdictOn(watch, files, { notes })).toMatchObject({
      state: 'not-met',
      streak: 1,
      uncounted: 'running',
    });
    expect(await verdictOn(watch, files, { notes, today: '2027-01-01' })).toMatchObject({ state: 'met', streak: 2 });
  });

  test('answers an undated figure until it changes', async () => {
    const judge = (pct, notes) => verdictOn('"pct" in `a.json` is below 80', { 'a.json': `{"pct":${pct}}` }, { notes });
    const notes = [review('2026-11-03', (await judge(78.125)).answers)];
    expect([(await judge(78.125, notes)).state, (await judge(77, notes)).state]).toEqual(['not-met', 'met']);
  });

  test('does not answer a different watch that is set later', async () => {
    const notes = (text) => [review('2026-12-03', ['2026-11']), note('2026-12-04', { kind: 'watch', text })];
    const states = [LOW, `${RATE} is below 9%`].map(
      async (text) => (await verdictOn(LOW, rates({ 11: '8%' }), { notes: notes(text) })).state,
    );
    expect(await Promise.all(states)).toEqual(['not-met', 'met']);
  });

  const lookUp = async ({ number }) =>
    number === 0
      ? { happened: false }
      : { happened: true, time: `2026-${number}-15T00:00:00Z`, url: '', text: { id: 'watch.notMet' } };
  test.each([
    ['a/b#10 is closed', 'not-met'],
    ['a/b#11 is closed', 'met'],
    ['a/b#10 is closed and a/b#11 is closed', 'met'],
    ['a/b#10 is closed or a/b#0 is closed', 'not-met'],
    [`a/b#10 is closed or ${LOW}`, 'not-met'],
    [`a/b#11 is closed or ${LOW} from 2026-12-01`, 'met'],
  ])('of 1 November leaves %s %s', async (watch, state) => {
    expect((await verdictOn(watch, rates({ 11: '14%' }), { notes: [review('2026-11-01', [])], lookUp })).state).toBe(
      state,
    );
  });
});

test('the latest watch note replaces the cancel condition, and one that does not parse is unknown', async () => {
  const judge = (...notes) => verdictOn('When it feels slow.', rates({ 11: '8%' }), { notes });
  const watch = (text) => note('2026-12-01', { kind: 'watch', text });
  expect(await judge()).toBeNull();
  expect((await judge(watch(LOW))).state).toBe('met');
  expect(await judge(watch(LOW), note('2026-12-02', { kind: 'unwatch' }))).toBeNull();
  expect((await judge(watch('Soon.'))).state).toBe('unknown');
});

test('a verdict is summed up, and a new watch is said back', async () => {
  const text = `${LOW} for 2 months`;
  const verdict = await verdictOn(text, rates({ 11: '8.5%' }));
  expect(english(watchSummary(verdict))).toBe(
    'Not met: 1 of 2. Newest: 8.5% for November 2026. There are no figures for 1 September – 31 October 2026.',
  );
  const { summary, warnings } = saidBack(compile(text).condition, verdict);
  expect(summary.map((line) => english(line))).toEqual([
    'Tinjau will tell you when "Rate" of "Brand" in data/*.csv is below 10%, in each of 2 months in a row.',
    'The newest figure is 8.5% for November 2026.',
    '"Rate" of "Brand" in data/*.csv: 8.5% for November 2026, from the row "Brand" (data/2026-11.csv:2).',
  ]);
  expect(warnings).toEqual([{ id: 'watch.loneRate' }]);
});
