// Makes a scratch repository from the sample log beside this file, and runs the built command line on it.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = process.argv[2] ?? fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const SAMPLE = readFileSync(new URL('ads.md', import.meta.url), 'utf8');
const TODAY = ['--today', '2026-12-01'];
const cwd = mkdtempSync(join(tmpdir(), 'tinjau-demo-'));
const log = join(cwd, 'decisions/ads.md');

// The user's own git config may sign commits or run hooks.
const env = { ...process.env, GIT_CONFIG_GLOBAL: join(cwd, '.git/none'), GIT_CONFIG_NOSYSTEM: '1' };
const git = (args, date) =>
  execFileSync('git', ['-c', 'user.name=Demo', '-c', 'user.email=demo@example.com', ...args], {
    cwd,
    env: date ? { ...env, GIT_AUTHOR_DATE: `${date}T12:00Z`, GIT_COMMITTER_DATE: `${date}T12:00Z` } : env,
    stdio: 'pipe',
  });

function commit(date, message) {
  git(['add', '--all']);
  git(['commit', '--allow-empty', '--message', message], date);
}

const say = (text) => console.log(`\n# ${text}`);

function tinjau(args, expectedStatus = 0) {
  const shown = args.filter((word) => !TODAY.includes(word)).map((word) => (word.includes(' ') ? `'${word}'` : word));
  console.log(`$ tinjau ${shown.join(' ')}`);
  const { status } = spawnSync(process.execPath, [CLI, ...args], { cwd, env, stdio: 'inherit' });
  if (status !== expectedStatus) throw new Error(`Expected exit status ${expectedStatus}, got ${status}.`);
}

try {
  git(['init', '--initial-branch', 'main']);
  mkdirSync(join(cwd, 'decisions'));
  writeFileSync(log, SAMPLE);
  commit('2026-06-16', 'Record two decisions on ads');
  for (const month of ['07', '08', '09', '10']) commit(`2026-${month}-15`, 'Do other work');

  say('Two decisions from June. On 1 December 2026, one is overdue and nobody has read either.');
  tinjau(['review', ...TODAY]);

  say('A branch makes the overdue one look better than it was. The gate rejects that.');
  git(['switch', '--create', 'tidy']);
  writeFileSync(log, SAMPLE.replace('under $40', 'under $55'));
  commit('2026-12-01', 'Tidy the ads log (#12)\n\nThe old target was too bold.');
  tinjau(['check', ...TODAY], 1);

  say('The honest way: put the entry back, and carry it over with what was seen.');
  tinjau(['restore', 'ads-001']);
  tinjau([
    'keep',
    'ads-001',
    '--review',
    '+3m',
    '--because',
    'A lead costs $52.',
    '--expect',
    'It falls under $45.',
    ...TODAY,
  ]);
  tinjau(['check', ...TODAY]);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
