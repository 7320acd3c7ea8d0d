import { expect, test } from 'vitest';
import { seeded } from '../../support/arbitraries.js';
import { compareWithSqlite } from '../../support/conditions/against-sqlite.js';

test('200 generated conditions come out as in SQLite', async () => {
  const seen = await compareWithSqlite({ seed: seeded(1).seed, sets: 2, each: 100 });
  expect(Math.min(seen.met, seen['not-met'], seen.unknown)).toBeGreaterThan(5);
});
