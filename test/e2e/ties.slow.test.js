import { expect, onTestFinished, test } from 'vitest';
import { mcpClient } from '../support/clients.js';
import { startHub } from '../support/github/hub.js';
import { action } from '../support/github/run.js';
import { reportOf } from '../support/report.js';
import { makeRepo } from '../support/repos.js';
import { CONFIG } from '../support/samples.js';
import { CODE, RECORDS } from '../support/ties.js';

const base = { ...RECORDS, ...CODE };
const price = (comment) => ({ 'src/price.js': `// ADR-2.\n${comment}export const round = Math.floor;\n` });
const LANGUAGES = [
  ['en', 'Related decisions', 'src/price.js:1 cites it.', 'All that it names is gone: src/queue'],
  ['id', 'Keputusan terkait', 'Disebut di src/price.js:1.', 'sudah tidak ada: src/queue'],
];

test.for(LANGUAGES)(
  'in %s, an inferred tie is in the summary, and joins a comment but starts none',
  async ([language, heading, reason], context) => {
    const hub = await startHub(context, [
      { files: { ...base, [CONFIG]: `language: ${language}\n` } },
      { branch: 'work', files: price('') },
    ]);
    const number = await hub.openPull('work');
    const shown = new RegExp(`${heading}\n\n- \\[adr-0002\\].*\n.*${reason}`);
    expect((await action(hub, await hub.pullEvent(number))).summary).toMatch(shown);
    expect(hub.writes()).toEqual([]);

    hub.commit('work', price('// Cached, as ADR-3 asks.\n'));
    const run = await action(hub, await hub.pullEvent(number));
    expect(run).toMatchObject({ status: 0, annotations: [{ title: 'decision-stale-citation' }] });
    const [{ body }] = await hub.comments(number);
    expect(body).toContain(heading);
    expect(body).toMatch(/decision-stale-citation[^]*adr-0004/);
  },
);

test.each(LANGUAGES)('in %s, drift is on the page, and not on a shared one', async (language, _, __, gone) => {
  const commits = [
    { date: '2026-03-02', files: { ...base, [CONFIG]: `language: ${language}\n`, 'src/<b>old.js': '// ADR-3\n' } },
    { date: '2026-10-01', files: { 'src/queue/worker.js': null } },
  ];
  const [section] = /<section id="drift">[^]*?<\/section>/.exec((await reportOf(commits)).html);
  expect(section).toMatch(new RegExp(`href="#adr-0001"[^]*${gone}[^]*href="#adr-0003"[^]*src/&lt;b&gt;old.js`));
  expect((await reportOf(commits, '--share')).html).not.toMatch(/id="drift"|old\.js/);
});

test('an agent gets ties from the tools check and why', async () => {
  const dir = makeRepo([{ files: base }, { branch: 'work', files: price('') }]);
  const { call, close } = await mcpClient(dir);
  onTestFinished(close);
  for (const answer of [await call('check', {}), await call('why', { query: 'src/price.js' })])
    expect(JSON.stringify(answer)).toMatch(/adr-0002.*src\/price.js:1 cites it/);
});
