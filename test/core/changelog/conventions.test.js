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
