# yaml-language-server: $schema=../docs/config.schema.json
version: 1
changelog:
  # The bundles are rebuilt in commits of their own, after the change that users see.
  ignore: [dist]
reads:
  since: 2026-12
rules:
  commit-why: error
