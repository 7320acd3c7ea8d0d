// Makes a scratch repository from the sample log beside this file, and runs the built command line on it.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = process.argv[2] ?? fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const SAMPLE = readFileSync(new URL('ads.md', import.meta.url), 'utf8');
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

let today;

function commit(date, message) {
  today = date;
  git(['add', '--all']);
  git(['commit', '--message', message], date);
}

/** Commits a month's export, in the form that Google Ads gives it. */
function commitExport(date, month, range, cost, orders) {
  const rows = [
    'Landing page,Cost,Orders',
    `https://shop.example/partner/,$${cost}.00,${orders}`,
    'Total: Account,$2900.00,96',
  ];
  writeFileSync(join(cwd, `data/${month}.csv`), ['Landing page report', range, ...rows, ''].join('\n'));
  commit(date, `Add the export for ${month}`);
}

const say = (text) => console.log(`\n# ${text}`);

function tinjau(args, { dated = true, expectedStatus = 0 } = {}) {
  console.log(`$ tinjau ${args.map((word) => (word.includes(' ') ? `'${word}'` : word)).join(' ')}`);
  const all = [CLI, ...args, ...(dated ? ['--today', today] : [])];
  const { status } = spawnSync(process.execPath, all, { cwd, env, stdio: 'inherit' });
  if (status !== expectedStatus) throw new Error(`Expected exit status ${expectedStatus}, got ${status}.`);
}

try {
  git(['init', '--initial-branch', 'main']);
  for (const folder of ['decisions', 'data']) mkdirSync(join(cwd, folder));
  writeFileSync(log, SAMPLE);
  commit('2026-09-01', 'Keep the partner page in the Brand campaign');
  say('A decision from September says what it expects, and what would cancel it.');
  console.log(`$ cat decisions/ads.md\n${SAMPLE.trimEnd()}`);

  say("September's export lands.");
  commitExport('2026-10-02', '2026-09', '1 September 2026 - 30 September 2026', 495, 11);
  tinjau(['review']);

  say("October's export lands. An order has cost too much for two months, and the expectation is missed.");
  commitExport('2026-11-02', '2026-10', '1 October 2026 - 31 October 2026', 522, 9);
  tinjau(['review']);

  say('A branch moves the limit after the fact. The check rejects that.');
  git(['switch', '--create', 'tidy']);
  writeFileSync(
    log,
    SAMPLE.replace('above $40', () => 'above $60'),
  );
  commit('2026-11-02', 'Tidy the ads log (#12)\n\nThe old limit was too low.');
  tinjau(['check'], { expectedStatus: 1 });
  git(['switch', 'main']);

  today = '2026-11-03';
  say('Someone answers, and the answer stays with the decision.');
  tinjau(['cancel', 'ads-001', '--because', 'Partners now order by phone.']);
  commit(today, 'Drop the partner page (ads-001)');
  tinjau(['why', 'https://shop.example/partner/'], { dated: false });
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
