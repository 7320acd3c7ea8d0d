import { join, relative } from 'node:path';
import { message, verbatim } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { lineEndOf } from '../../core/text/strings.ts';
import { HOOK_NAMES, hookLines, hookScript, lefthookLines, type HookName } from '../../render/hooks.ts';
import { namesInFolder, readFromDisk, requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { createHook, hooksFolder, readHook, rememberProgram } from '../../repo/hooks.ts';
import { writeText } from '../../repo/write.ts';
import { createFile, kept, todo, type Step } from './steps.ts';

const runsTinjau = (script: string) => /tinjau(?:\.sh| check)|\.tinjau\/hooks\//.test(script);

function currentText(repo: Repo, path: string): string | null {
  const file = readFromDisk(repo, path);
  return file && requireText(file).text;
}

/** Installs git's hooks where this repository keeps them. `cli` is the running program. */
export async function installHooks(repo: Repo, cli: string, say: Say): Promise<Step[]> {
  await rememberProgram(repo, cli);
  const names = namesInFolder(repo, '.');
  const lefthook = names.find((name) => /^\.?lefthook\.(?:ya?ml|toml|jsonc?)$/.test(name));
  if (names.includes('.husky')) return HOOK_NAMES.map((name) => addToHusky(repo, name, say));
  if (lefthook) return addToLefthook(repo, lefthook, names, say);
  const { folder, own } = await hooksFolder(repo);
  return HOOK_NAMES.flatMap((name): Step[] => {
    const path = own ? relative(repo.root, join(folder, name)) : join(folder, name);
    const existing = readHook(folder, name);
    if (existing !== null && runsTinjau(existing)) return [kept(path)];
    if (existing === null && own) {
      createHook(folder, name, hookScript(name, say));
      return [{ kind: 'wrote', text: verbatim(path) }];
    }
    // Another's hook may be in any language, and may end before a line that is appended.
    const script = `.tinjau/hooks/${name}`;
    const advice = message(own ? 'hooks.exists' : 'hooks.shared', { path, line: `sh ${script} "$@" || exit` });
    return [createScript(repo, script, name, say), todo(advice)];
  });
}

/** Executable, or lefthook makes it so and leaves a change in the work tree. */
const createScript = (repo: Repo, path: string, name: HookName, say: Say) =>
  createFile(repo, { path, text: hookScript(name, say) }, { mode: 0o755 });

/** Husky's hooks are shell lines, and tools add theirs at the end. */
function addToHusky(repo: Repo, name: HookName, say: Say): Step {
  const path = `.husky/${name}`;
  const existing = currentText(repo, path);
  if (existing === null || runsTinjau(existing)) return createScript(repo, path, name, say);
  writeText(repo, { path, text: existing + `\n${hookLines(name, say)}`.replaceAll('\n', lineEndOf(existing)) });
  return { kind: 'wrote', text: message('hooks.wroteBelow', { path }) };
}

/** Lefthook merges a local config into the main one, which can so stay as it is. */
function addToLefthook(repo: Repo, main: string, names: string[], say: Say): Step[] {
  const scripts = HOOK_NAMES.map((name) => createScript(repo, `.lefthook/${name}/tinjau.sh`, name, say));
  const local = names.find((name) => /^\.?lefthook-local\./.test(name));
  const configs = [main, local].flatMap((path) => (path ? [{ path, text: currentText(repo, path) ?? '' }] : []));
  const set = configs.filter(({ text }) => runsTinjau(text));
  if (set.length > 0) return [...scripts, ...set.map(({ path }) => kept(path))];
  const lines = HOOK_NAMES.map(lefthookLines).join('');
  if (local) return [...scripts, todo(message('hooks.addToLefthook', { path: main, lines }))];
  const path = main.replace(/lefthook\..*/, 'lefthook-local.yml');
  const advice = message('hooks.installLefthook', { local: path, main });
  return [...scripts, createFile(repo, { path, text: lines }), todo(advice)];
}
