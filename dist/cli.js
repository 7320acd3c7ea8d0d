#!/usr/bin/env node
"use strict";

// src/cli.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_vm = require("node:vm");
var { argv, env } = process;
var home = env.HOME ?? env.USERPROFILE;
var cacheHome = env.XDG_CACHE_HOME ?? (home && (0, import_node_path.join)(home, ".cache"));
var use = ["--message-file", "check", "hook"].find((word) => argv.includes(word))?.replace("--", "") ?? "other";
function load(name) {
  const file = (0, import_node_path.join)(__dirname, `${name}.cjs`);
  const cacheFile = cacheHome && (0, import_node_path.join)(cacheHome, "tinjau", `${"93004555f317a8d9"}-${process.version}-${process.arch}-${name}-${use}`);
  const withCache = (work) => {
    try {
      return cacheFile ? work(cacheFile) : void 0;
    } catch {
      return void 0;
    }
  };
  const source = `(function (module, require) {${(0, import_node_fs.readFileSync)(file, "utf8")}
})`;
  const script = new import_node_vm.Script(source, { filename: file, cachedData: withCache((path) => (0, import_node_fs.readFileSync)(path)) });
  const loaded = { exports: {} };
  script.runInThisContext()(loaded, require);
  const keep = () => {
    if (script.cachedDataRejected === false) return;
    withCache((path) => {
      (0, import_node_fs.mkdirSync)((0, import_node_path.dirname)(path), { recursive: true, mode: 448 });
      (0, import_node_fs.writeFileSync)(`${path}.${process.pid}`, script.createCachedData(), { flush: true });
      (0, import_node_fs.renameSync)(`${path}.${process.pid}`, path);
    });
  };
  return { exports: loaded.exports, keep };
}
async function run() {
  const filter = argv[2] === "hook" && !argv.includes("--help") ? load("hook") : void 0;
  const input = filter?.exports?.eventToAnswer();
  filter?.keep();
  if (input === null) return;
  const commands = load("commands");
  await commands.exports.main(process, __filename, input);
  if (process.exitCode !== 2) commands.keep();
}
void run();
