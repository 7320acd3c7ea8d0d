import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau, TODAY } from '../support/cli.js';
import { reportOf } from '../support/report.js';
import { git, makeRepo, readFile } from '../support/repos.js';
import { activity, ARCHIVE, CONFIG, entry, log, LOG, receipt } from '../support/samples.js';
import { PASSWORD, TOKEN } from '../support/secrets.js';
import { showcase } from '../support/showcase.js';

const BY_HAND = '<!doctype html>\n<html><body>\n<header class="masthead">Our pottery</header></body></html>\n';
const FREE = 'decisions:\n  logs: [{ path: NOTES.md, style: free }]\n';

const all = (html, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);
const between = (html, start, end) => html.split(start)[1].split(end)[0];
const linksIn = (html) => all(html, /href="#([^"]*)"/g);
const card = (html, id) => linksIn(between(html, ` id="${id}">`, '</div>'));
const article = (html, id) => between(html, `class="entry" id="${id}"`, '</article>');
const anchors = (html) => all(html, /class="entry" id="([^"]*)"/g);
const reportOfFiles = (files) => reportOf([{ files }]);

describe('the file', () => {
  test('is tinjau-report.html in the current folder, and nothing else changes', async () => {
    const dir = makeRepo(showcase());
    const { stdout } = await tinjau(join(dir, 'decisions'), ['report']);
    expect(stdout).toBe(`${join(dir, 'decisions', 'tinjau-report.html')}\n`);
    expect(git(dir, 'status', '--porcelain')).toBe('?? decisions/tinjau-report.html');
  });

  test('goes where --out says, replaces an earlier one, and is the same each time', async () => {
    const { dir, html } = await reportOf(showcase());
    for (const today of ['2026-06-01', TODAY])
      await tinjau(dir, ['report', '--out', 'site/new/page', '--today', today]);
    expect(readFile(dir, 'site/new/page')).toBe(html);
  });

  test.each([
    [LOG, 'Tinjau did not write'],
    ['shop.html', 'Tinjau did not write'],
    [`${LOG}/page.html`, 'was not written'],
    ['decisions', 'a folder'],
    ['link.html', 'a symbolic link'],
    ['site/', 'Name a file'],
    ['-', 'Name a file'],
  ])('is not written to %s', async (out, cause) => {
    const dir = makeRepo([{ files: { [LOG]: log(entry(1)), 'shop.html': BY_HAND, 'link.html': { linkTo: LOG } } }]);
    const { status, stderr } = await tinjau(dir, ['report', '--out', out]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });

  test('loads nothing, links out only to the web, and every link has its one target', async () => {
    const note = '\n![chart](https://example.com/a.png) [more](javascript:alert(1)) <https://example.com>\n';
    const { html } = await reportOf([...showcase(), { files: { 'decisions/more.md': log(entry(1) + note) } }]);
    expect(all(html, /href="([^#][^"]*)"/g)).toEqual(['data:,', 'https://example.com/a.png', 'https://example.com']);
    expect(html).not.toMatch(/ src=|javascript:/);
    const ids = all(html, / id="([^"]*)"/g);
    expect(new Set(ids).size).toBe(ids.length);
    expect(linksIn(html).filter((id) => !ids.includes(id))).toEqual(['top']);
  });

  test('says how to start in an empty repository', async () => {
    const { html } = await reportOf([]);
    expect(html).toContain('No decisions yet');
    expect(html).toContain('No decision log found');
  });

  test('names a log that cannot be read and shows the rest, with exit status 2', async () => {
    const dir = makeRepo([{ files: { [LOG]: log(entry(1)), 'decisions/old.md': Buffer.from([0xff, 0xfe, 0x23]) } }]);
    expect((await tinjau(dir, ['report'])).status).toBe(2);
    const html = readFile(dir, 'tinjau-report.html');
    expect(html).toContain('decisions/old.md is not UTF-8');
    expect(anchors(html)).toEqual(['ads-001']);
  });
});

describe('what is due', () => {
  test('is listed from the most pressing', async () => {
    const { html } = await reportOf(showcase());
    expect(card(html, 'overdue')).toEqual(['ads-003', 'checkout-002']);
    expect(card(html, 'next')).toEqual(['ads-005', 'checkout-003', 'platform-001', 'ads-004']);
    expect(card(html, 'unread')).toEqual(['support-003', 'support-001']);
  });

  test('next reaches to the first review where none is near', async () => {
    const { html } = await reportOfFiles({
      [LOG]: log(entry(1, { review: '2027-09' }), entry(2, { review: '2027-08' })),
    });
    expect(card(html, 'next')).toEqual(['ads-002']);
    expect(html).toContain('by the end of Aug 2027');
  });
});

