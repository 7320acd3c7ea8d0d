import { describe, expect, test } from 'vitest';
import { tinjau, TODAY } from '../../support/cli.js';
import { ADR, nygard } from '../../support/records.js';
import { makeRepo, readFile, writeFiles } from '../../support/repos.js';
import { entry, LOG, log } from '../../support/samples.js';

const record = (words) => `${nygard(1)}\n${words}\n`;

describe.concurrent.each([
  ['ads-001', LOG, (why) => log(entry(1, { why }), entry(2))],
  ['adr-0001', `${ADR}/0001-queue.md`, record],
])('a correction of %s that was merged', (id, path, text) => {
  const [first, corrected] = [text('It had 40 leads. Budi said so.'), text('It had 40 leads.')];
  const merged = (checkout, ...later) =>
    makeRepo(
      [
        { files: { [path]: first } },
        { branch: 'correction', files: { [path]: corrected } },
        { merge: 'correction', files: { [path]: corrected } },
        ...later,
      ],
      checkout,
    );

  test('stays, unless the first words are asked for', async () => {
    const dir = merged('main');
    expect((await tinjau(dir, ['restore', id])).stdout).toContain(`tinjau restore ${id} --first`);
    expect(readFile(dir, path)).toBe(corrected);
    await tinjau(dir, ['restore', id, '--first']);
    expect(readFile(dir, path)).toBe(first);
  });

  test.each([
    ['an edit', text('It had none.')],
    ['a deletion', path === LOG ? log(entry(2)) : null],
  ])('is what restore goes back to after %s', async (_, damaged) => {
    const dir = merged('work', { branch: 'work', files: { [path]: damaged } });
    await tinjau(dir, ['restore', id]);
    expect(readFile(dir, path)).toBe(corrected);
  });

  test('is what --fix puts back', async () => {
    const dir = merged('work', { branch: 'work' });
    writeFiles(dir, { [path]: path === LOG ? log(entry(2)) : null });
    await tinjau(dir, ['check', '--fix', '--today', TODAY]);
    expect(readFile(dir, path)).toBe(corrected);
  });
});
