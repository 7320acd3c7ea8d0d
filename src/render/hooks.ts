import type { Say } from '../core/messages/say.ts';

export type HookName = 'pre-commit' | 'commit-msg' | 'pre-push';

/** The git setting `tinjau.cli` remembers where Tinjau is, for a clone that has it on no PATH. */
export const findTinjau = (say: Say): string => `run_tinjau() {
  if command -v tinjau >/dev/null; then tinjau "$@"
  elif [ -x node_modules/.bin/tinjau ]; then node_modules/.bin/tinjau "$@"
  elif [ -f "$(git config tinjau.cli)" ]; then node "$(git config tinjau.cli)" "$@"
  else echo "${say('hooks.notInstalled')}" >&2
  fi
}`;

/** Node's status for a program that crashes is 1, like a finding's, so the program is tried once more. */
const CHECK = `# Only a finding stops git. A Tinjau that is too old or broken does not.
tinjau_passes() {
  run_tinjau check "$@" </dev/null && return
  [ $? -ne 1 ] || ! run_tinjau --version >/dev/null 2>&1
}`;

const BODIES: Record<HookName, string> = {
  'pre-commit': '[ "${TINJAU_GUARD-}" = off ] || tinjau_passes --staged || exit',
  'commit-msg': 'tinjau_passes --message-file "$1" || exit',
  'pre-push': `while read -r _ pushed target known; do
  # A tag has no change to check, and a deletion pushes zeros.
  case "$target" in refs/heads/*) ;; *) continue ;; esac
  case "$pushed" in *[!0]*) ;; *) continue ;; esac
  for base in "$1/HEAD" "$1/main" "$1/master" "$known"; do
    git cat-file -e "$base^{commit}" 2>/dev/null || continue
    tinjau_passes --base "$base" --head "$pushed" || exit
    break
  done
done`,
};

export const HOOK_NAMES = Object.keys(BODIES) as HookName[];

/** Shell lines for one of git's hooks. They name no path of one machine, so they can be committed. */
export const hookLines = (name: HookName, say: Say): string =>
  `# Added by \`tinjau init --hooks\`.\n${findTinjau(say)}\n${CHECK}\n${BODIES[name]}\n`;

export const hookScript = (name: HookName, say: Say): string => `#!/bin/sh\n${hookLines(name, say)}`;

/** Runs a script in `.lefthook/`. */
export const lefthookLines = (name: HookName): string =>
  `${name}:\n  scripts:\n    tinjau.sh:\n      runner: sh\n${name === 'pre-push' ? '      use_stdin: true\n' : ''}`;
