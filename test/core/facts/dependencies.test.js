import { describe, expect, test } from 'vitest';
import { printVersion } from '../../../src/core/facts/versions.ts';
import { versionFinder } from '../../../src/core/facts/dependencies/lowest.ts';
import { english } from '../../../src/core/messages/say.ts';
import { repositoryFiles } from '../../../src/operations/watches/files.ts';
import { lines, treeOf } from '../../support/series.js';

/** The lowest version of a package in the first file, with its place, or why there is none. */
async function lowest(name, files, pattern = Object.keys(files)[0]) {
  const found = await versionFinder(repositoryFiles(treeOf(files)))(name, pattern);
  return found.id ? english(found) : `${printVersion(found.version)} at ${found.path}:${found.line}`;
}
const json = (value) => JSON.stringify(value, null, 2);
const [NO_LOWEST, NO_VERSION, NOT_NAMED] = ['sets no lowest', 'gives no version', 'does not name'];
const each = (rows, files) =>
  test.each(rows)('%s: %s', async (name, wanted) => expect(await lowest(name, files)).toContain(wanted));

describe('package.json', () => {
  test.each([
    ['^3.23.0', '3.23.0 at package.json:3'],
    ['>=2.1 <3 || ^1.9', '1.9.0'],
    ['>1.2', '1.3.0'],
    ['1.2 - 2', '1.2.0'],
    ['0.x', '0.0.0'],
    ['^4.0.0-beta.2', '4.0.0-beta.2'],
    ['npm:@scope/other@~2.5', '2.5.0'],
    ['workspace:^1.5.0', '1.5.0'],
    ...['*', '', '<3', 'workspace:*'].map((range) => [range, NO_LOWEST]),
    ...['latest', 'github:a/b#v2', 'file:../a', 'https://example.com/a 2.tgz', 'catalog:'].map((range) => [
      range,
      NO_VERSION,
    ]),
  ])('%j: %s', async (range, wanted) => {
    expect(await lowest('zod', { 'package.json': json({ dependencies: { zod: range } }) })).toContain(wanted);
  });

  each(
    [
      ['node', '20.9.0 at app/package.json:3'],
      ['React', '18.2.0 at app/package.json:11'],
      ['zod', '3.1.0'],
      ['vite', '7.10.0 at pnpm-workspace.yaml:2'],
      ['vue', '2.7.0 at pnpm-workspace.yaml:5'],
      ['constructor', NOT_NAMED],
    ],
    {
      'app/package.json': json({
        engines: { node: '>=20.9' },
        devDependencies: { react: '^19.0.0', vite: 'catalog:', vue: 'catalog:old' },
        peerDependencies: { react: '^18.2 || ^19', zod3: 'npm:zod@^3.1' },
      }),
      'pnpm-workspace.yaml': lines(
        'catalog:',
        '  vite: 7.10',
        'catalogs:',
        '  old:',
        '    vue: ^2.7',
        'onlyBuiltDependencies:',
        '  - vite',
      ),
    },
  );

  test('of several files, the lowest counts, and a broken one makes it unknown', async () => {
    const files = {
      'a/package.json': json({ dependencies: { zod: '^4' } }),
      'b/package.json': json({ dependencies: { zod: '^3' } }),
      'c/package.json': '[]',
    };
    expect(await lowest('zod', files, '*/package.json')).toBe('3.0.0 at b/package.json:3');
    expect(await lowest('zod', { ...files, 'c/package.json': '{\n"a": 1,\n}' }, '*/package.json')).toContain(
      'c/package.json:3 is not valid',
    );
  });
});

describe('package-lock.json', () => {
  const packages = {
    '': { engines: { node: '>=22' } },
    'node_modules/a/node_modules/zod': { version: '3.0.0' },
    'node_modules/a/node_modules/@s/deep': { version: '1.5.0' },
    'node_modules/zod': { version: '4.1.0' },
    'node_modules/own': { link: true, resolved: 'packages/own' },
    'packages/own': { version: '2.0.0' },
  };
  const rows = [
    ['zod', '4.1.0'],
    ['@s/deep', '1.5.0'],
  ];
  each([...rows, ['own', '2.0.0'], ['node', '22.0.0']], { 'package-lock.json': json({ packages }) });
  const a = { version: '1.0.0', dependencies: { zod: { version: '3.0.0' }, '@s/deep': { version: '1.5.0' } } };
  each(rows, { 'package-lock.json': json({ dependencies: { a, zod: { version: '4.1.0' } } }) });
});

