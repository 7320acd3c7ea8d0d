import { expect, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { makeRepo } from '../support/repos.js';
import { entry, log, LOG } from '../support/samples.js';

test('in a long history, why finds the commit that first added an entry, also one that was lost for a while', async () => {
  const numbers = Array.from({ length: 70 }, (_, n) => n + 1);
  const isLost = (n, at) => n === 20 && at >= 50 && at < 60;
  const dir = makeRepo(
    numbers.map((at) => ({
      message: `Record number ${at}.\n`,
      files: { [LOG]: log(...numbers.filter((n) => n <= at && !isLost(n, at)).map((n) => entry(n))) },
    })),
  );
  for (const n of [1, 20, 37, 70]) {
    const { stdout } = await tinjau(dir, ['why', `ads-${n}`]);
    expect(stdout.match(/Record number \d+/g)).toEqual([`Record number ${n}`]);
  }
});
