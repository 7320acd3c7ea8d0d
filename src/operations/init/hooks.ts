import { join, relative } from 'node:path';
import { lineEndOf } from '../../core/text.ts';
import { CLI_SETTING, HOOK_NAMES, hookLines, hookScript, LEFTHOOK_CONFIG, type HookName } from '../../render/hooks.ts';
import { namesInFolder } from '../../repo/disk.ts';
import { git, type Repo } from '../../repo/git.ts';
import { createHook, hooksFolder, readHook } from '../../repo/hooks.ts';
import { writeText } from '../../repo/write.ts';
import { currentText } from '../write/draft.ts';
import { createFile, type Step } from './steps.ts';

const runsTinjau = (script: string) => /tinjau(?:\.sh| check)|\.tinjau\/hooks\//.test(script);

/** Installs the commit-msg and pre-push hooks where this repository keeps its hooks. `cli` is the running program. */
export async function installHooks(repo: Repo, cli: string): Promise<Step[]> {
  await git(repo, ['config', '--local', CLI_SETTING, cli]);
  const names = namesInFolder(repo, '.');
  const lefthook = names.find((name) => /^\.?lefthook\.(?:ya?ml|toml|jsonc?)$/.test(name));
  if (names.includes('.husky')) return HOOK_NAMES.map((name) => addToHusky(repo, name));
  if (lefthook) return addToLefthook(repo, lefthook, names);
  const { folder, own } = await hooksFolder(repo);
  return HOOK_NAMES.flatMap((name) => {
    const path = own ? relative(repo.root, join(folder, name)) : join(folder, name);
    const existing = readHook(folder, name);
    if (existing !== null && runsTinjau(existing)) return [{ kind: 'kept', text: path }];
    if (existing === null && own) {
      createHook(folder, name, hookScript(name));
      return [{ kind: 'wrote', text: path }];
    }
    // Another's hook may be in any language, and may end before a line that is appended.
    const script = createScript(repo, `.tinjau/hooks/${name}`, name);
    const cause = own ? 'exists already' : 'is shared with other repositories';
    return [script, { kind: 'todo', text: `${path} ${cause}. Add to it: sh ${script.text} "$@" || exit` }];
  });
}

/** Executable, or lefthook makes it so and leaves a change in the work tree. */
const createScript = (repo: Repo, path: string, name: HookName) =>
  createFile(repo, { path, text: hookScript(name) }, { mode: 0o755 });

/** Husky's hooks are shell lines, and tools add theirs at the end. */
function addToHusky(repo: Repo, name: HookName): Step {
  const path = `.husky/${name}`;
  const existing = currentText(repo, path);
  if (existing === null || runsTinjau(existing)) return createScript(repo, path, name);
  writeText(repo, { path, text: existing + `\n${hookLines(name)}`.replaceAll('\n', lineEndOf(existing)) });
  return { kind: 'wrote', text: `${path}, below what it had` };
}

/** Lefthook merges a local config into the main one, which can so stay as it is. */
function addToLefthook(repo: Repo, main: string, names: string[]): Step[] {
  const scripts = HOOK_NAMES.map((name) => createScript(repo, `.lefthook/${name}/tinjau.sh`, name));
  const local = names.find((name) => /^\.?lefthook-local\./.test(name));
  const set = [main, local].find((path) => path && runsTinjau(currentText(repo, path) ?? ''));
  if (set) return [...scripts, { kind: 'kept', text: set }];
  if (local)
    return [...scripts, { kind: 'todo', text: `Add to ${main}, then run \`lefthook install\`:\n${LEFTHOOK_CONFIG}` }];
  const config = createFile(repo, { path: main.replace(/lefthook\..*/, 'lefthook-local.yml'), text: LEFTHOOK_CONFIG });
  return [
    ...scripts,
    config,
    {
      kind: 'todo',
      text: `Run \`lefthook install\`. To share the hooks, move the lines of ${config.text} into ${main}.`,
    },
  ];
}