describe('requirements.txt', () => {
  test.each([
    ['Django>=5.1,<6  # the site', '5.1 at requirements.txt:1'],
    ['django [argon2, bcrypt] ( ~= 4.2.0 )', '4.2.0'],
    ['django==5.0rc1 \\\n    --hash=sha256:abc \\\n    --hash=sha256:def', '5.0-rc1'],
    ['django==4.*', '4 at'],
    ['django>3.2', '> 3.2'],
    ['django>=3.0,!=3.0.*,!=3.1.*', '3.2 at'],
    ['django==2024.01.02.3', '2024.1.2.3'],
    ['django>=5; python_version >= "3.10"\ndjango>=4.2,<5; python_version < "3.10"', '4.2 at requirements.txt:2'],
    ['django>=4\ndjango>=5', '5 at'],
    ['--index-url https://example.com\n-e .\n./vendor/a.whl\ndjango-redis==9\nDJANGO==3', '3 at requirements.txt:5'],
    ['django\n-c sets/pins.txt', '4.2.7 at sets/pins.txt:2'],
    ['-r gone.txt', 'requirements.txt:1 takes in gone.txt'],
    ['django<5', NO_LOWEST],
    ['django @ https://example.com/django-5.0.zip', NO_VERSION],
    ['-e git+https://example.com/d.git@5.0#egg=Django', NO_VERSION],
    ['# django==5', NOT_NAMED],
    ['<<<<<<< HEAD\ndjango==5\n=======', 'requirements.txt:1 is not valid'],
  ])('%j: %s', async (text, wanted) => {
    const files = { 'requirements.txt': text, 'sets/pins.txt': '-r ../requirements.txt\ndjango==4.2.7\n' };
    expect(await lowest('django', files)).toContain(wanted);
  });

  test('as PowerShell writes it', async () => {
    const file = Buffer.from('\ufeffa==1\r\nruamel.yaml==0.18\r\n', 'utf16le');
    expect(await lowest('Ruamel_YAML', { 'requirements.txt': file })).toBe('0.18 at requirements.txt:2');
  });
});

describe('pyproject.toml', () => {
  each(
    [
      ['python', '3.10 at pyproject.toml:2'],
      ['httpx', '0.28.1 at pyproject.toml:3'],
      ['rich', '12 at pyproject.toml:5'],
      ['pytest', '8 at pyproject.toml:7'],
      ['hatchling', '1.26'],
    ],
    {
      'pyproject.toml': lines(
        '[project]',
        'requires-python = ">= 3.10, <4"',
        'dependencies = ["httpx[http2]==0.28.1"]',
        '[project.optional-dependencies]',
        'cli = ["rich>=12", "httpx>=0.20"]',
        '[dependency-groups]',
        'dev = [{ include-group = "test" }, "pytest>=8", "rich>=13"]',
        '[build-system]',
        'requires = ["hatchling>=1.26"]',
      ),
    },
  );
  each(
    [
      ['python', '3.9 at pyproject.toml:2'],
      ['numpy', '1.24'],
      ['celery', '5.3'],
      ['ruff', '0.4.1 at pyproject.toml:7'],
      ['own', NO_VERSION],
    ],
    {
      'pyproject.toml': lines(
        '[tool.poetry.dependencies]',
        'python = "~3.11 || ^3.9"',
        'numpy = [{ version = "^2", python = ">=3.12" }, { version = "1.24.*", python = "<3.12" }]',
        'Celery = { version = ">=5.3 <6", extras = ["redis"] }',
        'own = { path = "../own" }',
        '[tool.poetry.group.lint.dependencies]',
        'ruff = "0.4.1"',
      ),
    },
  );
  each([['a', 'pyproject.toml:3 is not valid in the format of TOML']], { 'pyproject.toml': '[a]\nb = 1\nb = 2\n' });
});

describe('Cargo.toml', () => {
  each(
    [
      ['rust', '1.85.0 at Cargo.toml:2'],
      ['serde', '1.0.200 at Cargo.toml:4'],
      ['serde-json', '1.2.0 at crates/a/Cargo.toml:5'],
      ['rand', '0.8.0'],
      ['libc', '0.2.150 at crates/a/Cargo.toml:9'],
      ['own', NO_VERSION],
    ],
    {
      'crates/a/Cargo.toml': lines(
        '[package]',
        'rust-version.workspace = true',
        '[dependencies]',
        'serde = { workspace = true, features = ["derive"] }',
        'serde_json = ">= 1.2, < 1.5"',
        'old-rand = { package = "rand", version = "0.8" }',
        'own = { path = "../own" }',
        `[target.'cfg(unix)'.dependencies.libc]`,
        'version = "=0.2.150"',
      ),
      'Cargo.toml': lines(
        '[workspace.package]',
        'rust-version = "1.85"',
        '[workspace.dependencies]',
        'serde = "1.0.200"',
      ),
    },
  );
});

describe('go.mod', () => {
  each(
    [
      ['go', '1.24 at go.mod:2'],
      ['x.org/zap', '1.27.0 at go.mod:5'],
      ['x.org/pgx', '5.7.1'],
      ['x.org/pgx/v4', '4.18.0'],
      ['x.org/Docker', '27.1.0'],
      ['x.org/pinned', '1.2.0 at go.mod:13'],
      ['x.org/forked', NO_VERSION],
      ['x.org/gone', NOT_NAMED],
    ],
    {
      'go.mod': lines(
        'module shop // the shop',
        'go 1.24',
        'toolchain go1.25.1',
        'require (',
        '\tx.org/zap v1.27.0',
        '\tx.org/pgx/v5 v5.7.1',
        '\tx.org/pgx/v4 v4.18.0 // indirect',
        '\t"x.org/Docker" v27.1.0+incompatible',
        '\tx.org/pinned v1.9.0',
        ')',
        'require x.org/forked v1.0.0',
        'replace (',
        '\tx.org/pinned => x.org/pinned v1.2.0',
        '\tx.org/zap v1.0.0 => ../zap',
        '\tx.org/forked => x.org/ours v3.0.0',
        ')',
        'exclude x.org/gone v1.0.0',
      ),
    },
  );
  each([['go', 'go.mod:2 is not valid']], { 'go.mod': 'go 1.24\nrequire (\n\ta v1.0.0\n' });
  each([['go', 'go.mod:2 is not valid']], { 'go.mod': 'go 1.24\nrequire a\n' });
});
