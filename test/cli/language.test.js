import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gate, makePullRequest, tinjau, tinjauJson } from '../support/cli.js';
import { git, makeRepo, scratchFolder } from '../support/repos.js';
import { CONFIG, entry, LOG, log } from '../support/samples.js';

const INDONESIAN = { [CONFIG]: 'language: id\n' };
const rewrite = (more, fields) => ({
  base: { ...more, [LOG]: log(entry(1, fields)) },
  head: { [LOG]: log(entry(1, { ...fields, why: 'It was obvious.' })) },
});

describe.concurrent('with language: id', () => {
  test('findings keep all but their sentences', async () => {
    const [english, indonesian] = await Promise.all([gate(rewrite()), gate(rewrite(INDONESIAN))]);
    const [{ message, hint, ...same }] = english.findings;
    expect(indonesian.findings).toEqual([
      { ...same, message: expect.not.stringContaining(message), hint: expect.not.stringContaining(hint) },
    ]);
    expect(message).toContain('was edited');
  });

  test.for([
    [['--help'], 'Cara pakai: tinjau'],
    [['check', '--help'], '(pilihan: "text", "json", bawaan: "text")'],
    [['catat', '--help'], 'tinjau note|catat [opsi] <id> <teks>'],
    [['tambah', '--help'], '--review <bulan>'],
    [['catat', 'ads-001'], "argumen 'teks' belum diisi"],
    [['[text]'], "perintah '[text]' tidak dikenal"],
    [['chek'], "kesalahan: perintah 'chek' tidak dikenal\n(Mungkin maksud Anda check?)"],
    [['check', '--al'], "opsi '--al' tidak dikenal"],
    [['check', '--base'], "opsi '--base <ref>' belum ada isinya"],
    [['check', '--all', '--base', 'main'], 'tidak bisa dipakai bersama'],
    [['check', '--format', 'xml'], 'Pilihannya: text, json.'],
    [['check', '--today', 'besok'], 'Tulis tanggal yang benar'],
    [['check', 'ini'], 'terlalu banyak: seharusnya 0, bukan 1'],
    [['restore'], "argumen 'id' belum diisi"],
    [['promote', 'ads-001'], "opsi '--rule <teks>' wajib diisi"],
  ])('%j is answered in Indonesian', async ([args, words]) => {
    const { stdout, stderr } = await tinjau(makeRepo([{ files: INDONESIAN }]), args);
    expect((stdout + stderr).replace(/\n +/g, ' ')).toContain(words);
  });

  test("git's hook says in Indonesian that it cannot find Tinjau", async () => {
    const dir = makeRepo([{ files: INDONESIAN }]);
    await tinjau(dir, ['init', '--hooks']);
    git(dir, 'config', '--unset', 'tinjau.cli');
    const folders = process.env.PATH.split(delimiter).filter((folder) => !existsSync(join(folder, 'tinjau')));
    const env = { ...process.env, PATH: folders.join(delimiter) };
    expect(spawnSync('sh', ['.git/hooks/pre-commit'], { cwd: dir, env, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: 'Tinjau belum terpasang, jadi perubahan ini tidak diperiksa.\n',
    });
  });

  test('it holds from a subfolder, with -C, and where the rest of the config is wrong', async () => {
    const dir = makeRepo([{ files: { [CONFIG]: 'language: ID\nrulez: {}\n', 'a/b.txt': '' } }]);
    const { stderr } = await tinjau(scratchFolder(), ['-C', join(dir, 'a'), 'list']);
    expect(stderr).toContain('Pengaturan "rulez" tidak dikenal');
  });
});

test('commands have their Indonesian names in any repository', async () => {
  const dir = makeRepo([{ files: { [LOG]: log(entry(1), entry(2), entry(3)) } }]);
  for (const args of [
    ['baca'],
    ['kenapa', 'ads-001'],
    ['catat', 'ads-001', 'Masih sepi.', '--review', '3 bulan'],
    ['selesai', 'ads-001'],
    ['batal', 'ads-002'],
    ['lanjut', 'ads-003', '--review', '+3b', '--because', 'Masih benar.', '--today', '2026-12-25'],
  ])
    expect([args[0], (await tinjau(dir, args)).status]).toEqual([args[0], 0]);
  expect((await tinjauJson(dir, ['list'])).entries).toMatchObject([{ id: 'ads-004', review: '2027-03' }]);
  for (const [alias, name] of Object.entries({ tambah: 'add', pantau: 'watch' }))
    expect((await tinjau(dir, [alias, '--help'])).stdout).toContain(`Usage: tinjau ${name}`);
});

test('a title with a quoted word after a colon stands whole in the terminal', async () => {
  const dir = makePullRequest(rewrite({}, { id: null, title: 'Slogan: "Buy now" stays' }));
  expect((await tinjau(dir, ['check'])).stdout).toContain('"Slogan: "Buy now" stays" was edited.\n');
});
