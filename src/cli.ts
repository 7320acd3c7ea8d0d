#!/usr/bin/env node
// Compiling the commands takes a third of a usual check, so V8's compiled code is kept between runs. Node's own
// module.enableCompileCache() can replace this once Node 20 is no longer supported.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import type * as HookFilter from './cli/hook-filter.ts';
import type * as Commands from './cli/main.ts';

/** Set by the build. V8 itself tells two scripts apart only by their length. */
declare const BUILD_HASH: string;

const { argv, env } = process;
const home = env.HOME ?? env.USERPROFILE;
const cacheHome = env.XDG_CACHE_HOME ?? (home && join(home, '.cache'));
// The cache has only the functions that ran, so the runs that must be quickest have their own.
const use = ['--message-file', 'check', 'hook'].find((word) => argv.includes(word))?.replace('--', '') ?? 'other';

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

  const source = `(function (module, require) {${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData: withCache((path) => readFileSync(path)) });
  const loaded = { exports: {} };
  (script.runInThisContext() as (module: object, load: NodeJS.Require) => void)(loaded, require);
  const keep = () => {
    if (script.cachedDataRejected === false) return;
    withCache((path) => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      // Another run may be reading it, so it appears only when it is whole.
      writeFileSync(`${path}.${process.pid}`, script.createCachedData(), { flush: true });
      renameSync(`${path}.${process.pid}`, path);
    });
  };
  return { exports: loaded.exports, keep };
}

async function run(): Promise<void> {
  const filter = argv[2] === 'hook' && !argv.includes('--help') ? load('hook') : undefined;
  const input = (filter?.exports as typeof HookFilter | undefined)?.eventToAnswer();
  filter?.keep();
  if (input === null) return;
  const commands = load('commands');
  await (commands.exports as typeof Commands).main(process, __filename, input);
  // A run that could not start has compiled little that is worth keeping.
  if (process.exitCode !== 2) commands.keep();
}

void run();
