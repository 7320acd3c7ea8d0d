import { describe, expect, test } from 'vitest';
import { adrSource, DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { logFinder, logSources, namesNoLogs } from '../../../src/core/formats/claims.ts';
import { findSources, worthOpening } from '../../../src/core/formats/find.ts';
import { decisionsOf, judge } from '../../support/judge.js';
import { freeEntry, freeLog, nygard } from '../../support/records.js';
import { entry, log } from '../../support/samples.js';

const configOf = (logs = DEFAULT_CONFIG.decisions.logs) => ({ decisions: { logs, statuses: {} } });

/** How the files are read, with all that is found among them where the config names no log. */
async function finderFor(files, logs) {
  const [config, read] = [configOf(logs), async (paths) => paths.map((path) => ({ path, text: files[path] }))];
  const documents = { paths: Object.keys(files).sort(), read };
  const found = namesNoLogs(config) ? await findSources(documents, logSources(config), () => true) : [];
  return logFinder([...logSources(config), ...found]);
}

async function findings(before, after, logs) {
  const finder = await finderFor({ ...after, ...before }, logs);
  return judge(before, after, { finder }).map(({ level, rule }) => `${level} ${rule}`);
}

async function idsIn(paths, logs) {
  const files = Object.fromEntries(paths.toSorted().map((path) => [path, record]));
  const { entries } = decisionsOf(files, await finderFor(files, logs));
  return paths.map((path) => entries.find((one) => one.path === path)?.id);
}

const record = nygard(1).replace('# 1. ', '# ');
const [EDITED, DELETED] = [['error decision-edited'], ['error decision-deleted']];
const dated = freeLog(freeEntry(1));

test('a page that is only about records is none', async () => {
  const audit = (text) => ({ 'docs/evidence/1192-adr-audit.md': `# Audit\n\n${text}\n` });
  expect(await findings(audit('All is well.'), audit('One is stale.'))).toEqual([]);
});

test('a number with a letter has an id of its own', async () =>
  expect(await idsIn(['doc/adr/0034-a.md', 'doc/adr/0034a-b.md', 'doc/adr/3d-printing.md'])).toEqual([
    'adr-0034',
    'a-adr-0034',
    undefined,
  ]));

describe('with no config', () => {
  test.each([
    ['adr/0001-a.md', record],
    ['docs/adrs/0001-a.md', record],
    ['doc/adr/ABC-ADR-0001-a.md', record],
    ['doc/adr/0001-a/README.md', record],
    ['.decisions/0001-a.md', record],
    ['.decisions/0034a-b.md', record],
    ['apps/(shop)/adr/0001-a.md', record],
    ['!/adr/0001-a.md', record],
    ['docs/decisions/DEC-001-a.md', record],
    ['handbook/choices/0001-a.md', record],
    ['.team/decisions.md', dated],
    ['memory-bank/decisionLog.md', dated],
    ['decisions/team.md', dated.replaceAll('**Why:** ', '')],
    ['clients/kopi/iklan.md', log(entry(1))],
  ])('%s is protected', async (path, text) => {
    const edited = text.replace(/400|two|5,200/, 'nine');
    expect(await findings({ [path]: text }, { [path]: edited })).toEqual(EDITED);
    expect(await findings({ [path]: text }, {})).toEqual(DELETED);
    expect(await findings({ [path]: text }, { [path]: edited }, [`!${path.replace(/.*\//, '**/')}`])).toEqual([]);
  });

  test.each([
    ['test/fixtures/adr/0001-a.md', record],
    ['docs/demo/adr/0001-a.md', record],
    ['packages/cli/test-fixtures/decisions/0001-a.md', record],
    ['vendor/lib/docs/adr/0001-a.md', record],
    ['docs/adr/examples/0001-a.md', record],
    ['.tinjau/notes/adr-0001.md', record],
    ['templates/DECISIONS.md', dated],
    ['decisions/README.md', dated.replaceAll('**Why:** ', '')],
    ['guide/01-start.md', '# Start\n\nInstall it.\n'],
  ])('%s is no record', async (path, text) => expect(await findings({ [path]: text }, {})).toEqual([]));

  test('leaving one folder out leaves the others protected', async () => {
    const files = { 'specs/adr/0001-a.md': record, 'DECISIONS.md': dated, 'api/adr/0001-a.md': record };
    expect(await findings(files, {}, ['!specs'])).toEqual([...DELETED, ...DELETED]);
  });
});

test("Tinjau's notes are no records, even where a config names them", async () => {
  expect(await idsIn(['.tinjau/notes/adr-0001.md', 'docs/adr/0001-a.md'], [adrSource('.tinjau/notes')])).toEqual([
    undefined,
    'adr-0001',
  ]);
});

describe('a record may not move', () => {
  const base = { 'docs/adr/0001-a.md': record };
  test.each([
    ['to a living folder', 'specs/0001-a.md', [{ ...adrSource('specs'), living: true }]],
    ['to another markup', 'docs/adr/0001-a.adoc'],
    ['among the examples', 'examples/adr/0001-a.md'],
  ])('%s', async (_, path, logs) => {
    expect(await findings(base, { [path]: record }, logs)).toContainEqual(expect.stringMatching(/^error/));
  });

  test('but to another folder of records, or another scheme of names', async () => {
    for (const path of ['adr/0001-a.md', 'docs/adr/2026-03-04-a.md', 'docs/adr/2026-03-a.md', 'docs/adr/DR-007-a.md'])
      expect(await findings(base, { [path]: record })).toEqual([]);
  });
});

describe('ids', () => {
  test.each([
    [
      ['docs/adr/2026-03-a.md', 'docs/adr/2026-12-b.md'],
      ['adr-2026', 'adr-2026-2'],
    ],
    [
      ['docs/adr/0012-a.md', 'docs/adr/AgDR-0012-b.md'],
      ['adr-0012', 'AgDR-0012'],
    ],
    // A folder that is found takes no id that a release gave, though it is nearer to the root.
    [
      ['docs/adrs/0001-a.md', '.decisions/0001-b.md'],
      ['adr-0001', 'decisions-adr-0001'],
    ],
    [
      ['doc/architecture/decisions/0001-a.md', 'web/adr/0001-b.md'],
      ['adr-0001', 'web-adr-0001'],
    ],
  ])('%j are %j', async (paths, ids) => expect(await idsIn(paths)).toEqual(ids));

  test('found folders have the ids that they keep once the config names them', async () => {
    const paths = ['apps/api/adr/0001-a.md', 'apps/web/adr/0001-b.md'];
    expect(await idsIn(paths)).toEqual(await idsIn(paths, ['apps/api/adr', 'apps/web/adr'].map(adrSource)));
  });
});

test.each([
  'DECISIONS-archive-2025.md',
  'DECISIONS-2025-archive.md',
  'DECISIONS_ARCHIVE.md',
  'DECISIONS-2025-Q1.md',
  'archive/DECISIONS-2025.md',
  'archive/2025/DECISIONS.md',
  'decisions-archive/2025.md',
  'decisions/archive/2025-H1.md',
])('entries may move unchanged to %s', async (path) => {
  const logs = [{ path: 'DECISIONS.md', style: 'free', order: 'oldest-first' }];
  const before = { 'DECISIONS.md': freeLog(freeEntry(1), freeEntry(2)) };
  for (const config of [logs, undefined]) {
    const moved = (text) => findings(before, { 'DECISIONS.md': freeLog(freeEntry(2)), [path]: text }, config);
    expect(await moved(dated)).toEqual([]);
    expect(await moved(dated.replace('two', 'nine'))).toEqual(EDITED);
  }
});

test.each([
  ['CHANGELOG.md', '# Changelog\n\n## 2026-05-04 - Spring\n\n- Fire 400 mugs.\n'],
  ['docs/meetings/2026-05-04-weekly.md', '# Weekly\n\nDate: 2026-05-04\n\n## Decisions\n\n- Fire 400 mugs.\n'],
  ['docs/meetings.md', '# Meetings\n\n## 2026-05-04\n\n[2026-05-04 10:00] - Fire 400 mugs.\n'],
  ['ROADMAP.md', '# Roadmap\n\n## May 2026 - Mugs\n\nStatus: active\n\n## D-1: Fire 400\n\nSo.\n'],
  ['_posts/2026-05-04-decisions.md', '# Our decisions\n\n## 1. Fire 400 mugs\n\nSo.\n'],
  ['docs/design.md', '# Design\n\n| # | Decision | Rationale |\n|-|-|-|\n| D1 | Fire 400 | So |\n'],
  ['docs/decision-tree.md', '# Tree\n\n## 1. Fire 400 mugs?\n\nSo.\n'],
  ['templates/memory-bank/decisionLog.md', '[2026-05-04 10:00] - Fire 400 mugs.\n'],
  ['vendor/kiln/.gsd/DECISIONS.md', '## D-1: Fire 400\n\nSo.\n'],
])('with no config, %s is no log', async (path, text) => {
  expect(await findings({ [path]: text }, { [path]: text.replace('400', '9') })).toEqual([]);
});

test('a page that is named after a record, or is one, does not make records of the numbered pages beside it', async () => {
  const pages = Object.fromEntries([11, 12, 13].map((n) => [`changes/${n}-fix.md`, 'Fix the timer.\n']));
  const files = { ...pages, 'changes/14-adr-links.md': 'Mend links.\n', 'changes/adr-15-kiln.md': record };
  const { entries } = decisionsOf(files, await finderFor(files));
  expect(entries.map(({ path }) => path)).toEqual(['changes/adr-15-kiln.md']);
});

test.each([
  ['decisions/ads.md', 'old/ads.md', log(entry(1)), DELETED],
  ['docs/adr/0001-a.md', 'old/0001-a.md', record, DELETED],
  ['clients/kopi/iklan.md', 'clients/teh/iklan.md', log(entry(1)), []],
  ['DECISIONS.md', 'docs/DECISIONS.md', dated, []],
])('a move from %s to %s', async (from, to, text, found) => {
  expect(await findings({ [from]: text }, { [to]: text })).toEqual(found);
});

test('among thousands of documents, few are opened', () => {
  const site = Array.from(
    { length: 5000 },
    (_, n) => `docs/part-${n % 50}/page-${'abcdefghij'[n % 10].repeat(n / 10 + 1)}.md`,
  );
  const opened = worthOpening([...site, 'docs/why/0001-a.md', 'klien/kopi/iklan.md']);
  expect(opened).toEqual(expect.arrayContaining(['docs/why/0001-a.md', 'klien/kopi/iklan.md']));
  expect(opened.length).toBeLessThan(310);
});