describe('entries', () => {
  test('with one id, or with none, each get an anchor', async () => {
    const twins = log(
      entry(1, { date: '2026-10-01', title: 'Later' }),
      entry(1),
      entry(2, { id: null }),
      entry(2, { id: null }),
    );
    const { html } = await reportOfFiles({ [LOG]: twins });
    const slug = '2026-09-01-bid-on-our-own-brand-name';
    expect(anchors(html)).toEqual(['ads-001~2', `${slug}~2`, slug, 'ads-001']);
    expect(article(html, 'ads-001~2')).toContain('Later');
  });

  test('link to successors in any spelling, and name one that is missing', async () => {
    const ended = log(entry(1, { status: 'superseded by ADS-3' }), entry(2, { status: 'superseded by ads-099' }));
    const { html } = await reportOfFiles({ [ARCHIVE]: ended, [LOG]: log(entry(3, { date: '2026-11-01' })) });
    expect(linksIn(article(html, 'ads-001'))).toEqual(['ads-001', 'ads-003']);
    expect(linksIn(article(html, 'ads-003'))).toEqual(['ads-003', 'ads-001']);
    expect(article(html, 'ads-002')).toContain('<dd>ads-099</dd>');
    expect(all(between(html, 'class="curves"', '</svg>'), /<(path)/g)).toHaveLength(1);
  });

  test('show values that could not be read as they were typed', async () => {
    const { html } = await reportOfFiles({
      [LOG]: log(entry(1, { date: '2026-02-30', review: 'soon', status: 'paused' })),
    });
    expect(all(article(html, 'ads-001'), /<dd>(\w+)<\/dd>/g)).toEqual(['soon', 'paused']);
    expect(html).toContain('for want of a date: 1 entry');
  });

  test('of a free-form log keep their words, globs and code', async () => {
    const body =
      '**Why:** Builds of src/**/a and lib/**/b were\nslow.\n\n- Use `<pnpm>`\n\n```\n# not a heading\n```\n';
    const { html } = await reportOfFiles({ [CONFIG]: FREE, 'NOTES.md': `## 2026-05-29 — Cache more\n${body}` });
    expect(between(article(html, '2026-05-29-cache-more'), '"prose">', '</div>')).toBe(
      '<p><strong>Why:</strong> Builds of src/**/a and lib/**/b were slow.</p> <ul> <li>Use <code>&lt;pnpm></code></li> </ul> <pre><code># not a heading\n</code></pre>',
    );
  });

  test('of an ADR folder are one domain, with successors, drafts and no date', async () => {
    const record = (title, status) => `# ${title}\n\nDate: 2024-05-02\n\n## Status\n\n${status}\n`;
    const { html } = await reportOfFiles({
      'docs/adr/0001-use-files.md': record('1. Use files', 'Superseded by [2. Use SQLite](0002-use-sqlite.md)'),
      'docs/adr/0002-use-sqlite.md': record('2. Use SQLite', 'Accepted'),
      'docs/adr/0003-add-a-cache.md': '---\nstatus: proposed\n---\n# Add a cache\n\nPages are slow.\n',
    });
    expect(html).toContain('3 decisions in 1 domain, 1 active');
    expect(linksIn(article(html, 'adr-0001'))).toContain('adr-0002');
    expect(article(html, 'adr-0003')).toMatch(/Undecided[^]*<dd>proposed[^]*Pages are slow/);
    expect(all(article(html, 'adr-0003'), /(Add a cache)/g)).toHaveLength(1);
  });

  test('have their secrets masked, in anchors too', async () => {
    const leaky = entry(1, { id: null, title: `Use ${TOKEN}`, why: `password: ${PASSWORD}`, review: '2026-10' });
    const { html } = await reportOfFiles({ [LOG]: log(`${leaky}\nAsk with ${TOKEN}\n`) });
    for (const secret of [TOKEN.slice(4), PASSWORD]) expect(html.toLowerCase()).not.toContain(secret.toLowerCase());
    expect(html).toContain('Use [secret]');
  });
});

