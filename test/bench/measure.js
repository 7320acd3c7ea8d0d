import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, writeFiles } from '../support/repos.js';

const probe = scratchFolder();
const PEAK = join(probe, 'peak');
// Linux's own figure, since maxRSS starts from that of the process that forked.
writeFiles(probe, {
  'peak.cjs': `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(PEAK)}, /VmHWM:\\s*(\\d+)/.exec(require('node:fs').readFileSync('/proc/self/status', 'utf8'))[1]));`,
});

const env = { ...process.env, NO_COLOR: '1', XDG_CACHE_HOME: probe };
// It makes every Node start read a certificate bundle.
delete env.NODE_EXTRA_CA_CERTS;

/** `args` are Node's, `status` and what it `prints` show that the work was done, and a `cold` job starts with no compile cache. */
function runOnce({ node = process.execPath, cwd, args, status = 0, prints = '', cold = false, input, ...job }) {
  const start = performance.now();
  const run = spawnSync(node, ['--require', join(probe, 'peak.cjs'), ...args], {
    cwd,
    input: typeof input === 'function' ? input() : input,
    env: { ...env, ...job.env, ...(cold && { XDG_CACHE_HOME: scratchFolder() }) },
    maxBuffer: 1 << 30,
    encoding: 'utf8',
  });
  const ms = performance.now() - start;
  if (run.status !== status || !run.stdout.includes(prints))
    throw new Error(`${args.join(' ')} exited ${run.status}:\n${run.stdout.slice(0, 2000)}${run.stderr}`);
  return { ms, mb: Number(readFileSync(PEAK, 'utf8')) / 1024 };
}

/** Runs the jobs in turn, round after round, so that a busy moment costs them alike. Two rounds only warm up. */
export function measure(jobs, rounds) {
  const runs = Array.from({ length: rounds + 2 }, () => jobs.map(runOnce)).slice(2);
  return jobs.map((_, n) => {
    const sorted = (name) => runs.map((round) => round[n][name]).sort((a, b) => a - b);
    const [times, memory] = [sorted('ms'), sorted('mb')];
    return { ms: times[rounds >> 1], least: times[0], most: times.at(-1), mb: memory[rounds >> 1] };
  });
}

export const show = ({ ms, least, most, mb }) =>
  `${ms.toFixed(0)} ms (${least.toFixed(0)}–${most.toFixed(0)}), ${mb.toFixed(0)} MB`;
