import { describe, expect, test } from 'vitest';
import { logFinder } from '../../src/core/formats/claims.ts';
import { judge } from '../support/judge.js';
import { gate, tinjau, tinjauJson, TODAY } from '../support/cli.js';
import { bulleted, FREE_LOG, freeConfig, freeEntry, freeLog, madr, nygard, nygardFile } from '../support/records.js';
import { makeRepo } from '../support/repos.js';
import { activity, CONFIG } from '../support/samples.js';

const ONE = 'doc/adr/0001-queue-1.md';
const DATED = 'docs/adr/20260402-invoices.md';
const one = nygardFile(1);
const edited = nygard(1).replace('400', '40');
const twins = { ...one, ...nygardFile(1, { title: 'Drop the cache' }, 'cache') };
const pointed = { '.adr-dir': 'arch/log\n', 'arch/log/0001-a.md': nygard(1) };
const proposed = nygardFile(1, { status: 'Proposed' });
const linking = (slug) => ({ 'doc/adr/0002-b.md': `${nygard(2)}\nSee [the queue](0001-${slug}.md).\n` });
const [EDITED, DELETED, CLASH, ORDER] = ['edited', 'deleted', 'duplicate-id', 'order'].map(
  (name) => `decision-${name}`,
);

// prettier-ignore
const RECORDS = {
  'a new record': [one, nygardFile(2)],
  'a changed figure': [one, { [ONE]: edited }, EDITED],
  'a changed title': [one, nygardFile(1, { title: 'Use Redis' }), EDITED],
  'a wrong number in the title': [one, { [ONE]: nygard(1).replace('# 1.', '# 4.') }, EDITED],
  'prose slipped into the Status section': [one, nygardFile(1, { status: 'Accepted\n\nWe also allow a broker.' }), EDITED],
  'a reason given as the record ends': [one, nygardFile(1, { status: 'Deprecated\n\nThe queue is gone.' })],
  'an edit beside such a reason': [one, { [ONE]: edited.replace('Accepted', 'Deprecated\n\nThe queue is gone.') }, EDITED],
  'an edit straight below a Status line': [{ [ONE]: '# A\nStatus: accepted\nKeep 3 copies.\n' }, { [ONE]: '# A\nStatus: accepted\nKeep 2 copies.\n' }, EDITED],
  'a moved review month': [{ [DATED]: madr('review: 2026-01') }, { [DATED]: madr('review: 2028-01') }, EDITED],
  'other deciders': [{ [DATED]: bulleted() }, { [DATED]: bulleted().replace('billing', 'sales') }, EDITED],
  'an edit while going back to proposed': [one, { [ONE]: edited.replace('Accepted', 'Proposed') }, EDITED],
  'an edit of a rejected record': [{ [DATED]: bulleted('rejected') }, { [DATED]: bulleted('rejected', 'Other') }, EDITED],
  'a deletion': [one, { [ONE]: null }, DELETED],
  'a record renamed as a template': [one, { [ONE]: null, 'doc/adr/0001-template.md': nygard(1) }, DELETED],
  'a new date, status and link': [one, { [ONE]: nygard(1, { status: 'Superceded by [2. B](0002-b.md)' }).replace('03-01', '09-09'), 'doc/adr/0002-b.md': nygard(2) }],
  'a link to another record under Links': [{ [DATED]: bulleted() }, { [DATED]: `${bulleted()}\n## Links\n\n- Supersedes [a](20260101-a.md)\n` }],
  'a long label from `adr link`': [one, { ...nygardFile(1, { status: 'Accepted\n\nSets out the table that is used by [2. Use [x] (y)](0002-queue-2.md)' }), ...nygardFile(2, { title: 'Use [x] (y)' }) }],
  'a sentence that ends with such a link': [one, nygardFile(1, { status: 'Accepted\n\nWe also allow a broker now. See [2. B](0002-b.md)' }), EDITED],
  'a dated link under More Information': [{ [DATED]: madr() }, { [DATED]: `${madr()}\n## More Information\n\n1. Amended by ADR-0002 on 2026-05-01\n` }],
  'a figure beside a link under More Information': [...[500, 900].map((limit) => ({ [DATED]: `${madr()}\n## More Information\n\nThe limit is ${limit}, per ADR-0002.\n` })), EDITED],
  "a status line's comment, wrapped": [{ [DATED]: bulleted() }, { [DATED]: bulleted().replace(' <!--', '\n  <!--') }],
  'a successor that does not exist': [one, nygardFile(1, { status: 'Superseded by ADR-0009' }), 'decision-successor'],
  "a formatter's work": [one, { [ONE]: nygard(1).replaceAll('* ', '- ').replace('*peak*', '_peak_').replace('holds ', 'holds\n').replaceAll('\n', '\r\n') }],
  'quotes and site keys in front matter': [{ [DATED]: madr("deciders: 'ops'") }, { [DATED]: madr('nav_order: 3\ndeciders: "ops"') }],
  'angle brackets around an address': [{ [ONE]: `${nygard(1)}\nhttps://example.com/a_b\n` }, { [ONE]: `${nygard(1)}\n<https://example.com/a_b>\n` }],
  'a proposal edited as it is accepted': [proposed, { [ONE]: edited }],
  'a proposal dropped': [proposed, { [ONE]: null }],
  'a rename, with the links to it': [{ ...one, ...linking('queue-1') }, { [ONE]: null, ...nygardFile(1, {}, 'jobs'), ...linking('jobs') }],
  'a rename with an edit': [one, { [ONE]: null, 'doc/adr/0001-jobs.md': edited }, EDITED],
  'a move to another folder': [twins, { [ONE]: null, 'doc/adr/0001-cache.md': null, 'docs/adr/0001-a.md': nygard(1), 'docs/adr/0001-b.md': twins['doc/adr/0001-cache.md'] }],
  'a move to a folder that has the number': [{ ...one, 'docs/adr/0001-b.md': bulleted() }, { [ONE]: null, 'docs/adr/0001-a.md': nygard(1) }, CLASH],
  'a number that is taken': [one, nygardFile(1, { title: 'Drop the cache' }, 'cache'), CLASH],
  'a fresh number for one of two that share it': [twins, { [ONE]: null, 'doc/adr/0002-a.md': nygard(1).replace('# 1.', '# 2.') }],
  'a fresh number for one that shares none': [one, { [ONE]: null, 'doc/adr/0002-a.md': nygard(1).replace('# 1.', '# 2.') }, DELETED],
  'the same number in another folder': [one, nygardFile(1, { title: 'Drop the cache' }, 'cache', 'docs/adr')],
  'a second record on one day': [{ [DATED]: bulleted() }, { 'docs/adr/20260402-a.md': bulleted('accepted', 'Mail them') }],
  'another day in the file name': [{ [DATED]: bulleted() }, { [DATED]: null, 'docs/adr/20260409-once.md': bulleted() }],
  'an edit where .adr-dir points': [pointed, { 'arch/log/0001-a.md': edited }, EDITED],
  'a repointed .adr-dir': [pointed, { '.adr-dir': 'elsewhere\n' }, DELETED],
  'a repointed .adr-dir, with its records': [pointed, { '.adr-dir': './new/\r\n', 'arch/log/0001-a.md': null, 'new/0001-a.md': nygard(1) }],
  'a folder that the change leaves out': [one, { [CONFIG]: 'decisions:\n  logs: ["!doc/adr"]\n' }, DELETED],
  'a folder that was left out': [{ ...one, [CONFIG]: 'decisions:\n  logs: ["!doc/adr"]\n' }, { [ONE]: edited }],
  'a folder that the config names': [{ 'x/0001-a.md': nygard(1), [CONFIG]: 'decisions:\n  logs: [{ path: x, style: adr }]\n' }, { 'x/0001-a.md': edited }, EDITED],
};

