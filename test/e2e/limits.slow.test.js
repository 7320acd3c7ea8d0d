import { expect, test } from 'vitest';
import { makePullRequest, tinjauJson } from '../support/cli.js';
import { EXTREMES } from '../support/extremes.js';

// How long each takes is in the benchmark.
test.concurrent.each(EXTREMES)('%s is answered or refused by name, in a small heap', async (_, pullRequest, said) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=200' };
  const { status, findings, stdout } = await tinjauJson(makePullRequest(pullRequest()), ['check', '--head', 'work'], {
    env,
  });
  expect([status, findings[0].message]).toEqual([1, expect.stringContaining(said)]);
  expect(stdout.length).toBeLessThan(10_000);
});
