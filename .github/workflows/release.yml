name: Release

# Pushing a tag such as v1.2.3 moves v1 to it.
on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Run the tests, and check that dist/ is built from this source
        run: bash .ci/run

  # A job of its own, so that no dependency's code runs with a token that can push.
  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - name: Move the major tag, unless it has a later release
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          latest="$(git tag --list --sort=version:refname "$major.*" | grep -v -- - | tail -n 1)"
          if [ "$latest" = "$GITHUB_REF_NAME" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "$major stays where it is: $latest is later."
          fi
