#!/usr/bin/env node
// Compiling the commands takes a third of a usual check, so V8's compiled code is kept between runs. Node's own
// module.enableCompileCache() can replace this once Node 20 is no longer supported.
import { createRequire } from 'node:module';
import type * as Commands from './cli/main.ts';

/** Set by the build. V8 itself tells two scripts apart only by their length. */
declare const COMMANDS_HASH: string;

// An import of these would load all their lazy parts too.
const require = createRequire(import.meta.url);
const fs = require('node:fs') as typeof import('node:fs');
const path = require('node:path') as typeof import('node:path');
const { Script } = require('node:vm') as typeof import('node:vm');

const commandsFile = require.resolve('./commands.cjs');
const { argv, env } = process;
const home = env.HOME ?? env.USERPROFILE;
const cacheHome = env.XDG_CACHE_HOME ?? (home && path.join(home, '.cache'));
// The cache has only the functions that ran, so the two kinds of check have their own.
const use = ['--message-file', 'check'].find((word) => argv.includes(word))?.replace('--', '') ?? 'other';
const cacheFile =
  cacheHome && path.join(cacheHome, 'tinjau', `${COMMANDS_HASH}-${process.version}-${process.arch}-${use}`);

/** The cache only saves time, so no trouble with it is a failure. */
function withCache<Result>(work: (file: string) => Result): Result | undefined {
  try {
    return cacheFile ? work(cacheFile) : undefined;
  } catch {
    return undefined;
  }
}

const cachedData = withCache((file) => fs.readFileSync(file));
const source = `(function (module, require) {${fs.readFileSync(commandsFile, 'utf8')}\n})`;
const script = new Script(source, { filename: commandsFile, cachedData });
const commands = { exports: {} as typeof Commands };
(script.runInThisContext() as (module: object, load: NodeJS.Require) => void)(commands, require);
await commands.exports.main(path.join(path.dirname(commandsFile), 'cli.js'));

// A run that could not start has compiled little that is worth keeping.
if (script.cachedDataRejected !== false && process.exitCode !== 2) {
  withCache((file) => {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    // Another run may be reading it, so it appears only when it is whole.
    fs.writeFileSync(`${file}.${process.pid}`, script.createCachedData(), { flush: true });
    fs.renameSync(`${file}.${process.pid}`, file);
  });
}
