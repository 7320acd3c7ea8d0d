import { expect, test } from 'vitest';
import { conventionOf } from '../../../src/core/changelog/conventions.ts';

test.each([
  [{ '.changeset/config.json': '{}' }, 'changesets'],
  [{ 'web/.changie.yaml': '' }, 'changie'],
  [{ 'api/.changie.yaml': '' }, undefined],
  [{ 'setup.cfg': '[scriv]\nformat = md\n' }, 'scriv'],
  [{ 'web/CHANGELOG.md': '# Changelog\n\n<!-- scriv-insert-here -->\n' }, 'scriv'],
  [{ 'pyproject.toml': '[[tool.towncrier.type]]\n' }, 'towncrier'],
  [{ 'pyproject.toml': '[tool.black]\n' }, undefined],
  [{ 'package.json': '\uFEFF{ "release": { "branches": ["main"] } }' }, 'semantic-release'],
  [{ 'package.json': '{ "wireit": { "release": { "command": "npm publish" } } }' }, undefined],
  [{ 'package.json': '{ "release": {' }, undefined],
  [{ 'package.json': 'null' }, undefined],
])('with %j, web/CHANGELOG.md is written by %s', (files, name) => {
  expect(conventionOf('web/CHANGELOG.md', (path) => files[path])?.name).toBe(name);
});

test.each([
  ['- uses: googleapis/release-please-action@v4', 'release-please'],
  ['- run: npx release-please release-pr --release-type=node', 'release-please'],
  ['  # - uses: googleapis/release-please-action@v4', undefined],
  ['- run: git cliff -o CHANGELOG.md', 'git-cliff'],
  ['- run: git cliff --latest > notes.md', undefined],
])('with the step %j in a workflow, it is written by %s', (step, name) => {
  expect(conventionOf('CHANGELOG.md', () => undefined, [step])?.name).toBe(name);
});
