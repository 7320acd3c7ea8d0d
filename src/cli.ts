#!/usr/bin/env node
// Compiling takes a third of a usual check, so a run loads the smallest bundle that serves it, and V8's compiled code is
// kept between runs. Node's own module.enableCompileCache() can do the latter once Node 20 is no longer supported.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import type { Main } from './cli/command-line.ts';
import type * as HookFilter from './cli/hook-filter.ts';

/** Set by the build. V8 itself tells two scripts apart only by their length. */
declare const BUILD_HASH: string;

const { env } = process;
const args = process.argv.slice(2);
const home = env.HOME ?? env.USERPROFILE;
const cacheHome = env.XDG_CACHE_HOME ?? (home && join(home, '.cache'));
const command = args[args[0] === '-C' ? 2 : 0];
// The cache has only the functions that ran, so the runs that must be quickest have their own.
const use = args.includes('--message-file') ? 'message' : command === 'hook' ? 'hook' : 'other';

/** Runs a script of this folder. `keep` stores what has been compiled of it by then. */
function load(name: string): { exports: unknown; keep: () => void } {
  const file = join(__dirname, `${name}.cjs`);
  const cacheFile =
    cacheHome && join(cacheHome, 'tinjau', `${BUILD_HASH}-${process.version}-${process.arch}-${name}-${use}`);
  /** The cache only saves time, so no trouble with it is a failure. */
  const withCache = <Result>(work: (path: string) => Result): Result | undefined => {
    try {
      return cacheFile ? work(cacheFile) : undefined;
    } catch {
      return undefined;
    }
  };

  const cachedData = withCache((path) => readFileSync(path));
  const script = new Script(`(function (module, require) {${readFileSync(file, 'utf8')}\n})`, {
    filename: file,
    cachedData,
  });
  const loaded = { exports: {} };
  (script.runInThisContext() as (module: object, load: NodeJS.Require) => void)(loaded, require);
  const keep = () => {
    if (script.cachedDataRejected === false) return;
    withCache((path) => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      // A runner never comes back, so the first run only leaves its mark and the second fills the cache.
      writeFileSync(`${path}.${process.pid}`, cachedData ? script.createCachedData() : '-', { flush: !!cachedData });
      // Another run may be reading it, so it appears only when it is whole.
      renameSync(`${path}.${process.pid}`, path);
    });
  };
  return { exports: loaded.exports, keep };
}

async function run(): Promise<void> {
  const filter = args[0] === 'hook' && !args.includes('--help') ? load('hook') : undefined;
  const input = await (filter?.exports as typeof HookFilter | undefined)?.eventToAnswer();
  filter?.keep();
  if (input === null) return;
  const isUsualCheck = command === 'check' && !args.some((word) => /^--(?:all|fix|staged)/.test(word));
  const commands = load(isUsualCheck ? 'check' : 'commands');
  await (commands.exports as { main: Main }).main(process, __filename, input);
  // A run that could not start has compiled little that is worth keeping.
  if (process.exitCode !== 2) commands.keep();
}

void run();