test.each([
  ['month', 'Read in Oct 2026, Dec 2026'],
  ['quarter', 'Read in Q4 2026'],
  ['week', 'Read in week of 12 Oct 2026, week of 21 Dec 2026'],
])('reads are gathered by %s, from the day an entry was written', async (cycle, said) => {
  const files = {
    [CONFIG]: `reads: { cycle: ${cycle} }\n`,
    [LOG]: log(entry(2)),
    [ARCHIVE]: log(entry(1, { date: '2026-03-02', status: 'superseded by ads-002' })),
    ...receipt('2026-10-14', 'ads-002'),
    ...receipt('2026-12-22', 'ads-002'),
  };
  const { html } = await reportOf([...activity(10), { files }]);
  expect(all(html, /aria-label="(Read in [^"]*)"/g)).toEqual([said]);
});

test("a log's cost counts its active entries apart, and leaves out its archive", async () => {
  const sized = (bytes, n, status) =>
    entry(n, { status, why: 'x'.repeat(bytes - entry(n, { status, why: '' }).length) });
  const files = { [LOG]: `${sized(4000, 1, 'active')}${sized(8000, 2, 'done')}`, [ARCHIVE]: sized(9000, 3, 'done') };
  const { html } = await reportOfFiles(files);
  expect(all(between(between(html, 'id="cost"', '</table>'), '<tbody>', '</tbody>'), /<td>([^<]*)/g)).toEqual([
    '1',
    '1,000',
    '3,000',
    '12 kB',
  ]);
});

describe('tasks', () => {
  const tasksIn = (html) => between(html, '<section id="tasks">', '</section>');

  test('come open first, with the last error or the summary, and link to the decisions they cite', async () => {
    const html = tasksIn((await reportOf(showcase())).html);
    expect(html).toContain('1 open, 1 complete');
    expect(all(html, /<(?:h3|dt)>([^<]*)/g)).toEqual([
      'import-ad-costs',
      'Goal',
      'Last error',
      'delivery-dates',
      'Goal',
      'Summary',
    ]);
    expect(linksIn(html)).toEqual(['ads-005', 'checkout-005']);
  });

  test('show with no decision too, as text, and with no part of a secret', async () => {
    const error = `${'x'.repeat(280)} ${TOKEN}`;
    const worklog = `## [2026-12-01T08:00:00Z] start\nFix <b>it\n\n## [2026-12-02T08:00:00Z] error\n${error}\n`;
    const { html } = await reportOfFiles({ '.tinjau/worklog/fix.md': worklog });
    expect(all(tasksIn(html), /<dd>([^<]*)/g)).toEqual(['Fix &lt;b>it', error.replace(TOKEN, '[secret]')]);
  });
});

test('a stored credential is not on the page', async () => {
  const { dir, html } = await reportOf(showcase());
  const set = ['memory', 'set', 'ads-login', '--category', 'credentials', '--tags', 'ads', PASSWORD];
  expect((await tinjau(dir, set)).status).toBe(0);
  await tinjau(dir, ['report', '--today', TODAY]);
  expect(readFile(dir, 'tinjau-report.html')).toBe(html);
});

test('a chain of keeps is one decision, and no change of course', async () => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1), entry(2), entry(3)) } }]);
  for (const args of [
    ['keep', 'ads-001', '--review', '+3m', '--because', 'Leads cost $31.'],
    ['note', 'ads-003', 'Leads cost $38.', '--review', '2027-01'],
    ['cancel', 'ads-002', '--because', 'Leads cost $77.'],
    ['report'],
  ])
    expect((await tinjau(dir, [...args, '--today', TODAY])).status).toBe(0);
  const html = readFile(dir, 'tinjau-report.html');
  expect(html).toContain('3 decisions in 1 domain, 2 active');
  expect(linksIn(between(html, 'id="changes"', '</section>'))).toEqual(['ads-002']);
  expect(article(html, 'ads-001')).toMatch(/Kept[^]*Goes on as/);
  expect(card(html, 'next')).toEqual(['ads-003']);
});

test('logs of one name are told apart by their paths', async () => {
  const { html } = await reportOfFiles({ [LOG]: log(entry(1)), 'decisions/eu/ads.md': log(entry(2)) });
  expect(all(html, /<option value="decisions[^"]*">([^<]*)/g)).toEqual(['decisions/ads (1)', 'decisions/eu/ads (1)']);
});
