import { expect, onTestFinished, test } from 'vitest';
import { TODAY } from '../support/cli.js';
import { mcpClient } from '../support/clients.js';
import { reportOf } from '../support/report.js';
import { readFile } from '../support/repos.js';
import { CONFIG, entry, log, step } from '../support/samples.js';

// Whatever a reader outside the team must not see has "hush" in it, and whatever is the other client's has "ferry".

const note = (heading, text) => `\n## [2026-11-02T09:00:00Z] ${heading}\n\n${text}\n`;
const of = (prefix, n, fields) => entry(n, { id: `${prefix}-00${n}`, ...fields });
const leads = (file, test) => `"Leads" in \`hush/${file}.csv\` ${test}`;

const CLIENTS = {
  [CONFIG]: 'decisions:\n  logs: ["hush/*/decision-log.md"]\n',
  'hush/kiln/decision-log.md': log(
    of('kln', 1, { 'cancel if': leads('leads', 'is below 10'), paths: 'hush/**' }) + '\nA hush remark.\n',
    of('kln', 2, { why: 'See [the figures](../leads.csv) in hush/leads.csv.\nauthor: Ana Hush <!-- hush -->' }),
    of('kln', 3, {
      status: 'cancelled',
      expect: `sum of ${leads('leads', 'per quarter is above 50')}`,
      'cancel if': leads('x', 'is blow 5'),
    }),
    of('kln', 4, { status: 'done' }),
    of('kln', 5, { status: 'done' }),
    of('kln', 6, { id: null, title: 'Drop hush/old.csv', 'cancel if': leads('gone', 'is below 5') }),
  ),
  'hush/ferry/decision-log.md': log(of('fry', 1, { title: 'Sell ferry tickets', status: 'done' }), 'ferry'),
  'hush/leads.csv': 'Month,Leads\n2026-09,31\n2026-10,7\n2026-11,\n',
  'RULES.md': '- Never bid at night. (kln-004)\n- Treat the kiln as the ferry. (kln-005, fry-001)\n- Mind the ferry.\n',
  '.tinjau/notes/kln-002.md': `# kln-002${note('note', 'They pay late, hush.')}${note('watch', leads('leads', 'is above 99'))}${note('expect', leads('leads', 'is above 99 by 2026-10-31'))}`,
  '.tinjau/notes/kln-003.md': `# kln-003${note('ended | outcome missed', 'Our own fault, hush.')}`,
  '.tinjau/notes/fry-001.md': `# fry-001${note('note', 'The ferry sank.')}`,
  '.tinjau/worklog/hush-task.md': `log: kiln\n\n${step(1, 'start', 'A hush task.')}`,
  '.tinjau/worklog/ferry-task.md': `log: ferry\n\n${step(1, 'start', 'A ferry task.')}`,
  '.tinjau/worklog/any-task.md': step(1, 'start', 'Call the ferry.'),
  '.tinjau/receipts/ferry.json': 'broken',
};

const around = (html, pattern) => html.match(new RegExp(`.{0,60}(?:${pattern}).{0,60}`, 'gi'));

test("one log's page has its notes and tasks, and nothing of another log", async () => {
  const { html, stderr } = await reportOf([{ files: CLIENTS }], '--log', 'kiln');
  for (const words of ['They pay late', 'A hush task', 'hush/leads.csv:3', 'Never bid']) expect(html).toContain(words);
  expect(around(html, 'ferry|fry-')).toBeNull();
  expect(stderr).not.toContain('This page holds');
});

test('a shared page has the decisions, figures and outcomes, and nothing else, also by MCP', async () => {
  const { dir, html } = await reportOf([{ files: CLIENTS }], '--log', 'kiln', '--share');
  expect(around(html, 'hush|ferry|fry-|\\.csv|\\.md\\b|<code>tinjau')).toBeNull();
  for (const words of [
    '7 for October 2026',
    'is above 99',
    'is above 50 in a single quarter',
    'Missed',
    'Never bid',
    'See the figures in (file).',
  ])
    expect(html).toContain(words);
  const { call, close } = await mcpClient(dir);
  onTestFinished(close);
  await call('report', { logs: ['kiln'], share: true, out: 'kiln.html' });
  const byAgent = readFile(dir, 'kiln.html');
  expect([around(byAgent, 'hush|ferry'), byAgent.includes('Decisions for')]).toEqual([null, true]);
});

test('a page says that it holds several logs, and a shared one that its words name another', async () => {
  const { stderr, html } = await reportOf([{ files: CLIENTS }], '--share');
  expect(stderr).toContain('This page holds 2 logs: ferry, kiln.');
  expect(around(html, 'hush')).toBeNull();
  const citing = { 'hush/kiln/decision-log.md': log(of('kln', 1), of('kln', 2, { why: 'It worked for Ferry.' })) };
  const { stderr: warned } = await reportOf([{ files: { ...CLIENTS, ...citing } }], '--log', 'kiln', '--share');
  expect(warned).toContain('Another log is named in kln-002.');
});

test('shared records have their reasoning and links, and no people or paths', async () => {
  const { html } = await reportOf(
    [
      {
        files: {
          'hush/adr/0001-hush.md': `---\nstatus: accepted\ndate: ${TODAY}\ndeciders: Ana Hush\n---\n# Use files\n\n## Decision\n\nPlain ones.\n\n## Notes\n\nhush\n`,
          'hush/adr/0002-hush.rst': `Use SQLite\n==========\n\n:Author: Ana Hush\n:Status: Accepted\n\nDecision\n--------\n\nOne database.\n`,
          'hush/adr/0003-hush.md': '# Cache\n\n## Context\n\n[Files](0001-hush.md) in `hush/adr` are slow.\n',
          [CONFIG]: 'decisions:\n  logs: [{ path: hush/adr, style: adr }]\n',
        },
      },
    ],
    '--share',
  );
  expect(around(html, 'hush')).toBeNull();
  for (const words of ['Plain ones.', 'One database.', '<a href="#adr-0001">Files</a> in (file) are slow.'])
    expect(html).toContain(words);
});

test('a shared page hides the path of a folder that has been deleted', async () => {
  const naming = { 'decisions/ads.md': log(entry(1, { why: 'The code in hush/billing was slow.' })) };
  const history = [{ files: { ...naming, 'hush/billing/pay.js': '1' } }, { files: { 'hush/billing/pay.js': null } }];
  expect((await reportOf(history, '--share')).html).toContain('The code in (file) was slow.');
});
