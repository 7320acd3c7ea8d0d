import { expect, test } from 'vitest';
import { tinjau, tinjauJson } from '../support/cli.js';
import { makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { ARCHIVE, CONFIG, entry, log } from '../support/samples.js';

const files = { [ARCHIVE]: log(entry(1, { status: 'done' })) };

test('proposals come back as given, from arguments and from standard input', async () => {
  const input = '\ufeffHire an accountant\r\n\r\nBuy radio spots\r\n';
  const { proposals } = await tinjauJson(makeRepo([{ files }]), ['tried', 'Pause spring pages', '-'], { input });
  expect(proposals).toMatchObject([
    { text: 'Pause spring pages', matches: [{ id: 'ads-001', likely: true, status: 'done', path: ARCHIVE }] },
    { text: 'Hire an accountant', matches: [] },
    { text: 'Buy radio spots', matches: [] },
  ]);
});

test('it says where there is no log, and refuses an empty proposal', async () => {
  const dir = makeRepo([{}]);
  expect((await tinjau(dir, ['tried', 'Pause it'])).stderr).toContain('No decision log');
  expect(await tinjau(dir, ['tried', ' '])).toMatchObject({ status: 2, stderr: expect.stringContaining('is empty') });
});

test('with `language: id`, it answers in Indonesian, as the hook and the block for agents do', async () => {
  const dir = makeRepo([{ files: { ...files, [CONFIG]: 'language: id\n' } }]);
  expect((await tinjau(dir, ['tried', 'Pause spring pages'])).stdout).toContain('Baca ini dulu:');
  await tinjau(dir, ['init', '--agents']);
  expect(readFile(dir, 'AGENTS.md')).toContain('Cek sebelum mengusulkan');
  writeFiles(dir, { [ARCHIVE]: null });
  const input = JSON.stringify({ hook_event_name: 'Stop', cwd: dir });
  expect(JSON.parse((await tinjau(scratchFolder(), ['hook'], { input })).stdout).reason).toMatch(/^Sebelum selesai/);
});
