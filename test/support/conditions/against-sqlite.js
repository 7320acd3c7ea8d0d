import initSqlJs from 'sql.js';
import { expect } from 'vitest';
import { english } from '../../../src/core/messages/say.ts';
import { verdictsOn } from '../watches.js';
import { CALENDAR, dice, randomExports, TODAY } from './exports.js';
import { randomCondition } from './generate.js';

const keyOf = (unit, start, end) => ({ day: start, month: start.slice(0, 7) })[unit] ?? `${start}/${end}`;

function databaseOf({ Database }, { rows, covered }) {
  const database = new Database();
  database.run(`CREATE TABLE cells (report, start, end, name, Cost, Clicks, Rate, Orders);
    CREATE INDEX by_day ON cells (report, start);
    CREATE TABLE covered (report, start, end);
    CREATE TABLE calendar (unit, key, start, end, middle);`);
  const insert = (table, values) =>
    database.run(`INSERT INTO ${table} VALUES (${values.map(() => '?').join()})`, values);
  for (const { report, start, end, name, Cost, Clicks, Rate, Orders } of rows)
    insert(
      'cells',
      [report, start, end, name, Cost, Clicks, Rate, Orders].map((value) => value ?? null),
    );
  for (const days of covered) insert('covered', days);
  for (const [unit, periods] of Object.entries(CALENDAR))
    for (const [start, end] of periods) insert('calendar', [unit, keyOf(unit, start, end), start, end, null]);
  // The last day from which half of the period is still to come.
  database.run(
    `UPDATE calendar SET middle = date(start, '+' || CAST((julianday(end) - julianday(start) + 1) / 2 AS INT) || ' days')`,
  );
  return database;
}

function agree(verdict, steps, { text, since, hasValue }) {
  const about = `${text} (from ${since}): ${verdict?.reason ? english(verdict.reason) : verdict?.state}`;
  expect(verdict?.meaning, about).toBeTruthy();
  const readings = new Map(verdict.readings.map((reading) => [reading.period, reading]));
  expect(
    [...readings.keys()].filter((period) => !steps.some(([key]) => key === period)),
    about,
  ).toEqual([]);
  for (const [key, holds, value, alone] of steps) {
    const reading = readings.get(key);
    // With no export for a period, only a day that has passed can say anything of it.
    if (!reading) expect(holds, `${key} of ${about}`).toBe(alone);
    else expect(reading.holds, `${key} of ${about}`).toBe(holds === null ? null : holds === 1);
    if (!reading || !hasValue || (value === null && reading.tests[0].holds === null)) continue;
    if (Number.isFinite(value))
      expect((reading.value ?? NaN) / (value || 1), `${key} of ${about}`).toBeCloseTo(value ? 1 : 0, 7);
    else expect(reading.value, `${key} of ${about}`).toBeNull();
  }
  const isMet = steps.some(([, , , alone, meets]) => alone === 1 || meets === 1);
  if (steps.length > 0) expect(verdict.state === 'met', about).toBe(isMet);
  if (!isMet && verdict.readings.at(-1)?.holds === null) expect(verdict.state, about).toBe('unknown');
}

/** Judges generated conditions over generated exports, with Tinjau and with SQLite. It gives how often each state and feature came up. */
export async function compareWithSqlite({ seed, sets, each }) {
  const sqlite = await initSqlJs({ useOldExtensionFunctions: false });
  const seen = {};
  for (let set = 0; set < sets; set += 1) {
    const chance = dice(seed + set);
    const exports = randomExports(chance);
    const conditions = Array.from({ length: each }, () => randomCondition(chance));
    const verdicts = await verdictsOn(
      conditions.map(({ text, since }) => ({ cancelIf: text, date: since })),
      exports.files,
      { today: TODAY },
    );
    const database = databaseOf(sqlite, exports);
    conditions.forEach((condition, n) => {
      agree(verdicts[n], database.exec(condition.sql)[0]?.values ?? [], condition);
      for (const name of [verdicts[n].state, ...condition.features]) seen[name] = (seen[name] ?? 0) + 1;
    });
    database.close();
  }
  return seen;
}
