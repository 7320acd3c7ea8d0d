#!/usr/bin/env node
"use strict";

// src/cli.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_vm = require("node:vm");
var { env } = process;
var args = process.argv.slice(2);
var home = env.HOME ?? env.USERPROFILE;
var cacheHome = env.XDG_CACHE_HOME ?? (home && (0, import_node_path.join)(home, ".cache"));
var command = args[args[0] === "-C" ? 2 : 0];
var use = args.includes("--message-file") ? "message" : command === "hook" ? "hook" : "other";
function load(name) {
  const file = (0, import_node_path.join)(__dirname, `${name}.cjs`);
  const cacheFile = cacheHome && (0, import_node_path.join)(cacheHome, "tinjau", `${"8debdddf2d370b5f"}-${process.version}-${process.arch}-${name}-${use}`);
  const withCache = (work) => {
    try {
      return cacheFile ? work(cacheFile) : void 0;
    } catch {
      return void 0;
    }
  };
  const cachedData = withCache((path) => (0, import_node_fs.readFileSync)(path));
  const script = new import_node_vm.Script(`(function (module, require) {${(0, import_node_fs.readFileSync)(file, "utf8")}
})`, {
    filename: file,
    cachedData
  });
  const loaded = { exports: {} };
  script.runInThisContext()(loaded, require);
  const keep = () => {
    if (script.cachedDataRejected === false) return;
    withCache((path) => {
      (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(path), { recursive: true, mode: 448 });
      (0, import_node_fs.writeFileSync)(`${path}.${process.pid}`, cachedData ? script.createCachedData() : "-", { flush: !!cachedData });
      (0, import_node_fs.renameSync)(`${path}.${process.pid}`, path);
    });
  };
  return { exports: loaded.exports, keep };
}
async function run() {
  const filter = args[0] === "hook" && !args.includes("--help") ? load("hook") : void 0;
  const input = await filter?.exports?.eventToAnswer();
  filter?.keep();
  if (input === null) return;
  const isUsualCheck = command === "check" && !args.some((word) => /^--(?:all|fix|staged)/.test(word));
  const commands = load(isUsualCheck ? "check" : "commands");
  await commands.exports.main(process, __filename, input);
  if (process.exitCode !== 2) commands.keep();
}
void run();
