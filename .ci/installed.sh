#!/usr/bin/env bash
# Tries what users get of the last commit, outside this checkout, on each Node given: the command line from a tarball
# and from a git URL, and the Action from a bare checkout.
set -euo pipefail
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone --quiet "$project" bare
tarball=$(cd bare && npm pack --silent --pack-destination "$scratch")
npm install --silent --global --prefix "$scratch/tarball" "./$tarball"
npm install --silent --global --prefix "$scratch/git" "git+file://$scratch/bare"

git() { command git -c user.name=CI -c user.email=ci@example.com -c commit.gpgsign=false "$@"; }
git init --quiet --initial-branch main user
mkdir user/decisions
cp bare/docs/demo/ads.md user/decisions/
git -C user add --all && git -C user commit --quiet --message 'Start the log'
sed -i.old 's/^why: .*/why: No reason./' user/decisions/ads.md
git -C user commit --quiet --all --message 'Rewrite it'
printf '{"ref":"refs/heads/main","before":"%s","after":"%s","repository":{"default_branch":"main"}}' \
  "$(git -C user rev-parse HEAD^)" "$(git -C user rev-parse HEAD)" >event.json

for node in "$@"; do
  for bin in tarball/bin/tinjau git/bin/tinjau; do
    PATH="$(dirname "$node"):$PATH" "$bin" --version >/dev/null
    "$node" bare/docs/demo/run.mjs "$scratch/$bin" >demo.log 2>&1 || { cat demo.log; exit 1; }
    echo "$("$node" --version): the demo runs with $bin"
  done
  touch output summary
  status=0
  env GITHUB_EVENT_NAME=push GITHUB_EVENT_PATH="$scratch/event.json" GITHUB_WORKSPACE="$scratch/user" \
    GITHUB_REPOSITORY=owner/user GITHUB_API_URL=http://127.0.0.1:9 GITHUB_SERVER_URL=http://127.0.0.1:9 \
    GITHUB_OUTPUT="$scratch/output" GITHUB_STEP_SUMMARY="$scratch/summary" RUNNER_TEMP="$scratch" INPUT_TOKEN=none \
    "$node" bare/dist/action.js >action.log 2>&1 || status=$?
  if [ "$status" != 1 ] || ! grep -q '^::error .*decision-edited' action.log; then cat action.log; exit 1; fi
  echo "$("$node" --version): the Action rejects a rewrite from a bare checkout"
done
