export type HookName = 'commit-msg' | 'pre-push';

/** The git setting that remembers where Tinjau is, for a clone that has it on no PATH. */
export const CLI_SETTING = 'tinjau.cli';

export const FIND_TINJAU = `run_tinjau() {
  if command -v tinjau >/dev/null; then tinjau "$@"
  elif [ -x node_modules/.bin/tinjau ]; then node_modules/.bin/tinjau "$@"
  elif [ -f "$(git config ${CLI_SETTING})" ]; then node "$(git config ${CLI_SETTING})" "$@"
  else echo "Tinjau is not installed, so this was not checked." >&2
  fi
}`;

const BODIES: Record<HookName, string> = {
  'commit-msg': 'run_tinjau check --message-file "$1" || exit',
  'pre-push': `while read -r _ pushed target known; do
  # A tag has no change to check, and a deletion pushes zeros.
  case "$target" in refs/heads/*) ;; *) continue ;; esac
  case "$pushed" in *[!0]*) ;; *) continue ;; esac
  for base in "$1/HEAD" "$1/main" "$1/master" "$known"; do
    git cat-file -e "$base^{commit}" 2>/dev/null || continue
    run_tinjau check --base "$base" --head "$pushed" </dev/null || exit
    break
  done
done`,
};

export const HOOK_NAMES = Object.keys(BODIES) as HookName[];

/** Shell lines for one of git's hooks. They name no path of one machine, so they can be committed. */
export const hookLines = (name: HookName): string =>
  `# Added by \`tinjau init --hooks\`.\n${FIND_TINJAU}\n${BODIES[name]}\n`;

export const hookScript = (name: HookName): string => `#!/bin/sh\n${hookLines(name)}`;

/** Runs the scripts in `.lefthook/`. */
export const LEFTHOOK_CONFIG = `commit-msg:
  scripts:
    tinjau.sh:
      runner: sh
pre-push:
  scripts:
    tinjau.sh:
      runner: sh
      use_stdin: true
`;
