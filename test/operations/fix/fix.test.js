import { expect, test } from 'vitest';
import { makePullRequest, tinjau, tinjauJson, TODAY } from '../../support/cli.js';
import { nygard } from '../../support/records.js';
import { git, readFile } from '../../support/repos.js';
import { ARCHIVE, changelog, entry, LOG, log } from '../../support/samples.js';
import { TOKEN } from '../../support/secrets.js';

const [one, two, three, four] = [1, 2, 3, 4].map((n) => entry(n));
const CHECK = ['check', '--base', 'main', '--today', TODAY];
const watchNote = (id, title) =>
  `# ${id}: ${title} (${LOG})\n\n## [2026-12-01T08:00:00Z] watch\n\n\`leads in data/leads.csv > 40\`\n`;

test('several faults are mended in one run, and a second run changes nothing', async () => {
  const dir = makePullRequest({
    base: {
      [LOG]: log(one, two, three),
      'CHANGELOG.md': changelog(),
      '.tinjau/notes/ads-001.md': watchNote('ads-001', 'Pause the spring landing page'),
    },
    head: {
      [LOG]: log(
        entry(5, { id: 'ads-003' }),
        `${entry(1, { why: 'It was 40.' })}\nA note.\n`,
        entry(3, { status: 'done' }),
      ),
      'CHANGELOG.md': `${changelog()}- Keep the basket.\n`,
    },
  });
  const { findings } = await tinjauJson(dir, CHECK);
  expect(
    findings
      .filter(({ fixable }) => fixable)
      .map(({ rule }) => rule)
      .sort(),
  ).toEqual([
    'changelog-released',
    'decision-deleted',
    'decision-duplicate-id',
    'decision-edited',
    'decision-not-archived',
    'decision-order',
  ]);
  expect((await tinjau(dir, CHECK)).stdout).toContain('`tinjau check --fix` can mend this.');

  const { status, stdout } = await tinjau(dir, [...CHECK, '--fix']);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/correction[^]*restore ads-001.*tinjau-override/)]);
  const correction = entry(1, { id: 'ads-005', date: TODAY, why: 'Replaces ads-001. It was 40.' });
  expect(readFile(dir, LOG)).toBe(log(two, entry(5, { id: 'ads-004' }), `${correction}\nA note.\n`));
  expect(readFile(dir, ARCHIVE)).toContain(
    `${entry(1, { status: 'superseded by ads-005' })}\n${entry(3, { status: 'done' })}`,
  );
  expect(readFile(dir, '.tinjau/notes/ads-005.md')).toContain('leads.csv > 40');

  git(dir, 'add', '--all');
  expect((await tinjau(dir, [...CHECK, '--fix'])).status).toBe(0);
  expect(git(dir, 'status', '--porcelain')).not.toMatch(/^.\S/m);
});

test('an id that the target branch has taken is replaced wherever this branch uses it', async () => {
  const own = (id) => ({
    [LOG]: log(entry(4, { id }), entry(5, { id: 'ads-009', why: `See ${id}.` })),
    [ARCHIVE]: log(entry(1, { status: `superseded by ${id}` })),
    [`.tinjau/notes/${id}.md`]: watchNote(id, 'Mail the newsletter on Tuesdays'),
  });
  const dir = makePullRequest({ base: { [LOG]: log(one) }, head: own('ads-002'), since: { [LOG]: log(one, two) } });
  expect((await tinjau(dir, [...CHECK, '--fix'])).status).toBe(0);
  for (const [path, text] of Object.entries(own('ads-010'))) expect(readFile(dir, path)).toBe(text);
  expect(git(dir, 'status', '--porcelain')).toContain('D .tinjau/notes/ads-002.md');
});

test('a deleted log and a deleted ADR come back whole, and a doubled ADR takes a free number', async () => {
  const base = { [LOG]: `Read me.\r\n\r\n${one}`, 'doc/adr/0001-a.md': nygard(1), 'doc/adr/0002-b.md': nygard(2) };
  const head = { [LOG]: null, 'doc/adr/0001-a.md': null, 'doc/adr/0002-c.md': nygard(2, { title: 'Use Redis' }) };
  const dir = makePullRequest({ base, head });
  expect((await tinjau(dir, [...CHECK, '--fix'])).status).toBe(0);
  for (const [path, text] of Object.entries(base)) expect(readFile(dir, path)).toBe(text);
  expect(readFile(dir, 'doc/adr/0003-c.md')).toMatch(/^# 3\. Use Redis/);
});

test('what takes judgement is left as it is, and named', async () => {
  const secret = (n) => entry(n, { why: `The key is ${TOKEN}.` });
  const dir = makePullRequest({
    base: {
      [LOG]: log(secret(1), secret(2), three, four),
      [ARCHIVE]: log(entry(5, { status: 'done' })),
      'doc/adr/0001-a.md': nygard(1),
    },
    head: {
      [LOG]: log(one, entry(3, { why: 'Else.', status: 'done' }), entry(4, { id: 'ads-008' })),
      [ARCHIVE]: log(entry(5, { why: 'Else.', status: 'done' })),
      'doc/adr/0001-a.md': nygard(1, { title: 'Keep no queue' }),
    },
  });
  expect((await tinjauJson(dir, CHECK)).findings.filter(({ fixable }) => fixable)).toEqual([]);
  const { status, findings } = await tinjauJson(dir, [...CHECK, '--fix']);
  const named = findings.filter(({ level }) => level === 'error').map(({ id }) => id);
  expect([status, named.sort()]).toEqual([1, ['adr-0001', 'ads-001', 'ads-002', 'ads-003', 'ads-004', 'ads-005']]);
  expect(git(dir, 'status', '--porcelain')).toBe('');
});

test('an edit that the override label allows stays an edit', async () => {
  const dir = makePullRequest({ base: { [LOG]: log(one) }, head: { [LOG]: log(entry(1, { why: 'Typo gone.' })) } });
  expect((await tinjau(dir, [...CHECK, '--fix', '--label', 'tinjau-override'])).status).toBe(0);
  expect(git(dir, 'status', '--porcelain')).toBe('');
  expect((await tinjau(dir, [...CHECK, '--fix', '--head', 'work'])).status).toBe(2);
});

test('a fix that would not mend its finding is undone', async () => {
  const config = { '.tinjau/config.yml': `decisions:\n  logs:\n    - { path: ${LOG}, style: free }\n` };
  const day = (date, title) => `## ${date}\n\n### ${title}\n\nOnly ${title}.\n`;
  const [may, june] = [day('2026-05-04', 'Open late'), day('2026-06-08', 'Lend games')];
  const dir = makePullRequest({ base: { ...config, [LOG]: log(may, june) }, head: { [LOG]: log(may) } });
  const { status, stdout } = await tinjau(dir, [...CHECK, '--fix']);
  expect([status, stdout]).toEqual([1, expect.stringContaining('Left "Lend games" for a person')]);
  expect(git(dir, 'status', '--porcelain')).toBe('');
});
