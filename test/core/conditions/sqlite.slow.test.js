import { expect, test } from 'vitest';
import { seeded } from '../../support/arbitraries.js';
import { compareWithSqlite } from '../../support/conditions/against-sqlite.js';

const COVERED =
  `met,not-met,unknown,day,week,month,quarter,plain,total,avg,median,max,min,count,name,containing,any row,leans,
  over,so far,+,-,*,/,parentheses,share of,times,>,<,>=,<=,=,percent,thousands,bare row,bare column,change from period,
  change from unit,change from year,change from start,AND,OR,groups,after,run,some of,from,by,on,except`.split(/,\s*/);

test('10,000 generated conditions come out as in SQLite', { timeout: 900_000 }, async () => {
  const { seed, numRuns } = seeded(100);
  const seen = await compareWithSqlite({ seed: seed + 100, sets: numRuns, each: 100 });
  expect(COVERED.filter((name) => !(seen[name] >= 30))).toEqual([]);
});