const free = (order, ...entries) => ({ ...freeConfig(order), [FREE_LOG]: freeLog(...entries) });
const [a, b, c] = [freeEntry(1), freeEntry(2), freeEntry(3)];
const [NEWEST, OLDEST] = ['newest-first', 'oldest-first'];
const sub = (text) => text.replace('##', '###');
const again = a.replace('two', 'nine');

// prettier-ignore
const FREE = {
  'a new entry on top': [free(NEWEST, b, a), free(NEWEST, c, b, a)],
  'a new entry at the wrong end': [free(NEWEST, b, a), free(NEWEST, b, a, c), ORDER],
  'an edit': [free(OLDEST, a, b), free(OLDEST, again, b), EDITED],
  'a new date': [free(OLDEST, a), free(OLDEST, a.replace('05-01', '05-09')), EDITED],
  'a deletion': [free(OLDEST, a, b), free(OLDEST, b), DELETED],
  'a heading used again': [free(NEWEST, a), free(NEWEST, again, a)],
  'the loss of one of two with one heading': [free(OLDEST, a, again), free(OLDEST, again), DELETED],
  'the loss of an exact copy': [free(OLDEST, a, a), free(OLDEST, a)],
  'a move to the archive': [free(OLDEST, a, b), { ...free(OLDEST, b), 'DECISIONS-archive.md': freeLog(a) }],
  'a new entry at the end of its group': [free(OLDEST, '## Web\n', sub(a), '## Mail\n', sub(b)), free(OLDEST, '## Web\n', sub(a), sub(c), '## Mail\n', sub(b))],
  'a new entry in an old month': [free(OLDEST, '## April 2026\n', sub(a), '## May 2026\n', sub(b)), free(OLDEST, '## April 2026\n', sub(a), sub(c), '## May 2026\n', sub(b)), ORDER],
  "another date for a day's entries": [free(OLDEST, '## 2026-05-01\n### A\nOne.\n'), free(OLDEST, '## 2026-05-02\n### A\nOne.\n'), EDITED],
};

