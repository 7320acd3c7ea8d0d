import { describe, expect, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { nygardFile } from '../support/records.js';
import { makeRepo } from '../support/repos.js';
import { ARCHIVE, entry, LOG, log, memory, MEMORY, step, WORKLOG } from '../support/samples.js';

const brand = entry(2, { title: 'Iklan merek dibatalkan', why: 'Café visitors know us.', paths: '`src/brand/**`' });
const successor = (status) => entry(3, { title: 'Close the page for good', why: 'As ads-001 expected.', status });
const history = [
  { files: { [LOG]: log(entry(1), brand) }, message: 'Record the pause\n\nNobody bought.\n' },
  {
    branch: 'work',
    files: { [LOG]: log(brand, successor('active')), [ARCHIVE]: log(entry(1, { status: 'superseded by ads-003' })) },
    message: 'Replace the pause\n',
  },
  {
    merge: 'work',
    files: { [LOG]: log(brand, successor('active')), [ARCHIVE]: log(entry(1, { status: 'superseded by ads-003' })) },
    message: 'Merge work\n',
  },
  {
    files: {
      [LOG]: log(brand),
      [ARCHIVE]: log(entry(1, { status: 'superseded by ads-003' }), successor('done')),
      'RULES.md': '# Rules\n\n- Run no seasonal microsites. (ads-003)\n- Round prices down.\n',
    },
    message: 'Make it a rule\n',
  },
];
const why = async (...query) => (await tinjau(makeRepo(history), ['why', ...query])).stdout;

describe.concurrent('why', () => {
  test.each(['why did we pause this page?', 'paused', 'ADS-3', 'microsites'])(
    '"%s" tells the whole story',
    async (query) => {
      const story =
        /^ads-001 -> ads-003\n[^]*added: .*Record the pause\n +Nobody bought[^]*ended: .*Replace the pause[^]*rule: .*microsites[^]*added: .*Replace the pause\n +ended: .*Make it a rule\n$/;
      expect(await why(query)).toMatch(story);
    },
  );

  test.each(['batal', 'CAFE', 'src/brand/logo.js', './src/brand/logo.js', 'src/'])(
    '"%s" finds the one entry',
    async (query) => {
      expect((await why(query)).match(/^ads-\d+/gm)).toEqual(['ads-002']);
    },
  );

  test('finds a rule that cites nothing', async () => {
    expect(await why('round', 'prices')).toBe('Round prices down. [RULES.md:4]\n');
  });

  test.each(['ads-009', 'lib/page.js', 'zebra'])('"%s" finds nothing, and says so', async (query) => {
    expect(await why(query)).toContain('No decision or rule matches');
  });
});

test('why names what cites an entry, and searches notes, memories and worklogs', async () => {
  const dir = makeRepo([
    {
      files: {
        [LOG]: log(entry(1), entry(2), entry(3, { why: 'The count in ads-001 was off.' })),
        '.tinjau/notes/ads-002.md': '## [2026-10-01T08:00:00Z] note\n\nThe header was wrong.\n',
        [MEMORY]: memory(undefined, 'The export has two header rows.'),
        [WORKLOG]: step(1, 'start', 'Import, as ads-001 says.') + step(2, 'error', 'No header.'),
      },
    },
  ]);
  const told = async (query) => (await tinjau(dir, ['why', query])).stdout;
  expect(await told('ads-001')).toMatch(/cited by: +ads-003 .*\n +The count in ads-001 was off[^]*import-7.*start/);
  expect(await told('header')).toMatch(/^ads-002 [^]*header was wrong[^]*header-rows[^]*import-7.*error: No header/);
});

test('why finds a record by its file, with the records that link to it', async () => {
  const citing = (n, text) => ({ [`doc/adr/000${n}-x.md`]: `# ${n}. Add worker ${n}\n\n${text}\n` });
  const others = {
    ...citing(2, 'See [this](0001-queue-1.md).'),
    ...citing(3, 'As ADR 1 says.'),
    ...citing(4, 'As ADR 10 says.'),
  };
  const { stdout } = await tinjau(makeRepo([{ files: { ...nygardFile(1), ...others } }]), [
    'why',
    'doc/adr/0001-queue-1.md',
  ]);
  expect(stdout.match(/adr-\d+/g)).toEqual(['adr-0001', 'adr-0002', 'adr-0003']);
});
