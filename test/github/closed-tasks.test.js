import { expect, test } from 'vitest';
import { english } from '../../src/core/messages/say.ts';
import { checkChange } from '../../src/operations/check/change.ts';
import { linker } from '../../src/render/markdown/blocks.ts';
import { hasNews, renderGate } from '../../src/render/markdown/gate.ts';
import { openRepo } from '../../src/repo/git.ts';
import { makePullRequest, TODAY } from '../support/cli.js';
import { step, WORKLOG } from '../support/samples.js';

test('a closed task is news for the comment, and its summary stays text', async () => {
  const worklog = step(1, 'start', 'Mend it.') + step(2, 'close', 'All <b>rows</b>\nimport, @team.');
  const repo = await openRepo(makePullRequest({ head: { [WORKLOG]: worklog } }));
  const report = await checkChange(repo, { base: 'main', today: TODAY });
  expect(hasNews(report)).toBe(true);
  expect(renderGate(report, { say: english, link: linker('/shop', 'abc'), bytes: 60_000 })).toContain(
    `#### Tasks closed\n\n- [import-7](/shop/blob/abc/${WORKLOG}): All &lt;b&gt;rows&lt;/b&gt; import, @\u200bteam.`,
  );
});