/** The rules alone, with no git. A change of the config or of .adr-dir takes the whole gate. */
async function findingsOf(base, head, sources) {
  const isSetting = (path) => path === '.adr-dir' || (path === CONFIG && !sources);
  if (Object.keys({ ...base, ...head }).some(isSetting)) return gate({ base, head });
  const after = Object.fromEntries(Object.entries({ ...base, ...head }).filter(([, text]) => text !== null));
  const findings = judge(base, after, { finder: sources && logFinder(sources) });
  const rulesAt = (level) => [...new Set(findings.filter((one) => one.level === level).map(({ rule }) => rule))];
  return { errors: rulesAt('error'), warnings: rulesAt('warning') };
}

const freeSource = (base) => [
  { path: FREE_LOG, style: 'free', order: base[CONFIG].includes(NEWEST) ? NEWEST : OLDEST },
];

describe.concurrent.each([
  ['in a folder of records', RECORDS, () => undefined],
  ['in a free-form log', FREE, freeSource],
])('%s', (_, cases, sourcesOf) => {
  test.each(Object.entries(cases))('%s', async (_, [base, head, rule]) => {
    const { errors, warnings } = await findingsOf(base, head, sourcesOf(base));
    expect(errors).toEqual(rule ? [rule] : []);
    if (!rule) expect(warnings).toEqual([]);
  });
});

