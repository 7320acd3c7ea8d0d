import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A layer may import only the layers after it.
const LAYERS = ['cli', 'github', 'serve', 'operations', 'repo', 'render', 'core'];
const PURE_LAYERS = ['render', 'core'];
const DISK = '(?:node:fs(?:\\x2f.*)?|simple-git|cross-spawn|node:child_process)';
const NETWORK = '(?:node:(?:http|net|os)|@(?:actions|octokit)\\x2f.*)';
const CLOCK = [
  { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: 'Take the date as an argument.' },
  { selector: "MemberExpression[object.name='Date'][property.name='now']", message: 'Take the date as an argument.' },
];

const layerRules = LAYERS.map((layer, index) => {
  const pure = PURE_LAYERS.includes(layer);
  const above = LAYERS.slice(0, index).join('|');
  // A slash is spelled \x2f, since it would end the pattern in a selector.
  const barred = [
    above && { regex: `^(?:\\.\\.\\x2f)+(?:${above})\\x2f`, message: `${layer}/ may import only the layers below it.` },
    layer !== 'repo' && { regex: `^${DISK}$`, message: 'Only repo/ touches git and the disk.' },
    pure && { regex: `^${NETWORK}$`, message: `${layer}/ is pure.` },
  ].filter(Boolean);
  const gitCalls = { regex: '/repo/git\\.ts$', importNames: ['git', 'catFile'], message: 'Call git only from repo/.' };
  const lazyImports = barred.map(({ regex, message }) => ({
    selector: `:matches(ImportExpression, CallExpression[callee.name='require']) > Literal[value=/${regex}/]`,
    message,
  }));
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [...barred, gitCalls] }],
      'no-restricted-syntax': ['error', ...lazyImports, ...(pure ? CLOCK : [])],
      ...(pure && { 'no-restricted-globals': ['error', 'process', 'fetch'] }),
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
