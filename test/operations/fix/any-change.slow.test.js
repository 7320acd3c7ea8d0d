import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../support/arbitraries.js';
import { makePullRequest, tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { git } from '../../support/repos.js';
import { CONFIG, entry, LOG, log } from '../../support/samples.js';
import { asWindowsSaves } from '../../support/texts.js';

const FIX = ['check', '--base', 'main', '--today', TODAY, '--fix'];
const OLD = [1, 2, 3, 4];
const FATES = {
  kept: (n) => [entry(n)],
  deleted: () => [],
  edited: (n) => [entry(n, { why: `Edited ${n}.` })],
  ended: (n) => [entry(n, { status: 'done' })],
  copied: (n) => [entry(n), entry(n)],
  rivalled: (n) => [entry(n), entry(n, { title: `Rival ${n}`, why: `Rival ${n}.` })],
  followed: (n) => [entry(n), entry(10 + n)],
};

test('whatever a branch does to the entries of a log, one run mends it and loses no words', async () => {
  const fates = fc.array(fc.constantFrom(...Object.values(FATES)), { minLength: 4, maxLength: 4 });
  const orders = fc.oneof(fc.constant(OLD), fc.shuffledSubarray(OLD, { minLength: 4 }));
  await fc.assert(
    fc.asyncProperty(fates, orders, fc.boolean(), fc.boolean(), async (fate, order, newestFirst, windows) => {
      const saved = (entries) =>
        (windows ? asWindowsSaves : String)(log(...(newestFirst ? entries.toReversed() : entries)));
      const [base, head] = [saved(OLD.map((n) => entry(n))), saved(order.flatMap((n) => fate[n - 1](n)))];
      const config = `decisions:\n  logs:\n    - { path: ${LOG}, order: ${newestFirst ? 'newest' : 'oldest'}-first }\n`;
      const dir = makePullRequest({ base: { [LOG]: base, [CONFIG]: config }, head: { [LOG]: head } });
      const { status, stdout } = await tinjau(dir, FIX);
      expect(status, stdout).toBe(0);

      const reasons = (await tinjauJson(dir, ['list', '--all'])).entries.map(({ why }) => why).join('\n');
      for (const why of `${base}${head}`.match(/(?<=why: ).*/g)) expect(reasons).toContain(why);
      git(dir, 'add', '--all');
      await tinjau(dir, FIX);
      expect(git(dir, 'diff', '--name-only')).toBe('');
    }),
    seeded(12),
  );
});
