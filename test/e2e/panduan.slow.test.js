import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, tinjauJson } from '../support/cli.js';
import { git, readFile, scratchFolder } from '../support/repos.js';

test("the guide's commands lead from an empty folder to a client's page", async () => {
  const guide = readFileSync(join(import.meta.dirname, '../../docs/panduan.md'), 'utf8');
  const [installing, ...steps] = [...guide.matchAll(/^```sh\n([^]*?)^```/gm)].map(([, lines]) => lines);
  expect(installing).toContain('npm install');
  const [bin, home] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(bin, 'tinjau'), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  const printed = execFileSync('sh', ['-ec', steps.join('')], { cwd: home, env, encoding: 'utf8', stdio: 'pipe' });
  expect(printed).toMatch(/350\.000[^]*450\.000[^]*Syarat batal terpenuhi[^]*Ekspektasi meleset/);

  const dir = join(home, 'klien');
  expect(readFile(dir, 'kopi.html')).toMatch(/Naikkan anggaran[^]*Ekspektasi meleset|Ekspektasi meleset[^]*Naikkan/);
  expect(readFile(dir, 'kopi.html')).not.toContain('.csv');
  expect((await tinjauJson(dir, ['list', '--all'])).entries).toMatchObject([
    { status: 'cancelled', outcome: 'missed' },
  ]);
  // The page was made while the decision was active, and is no code that leans on it.
  expect((await tinjauJson(dir, ['review'])).drift).toEqual([]);
  expect(git(dir, 'status', '--porcelain')).toBe('');
});
