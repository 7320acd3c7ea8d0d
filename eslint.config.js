import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A layer may import only the layers after it.
const LAYERS = ['cli', 'github', 'serve', 'operations', 'repo', 'render', 'core'];
const PURE_LAYERS = ['render', 'core'];
const DISK = ['node:fs', 'node:fs/*', 'simple-git'];
const OUTSIDE = [...DISK, 'node:child_process', 'node:http', 'node:net', 'node:os', '@actions/*', '@octokit/*'];

const layerRules = LAYERS.map((layer, index) => {
  const pure = PURE_LAYERS.includes(layer);
  const above = LAYERS.slice(0, index).join('|');
  const patterns = [
    ...(above ? [{ regex: `^(\\.\\./)+(${above})/`, message: `${layer}/ may import only the layers below it.` }] : []),
    ...(layer === 'repo' ? [] : [{ group: pure ? OUTSIDE : DISK, message: 'Only repo/ touches git and the disk.' }]),
  ];
  const clock = [
    { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: 'Take the date as an argument.' },
    { selector: "MemberExpression[object.name='Date'][property.name='now']", message: 'Take the date as an argument.' },
  ];
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(pure && {
        'no-restricted-globals': ['error', 'process', 'fetch'],
        'no-restricted-syntax': ['error', ...clock],
      }),
    },
  };
});

export default defineConfig(
  { ignores: ['dist', '.build'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['src/browser/**', 'test/browser/**'], languageOptions: { globals: globals.browser } },
  ...layerRules,
);