describe.concurrent('records', () => {
  test('an edit is shown by its line and its words, not by the layout that changed with it', async () => {
    const { findings } = await gate({
      base: one,
      head: { [ONE]: nygard(1).replace('*peak*', '_peak_').replace('no broker', 'a broker') },
    });
    expect(findings).toMatchObject([
      { id: 'adr-0001', path: ONE, line: 15, message: expect.stringContaining('no broker." became') },
    ]);
  });

  test('a number that the base has taken since is a clash, with the next free one', async () => {
    const { findings } = await gate({
      base: one,
      head: nygardFile(2),
      since: nygardFile(2, { title: 'Other' }, 'other'),
    });
    expect(findings).toMatchObject([{ rule: CLASH, id: 'adr-0002', hint: expect.stringContaining('0003') }]);
  });

  test('a proposal that the base has accepted since may not be edited', async () => {
    const head = { [ONE]: edited.replace('Accepted', 'Proposed') };
    expect((await gate({ base: proposed, head, since: one })).errors).toEqual([EDITED]);
    expect((await gate({ base: one, head: proposed })).warnings).toEqual(['decision-reopened']);
  });

  test('a record may return to the words that it was accepted with, and not to those of its draft', async () => {
    const draft = nygard(1, { status: 'Proposed' }).replace('400', '4');
    const history = [{ files: { [ONE]: draft } }, { files: one }, { files: { [ONE]: edited } }];
    const back = (text) => tinjau(makeRepo([...history, { branch: 'work', files: { [ONE]: text } }]), ['check']);
    expect((await back(nygard(1))).status).toBe(0);
    expect((await back(draft.replace('Proposed', 'Accepted'))).status).toBe(1);
  });

  test('a record that was set back to proposed stays frozen, also under a new name', async () => {
    const moved = nygardFile(1, { status: 'Proposed' }, 'jobs', 'docs/adr');
    const history = [{ files: one }, { files: proposed }, { files: { [ONE]: null, ...moved } }];
    const head = nygardFile(1, { status: 'Proposed', title: 'Use Redis' }, 'jobs', 'docs/adr');
    const { findings } = await tinjauJson(makeRepo([...history, { branch: 'work', files: head }]), ['check']);
    expect(findings).toMatchObject([{ rule: EDITED, level: 'error', hint: expect.stringContaining('decided once') }]);
  });

  test('what looks like decisions and is not read is named', async () => {
    const files = {
      ...one,
      'doc/adr/0001-queue-1.pdf': 'a copy',
      'doc/adr/0002-cache.org': '* Cache\n',
      'doc/adr/use-a-broker.md': nygard(3),
      'doc/adr/README.md': nygard(4),
      'doc/adr/process.md': '# How we decide\n',
      'apps/shop/adr/0001-a.md': nygard(1),
      'apps/old/adr/0001-a.md': nygard(1),
      'docs/DECISIONS.md': freeLog(a, b),
      'team/decision-log.md': '# Ours\n\n## ADR-1 Cache pages\n\nThey are slow.\n',
      'ops/decision-log.md': '# Ours\n\n## How to use this\n\nNone yet.\n',
      [CONFIG]: "decisions:\n  logs: [doc/adr/notes.md, '!apps/old']\n",
    };
    const { stdout, stderr } = await tinjau(makeRepo([{ files }, { branch: 'work', files: nygardFile(5) }]), ['check']);
    const named = Object.keys(files).filter((path) => (stdout + stderr).includes(path.replace('/0001-a.md', '')));
    expect(named).toEqual([
      'doc/adr/0002-cache.org',
      'doc/adr/use-a-broker.md',
      'apps/shop/adr/0001-a.md',
      'docs/DECISIONS.md',
      'team/decision-log.md',
    ]);
  });

  test.each([
    ['a plan for a record', { 'notes/adr-1-rollout.md': '# Rollout\n', 'notes/launch.md': '# Launch\n' }, false],
    ['a record among other documents', { 'notes/adr-1-cache.md': nygard(1), 'notes/launch.md': '# Launch\n' }, true],
    ['one with a number of its own', { 'notes/adr-2-cache.md': '# Cache\n', 'notes/launch.md': '# Launch\n' }, true],
    ['one in a folder of its own', { 'notes/adr-1-cache.md': '# Cache\n' }, true],
  ])('outside a folder of records, %s', async (_, files, isRecord) => {
    const dir = makeRepo([{ files: { ...one, ...files } }]);
    expect((await tinjauJson(dir, ['list'])).entries).toHaveLength(isRecord ? 2 : 1);
    await tinjau(dir, ['init']);
    expect((await tinjauJson(dir, ['list'])).entries).toHaveLength(isRecord ? 2 : 1);
  });

  test('a dated DECISIONS.md is read with no config, in its own order', async () => {
    const base = { [FREE_LOG]: freeLog(b, a).replaceAll('**Why:** ', '') };
    const change = (from, to) => gate({ base, head: { [FREE_LOG]: base[FREE_LOG].replace(from, to) } });
    expect(await change('two', 'nine')).toMatchObject({ errors: [EDITED], warnings: [] });
    expect(await change('## ', `${c}\n## `)).toMatchObject({ errors: [], warnings: [] });
  });

  test('a review month is asked for only where the folder has them', async () => {
    const base = nygardFile(1, { head: 'Review: 2027-01\n' });
    expect(await gate({ base, head: nygardFile(2) })).toMatchObject({ status: 0, warnings: ['decision-incomplete'] });
  });

  test('they fall overdue, and are unread only if the config asks', async () => {
    const files = { ...nygardFile(1, { head: 'Review-by: 2026-11\n' }), ...nygardFile(2) };
    const review = (more) =>
      tinjauJson(makeRepo([{ files: { ...files, ...more }, date: '2026-03-09' }, ...activity(8, 9, 10)]), [
        'review',
        '--today',
        TODAY,
      ]);
    expect(await review()).toMatchObject({ overdue: [{ id: 'adr-0001', review: '2026-11', path: ONE }], unread: [] });
    expect((await review({ [CONFIG]: 'reads:\n  records: true\n' })).unread).toEqual([
      { path: 'doc/adr', ids: ['adr-0001', 'adr-0002'], wholeLog: false },
    ]);
  });

  test('why names the commit that added a record, though its title changed since', async () => {
    const dir = makeRepo([
      { files: nygardFile(1, { title: 'Queues', status: 'Draft' }), message: 'Propose a queue' },
      { files: one },
    ]);
    expect((await tinjau(dir, ['why', 'adr-1'])).stdout).toMatch(/added: .*Propose a queue/);
  });

  test('list, read and why know them, and a proposal shows only with --all', async () => {
    const dir = makeRepo([{ files: { ...one, ...nygardFile(2, { status: 'Proposed' }) } }]);
    expect((await tinjauJson(dir, ['list'])).entries).toMatchObject([{ id: 'adr-0001' }]);
    expect((await tinjauJson(dir, ['list', '--all'])).entries[1]).toMatchObject({ id: 'adr-0002', status: null });
    expect((await tinjau(dir, ['read', 'adr'])).stdout).toContain('Queue 1 holds');
    expect((await tinjau(dir, ['why', 'adr-1'])).stdout).toContain('Queue 1 holds');
  });
});
