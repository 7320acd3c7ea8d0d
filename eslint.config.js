import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A layer may import only the layers after it.
const LAYERS = ['cli', 'github', 'serve', 'operations', 'repo', 'render', 'core'];
const PURE_LAYERS = ['render', 'core'];

// The folders of core/, from the ground up. Each may import only those before it.
const FLOORS = [
  'text',
  'messages',
  'files',
  'markdown',
  'config',
  'search',
  'commits',
  'secrets',
  'agents',
  'memory',
  'changelog',
  'logs',
  'worklog',
  'formats',
  'decisions',
  'notes',
  'facts',
  'conditions',
  'merge',
  'recall',
  'ties',
  'review',
  'rules',
  'check',
];
const homeless = readdirSync(new URL('src/core', import.meta.url)).filter((name) => !FLOORS.includes(name));
if (homeless.length > 0) throw new Error(`No floor of core/ is called ${homeless.join(', ')}. See eslint.config.js.`);

// A slash is spelled \x2f, since it would end the pattern in a selector.
const DISK = '(?:node:fs(?:\\x2f.*)?|simple-git|cross-spawn|node:child_process)';
const NETWORK = '(?:node:(?:http|net|os)|@(?:actions|octokit)\\x2f.*)';
const CLOCK = [
  { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: 'Take the date as an argument.' },
  { selector: "MemberExpression[object.name='Date'][property.name='now']", message: 'Take the date as an argument.' },
];

/** Bars imports of the named folders from outside them. */
const barFolders = (names, message) =>
  names.length > 0 && { regex: `^(?:\\.\\.\\x2f)+(?:${names.join('|')})\\x2f`, message };

function importRules(folder, layer, alsoBarred) {
  const pure = PURE_LAYERS.includes(layer);
  const barred = [
    barFolders(LAYERS.slice(0, LAYERS.indexOf(layer)), `${layer}/ may import only the layers below it.`),
    layer !== 'repo' && { regex: `^${DISK}$`, message: 'Only repo/ touches git and the disk.' },
    { regex: '\\x2fformats\\x2f\\w+\\x2f', message: 'Ask the format, through formatOf.' },
    pure && { regex: `^${NETWORK}$`, message: `${layer}/ is pure.` },
    alsoBarred,
  ].filter(Boolean);
  const gitCalls = { regex: '/repo/git\\.ts$', importNames: ['git', 'startGit'], message: 'Call git only from repo/.' };
  const lazyImports = barred.map(({ regex, message }) => ({
    selector: `:matches(ImportExpression, CallExpression[callee.name='require']) > Literal[value=/${regex}/]`,
    message,
  }));
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [...barred, gitCalls] }],
      'no-restricted-syntax': ['error', ...lazyImports, ...(pure ? CLOCK : [])],
      ...(pure && { 'no-restricted-globals': ['error', 'process', 'fetch'] }),
    },
  };
}

const layerRules = LAYERS.map((layer) => importRules(layer, layer));
const floorRules = FLOORS.map((floor, index) =>
  importRules(
    `core/${floor}`,
    'core',
    barFolders(FLOORS.slice(index + 1), `${floor}/ may import only the floors below it.`),
  ),
);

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
  ...floorRules,
);
