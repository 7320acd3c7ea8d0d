#!/usr/bin/env node

// src/cli.ts
import { createRequire } from "node:module";
var require2 = createRequire(import.meta.url);
var fs = require2("node:fs");
var path = require2("node:path");
var { Script } = require2("node:vm");
var commandsFile = require2.resolve("./commands.cjs");
var { argv, env } = process;
var home = env.HOME ?? env.USERPROFILE;
var cacheHome = env.XDG_CACHE_HOME ?? (home && path.join(home, ".cache"));
var use = ["--message-file", "check"].find((word) => argv.includes(word))?.replace("--", "") ?? "other";
var cacheFile = cacheHome && path.join(cacheHome, "tinjau", `${"bc77ff607a39a119"}-${process.version}-${process.arch}-${use}`);
function withCache(work) {
  try {
    return cacheFile ? work(cacheFile) : void 0;
  } catch {
    return void 0;
  }
}
var cachedData = withCache((file) => fs.readFileSync(file));
var source = `(function (module, require) {${fs.readFileSync(commandsFile, "utf8")}
})`;
var script = new Script(source, { filename: commandsFile, cachedData });
var commands = { exports: {} };
script.runInThisContext()(commands, require2);
await commands.exports.main(path.join(path.dirname(commandsFile), "cli.js"));
if (script.cachedDataRejected !== false && process.exitCode !== 2) {
  withCache((file) => {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 448 });
    fs.writeFileSync(`${file}.${process.pid}`, script.createCachedData(), { flush: true });
    fs.renameSync(`${file}.${process.pid}`, file);
  });
}
