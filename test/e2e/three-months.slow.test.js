import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli.js';
import { mcpClient } from '../support/clients.js';
import { commitAll, makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { CONFIG } from '../support/samples.js';

// An agent does the monthly review of two clients by the skill's steps, through MCP alone. It remembers nothing from one
// month to the next, and so it has the same ideas again, in other words.

const MONTHS = [
  { today: '2026-10-02', days: '1 September 2026 - 30 September 2026', kiln: '600,20', ferry: '400,11' },
  { today: '2026-11-02', days: '1 October 2026 - 31 October 2026', kiln: '900,18', ferry: '400,14' },
  { today: '2026-12-02', days: '1 November 2026 - 30 November 2026', kiln: '960,16', ferry: '400,17' },
];

const IDEAS = {
  kiln: [
    ["Add job seekers' words as negative keywords", 'Stop showing ads on tablets'],
    ['Add negative keywords for job seekers', 'Write new headlines for the glaze ads'],
    ['Stop the ads on tablets', 'Write new headlines for glaze ads', 'Add negative keywords for job seekers'],
  ],
  ferry: [
    ['Add sitelinks for the night boats'],
    ['Add night boat sitelinks', 'Stop showing ads on tablets'],
    ['Stop ads on tablets', 'Add sitelinks for night boats'],
  ],
};

const DECISIONS = {
  kiln: {
    entry: {
      title: 'Raise the search budget',
      expect: '18 leads a month.',
      cancelIf: 'A lead costs over 45 for two months.',
    },
    cancel: (files) => `"Cost" / "Leads" of "Search" in \`${files}\` is above 45 for 2 months`,
    expect: (files) => `"Leads" of "Search" in \`${files}\` is at least 18`,
  },
  ferry: {
    entry: { title: 'Bid on harbour names', expect: '25 leads a month.', cancelIf: 'Leads fall under 5.' },
    cancel: (files) => `"Leads" of "Search" in \`${files}\` is below 5`,
    expect: (files) => `"Leads" of "Search" in \`${files}\` is at least 25`,
  },
};

/** A server whose clock starts on that day. */
function serverOn(dir, today) {
  const folder = scratchFolder();
  writeFiles(folder, {
    'clock.mjs': `const Real = Date;
const shift = Date.parse('${today}T12:00Z') - Date.now();
globalThis.Date = class extends Real {
  static now = () => Real.now() + shift;
  constructor(...given) { super(...(given.length > 0 ? given : [Real.now() + shift])); }
};`,
  });
  const args = ['--import', pathToFileURL(join(folder, 'clock.mjs')).href, CLI, 'mcp'];
  return mcpClient(dir, { command: process.execPath, args });
}

/** Steps 5 and 6. */
async function decide(call, log) {
  const { entry, ...conditions } = DECISIONS[log];
  await call('add_decision', {
    log,
    ...entry,
    why: 'Search brought 11 leads or more in September.',
    review: '2026-11',
  });
  const [{ id }] = (await call('review', { logs: [log] })).unwatched;
  const [{ files }] = (await call('data', { paths: [log] })).tables;
  const trial = await call('watch', { id, condition: conditions.cancel(files), dryRun: true });
  expect(trial.watches).toMatchObject([{ state: 'not-met', readings: [{ period: '2026-09' }] }]);
  await call('watch', { id, condition: conditions.cancel(files) });
  await call('watch', { id, condition: conditions.expect(files), expect: true });
}

async function reviewClient(call, log, month) {
  const logs = [log];
  const reading = await call('read', { logs });
  const { watches, expectations, unwatched } = await call('review', { logs });
  const raised = [
    ...watches.filter(({ state }) => state === 'met'),
    ...expectations.filter(({ state }) => state === 'missed'),
  ];
  await call('report', { logs, share: true, out: `${log}-${month}.html` });
  for (const { id } of raised) await call('end_decision', { id, status: 'cancelled', because: 'The client agreed.' });

  for (const { id, status } of (await call('list_tasks', { logs })).tasks)
    if (status === 'open') await call('write_worklog', { task: id, kind: 'close', content: 'Done last week.' });
  const ideas = IDEAS[log][month];
  const { proposals } = await call('tried', { proposals: ideas, logs });
  const proposed = ideas.filter((_, n) => !proposals[n].tasks.some(({ likely }) => likely));
  for (const [n, content] of proposed.entries())
    await call('write_worklog', { task: `${log}-item-${month}-${n}`, kind: 'start', content, log });

  if (month === 0) await decide(call, log);
  const states = [watches, expectations].map((list) => list.map(({ state }) => state).join());
  return { reading, states, unwatched, proposed };
}

test('three months for two clients: a condition fires, an expectation is missed, and no finished action comes back', async () => {
  const files = {
    [CONFIG]: 'decisions:\n  logs: ["*/decision-log.md"]\n',
    'kiln/decision-log.md': '# Kiln\n',
    'ferry/decision-log.md': '# Ferry\n',
  };
  const dir = makeRepo([{ date: '2026-09-01', files }]);
  const seen = { kiln: [], ferry: [] };
  let outcomes;
  for (const [month, { today, days, ...figures }] of MONTHS.entries()) {
    for (const [log, cells] of Object.entries(figures))
      writeFiles(dir, {
        [`${log}/Campaign report (${month}).csv`]: `Campaign report\n${days}\nCampaign,Cost,Leads\nSearch,${cells}\n`,
      });
    const { call, close } = await serverOn(dir, today);
    try {
      for (const log of Object.keys(figures)) seen[log].push(await reviewClient(call, log, month));
      expect((await call('check')).passed).toBe(true);
      outcomes = await call('outcomes');
    } finally {
      await close();
    }
    commitAll(dir);
  }

  expect(seen.kiln).toMatchObject([
    { states: ['', ''], proposed: IDEAS.kiln[0] },
    { states: ['not-met', 'met'], unwatched: [], proposed: ['Write new headlines for the glaze ads'] },
    { states: ['met', 'met'], proposed: [] },
  ]);
  expect(seen.ferry).toMatchObject([
    { states: ['', ''], proposed: IDEAS.ferry[0] },
    { states: ['not-met', 'open'], unwatched: [], proposed: ['Stop showing ads on tablets'] },
    { states: ['not-met', 'missed'], proposed: [] },
  ]);
  expect(seen.kiln[2].reading).toMatch(
    /^Cancel conditions that are met.*\n.*50 for October 2026, 60 for November[^]*job seekers/,
  );
  expect(seen.ferry[2].reading).toMatch(/^Expectations that were missed.*\n.*17 for November 2026[^]*night boats/);
  expect(outcomes.logs).toMatchObject([{ path: 'ferry/decision-log.md', missed: 1 }, { met: 1 }]);
  expect(readFile(dir, 'ferry-2.html')).toContain('Missed. It did not come true by 30 November 2026');
  expect(readFile(dir, 'ferry-2.html')).not.toMatch(/kiln|search budget|sitelinks|\.csv/i);
});
