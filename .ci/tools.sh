# The programs that CI needs beside Node: actionlint, the other supported Node, Chromium and Firefox.
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/tinjau-tools"
PATH="$PATH:$TOOLS/actionlint/bin"

# Installs a conda-forge package into a folder of its own, with whichever client this machine has.
from_conda_forge() {
  local client
  client=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "Install micromamba or conda, or put $2 on the PATH." >&2
    return 1
  }
  "$client" create --yes --quiet --prefix "$TOOLS/$1" --override-channels --channel conda-forge "$2"
}

node_of() {
  if [[ $(node --version) == v$1.* ]]; then command -v node; else echo "$TOOLS/node$1/bin/node"; fi
}

install_tools() {
  command -v actionlint >/dev/null || from_conda_forge actionlint actionlint
  for version in 20 24; do
    [ -x "$(node_of $version)" ] || from_conda_forge "node$version" "nodejs=$version"
  done
  local missing=()
  command -v chromium >/dev/null || command -v chromium-browser >/dev/null || missing+=(chromium)
  command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing+=(firefox-esr)
  if [ ${#missing[@]} -gt 0 ]; then
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  fi
}
