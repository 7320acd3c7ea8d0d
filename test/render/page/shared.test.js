import { expect, test } from 'vitest';
import { scanMarkdown } from '../../../src/core/markdown/scan.ts';
import { message } from '../../../src/core/messages/message.ts';
import { english, sayIn } from '../../../src/core/messages/say.ts';
import { pathHider } from '../../../src/render/page/shared/paths.ts';
import { decidingSections } from '../../../src/render/page/shared/sections.ts';
import { sharedVerdict, sharedWords } from '../../../src/render/page/shared/verdicts.ts';
import { verdictOn } from '../../support/watches.js';

const hide = pathHider(['src/legacy/cart.ts', 'Makefile', 'kiln/exports/a.csv'], '(file)');

test.each([
  ['See data/ads.csv, and **ads.xlsx**.', 'See (file), and **(file)**.'],
  ['In `kiln/Campaign report (7).csv` or `cart.ts`', 'In (file) or (file)'],
  ['All of src/legacy and lib/**/* (app/main.py:12).', 'All of (file) and (file) ((file)).'],
  [String.raw`On C:\clients\plan.docx and ../x/y`, 'On (file) and (file)'],
  ['Build `billing/` and services/mail/ next.', 'Build (file) and (file) next.'],
  ['Run `node tools/sync.mjs --out=kiln/exports`', 'Run `node (file) --out=(file)`'],
  ['[The plan](../plan%20(1).md), ![a](b.png) and [this][1]\n[1]: x.md', 'The plan, a and this\n'],
  ['At https://github.com/a/b/blob/main/x.ts<!-- ask Ana -->', 'At (file)'],
])('%s has its paths hidden', (text, expected) => {
  expect(hide(text)).toBe(expected);
});

test.each([
  'Cost/conv. fell and/or rose 1.5%, on 3/4/2026, by Rp 1.500/klik.',
  'Send ads to /products/, /promo/index.html and kiln.example/sale.html, with Node.js.',
  'It costs 2*3*4. *Really.*',
])('%s has no path', (text) => {
  expect(hide(text)).toBe(text);
});

const sectionsOf = (text, isLog) =>
  decidingSections(scanMarkdown(text), 0, isLog)
    .split('\n')
    .filter((line) => line.trim());

test('of a record, only the sections of the decision are chosen', () => {
  const record = `# Title\n\nWritten by Ana.\n\n| Owner | Ana |\n\n## Context\n\nSlow.\n\n**Deciders:**\n\n- Ana\n- Budi\n\nToo slow.
\n## Decision makers\n\nAna\n\n## Decision\n\nCache.\n\n### How\n\nBy key.\n\n### Notes\n\nAna said so.\n\n## Gossip\n\nBudi objects.`;
  expect(sectionsOf(record, false)).toEqual([
    '## Context',
    'Slow.',
    'Too slow.',
    '## Decision',
    'Cache.',
    '### How',
    'By key.',
  ]);
});

test('an aside takes neither the next item with it, nor a line of code', () => {
  const code = ['```', 'path: /', '```'];
  const entry = ['## Title', '- Note: hush', '- Faster', '', ...code].join('\n');
  expect(sectionsOf(entry, true)).toEqual(['- Faster', ...code]);
});

test("of a free-form entry, its prose and the decision's labels are chosen", () => {
  const entry = `## Title\nWe cache.\n\n**Mood:** grim,\nvery\n**Why:** Slow. · **By:** Ana\nCatatan: telat bayar`;
  expect(sectionsOf(entry, true)).toEqual(['We cache.', '**Why:** Slow.']);
});

test.each([
  'sum of "Cost" / sum of "Leads" @ per month is above 2 times 5 in 2 of 3 months',
  '"Leads" of "Brand" @ falls by 30% from last month by 2026-12-31 except 2026-10',
  '("Cost" of any row @ is above 5 and "Leads" is 0) or after 2026-10-01',
  'average of "Cost" containing "bra" @ over 2 months is above 1 or a/b#1 is closed or a/b has released 2',
])('%s is shared in the same words, less its file', async (condition) => {
  const csv = 'Month,Campaign,Cost,Leads\n2026-09,Brand,90,9\n2026-10,Brand,90,0\n2026-11,Brand,90,1\n';
  const verdict = await verdictOn(condition.replace('@', 'in `hush.csv`'), { 'hush.csv': csv });
  const copy = sharedVerdict(verdict);
  for (const say of [english, await sayIn('id')])
    expect(say(copy.meaning)).toBe(say(verdict.meaning).replace(/ \S+ hush\.csv/, ''));
  expect(copy.history.map(({ value }) => value)).toEqual(verdict.history.map(({ value }) => value));
  expect(JSON.stringify(copy)).not.toContain('hush');
});

test('a field, a value or a message that nobody chose is not shared', async () => {
  const verdict = await verdictOn('"Leads" in `a.csv` is below 5', { 'a.csv': 'Month,Leads\n2026-10,1\n' });
  const withMore = JSON.parse(JSON.stringify(verdict), (_, value) =>
    value?.constructor === Object ? { ...value, later: 'hush' } : value,
  );
  expect(JSON.stringify(sharedVerdict(withMore))).not.toContain('hush');
  expect(english(sharedWords(message('common.verbatim', { text: 'hush' })))).toBe('(not shown)');
});

test.each([
  ['See kiln/Campaign report (1).csv.', 'See (file).'],
  ['See Campaign report (1).csv, row 4.', 'See (file), row 4.'],
  ['As in Harbour Ferries/meta.csv and `Harbour Ferries/meta.csv`.', 'As in (file) and (file).'],
  ['In "Old Client/gone for good.xlsx" it rose.', 'In "(file)" it rose.'],
  ['In old/report (12).csv it rose.', 'In (file) it rose.'],
  ['"Brand" is in a.csv, "Generic" is not.', '"Brand" is in (file), "Generic" is not.'],
  ['The campaign report (1) was late.', 'The campaign report (1) was late.'],
])('a path with spaces is hidden whole: %s', (text, hidden) => {
  expect(pathHider(['kiln/Campaign report (1).csv', 'Harbour Ferries/meta.csv'], '(file)')(text)).toBe(hidden);
});
