import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { splitParts } from './parts.mjs';

const ROOT = join(import.meta.dirname, '..');
const WORD_LISTS = 'src/core/commits/word-lists.generated.ts';

/** `import text from './file?inline'` gives a stylesheet or a script, built for browsers, as a string. */
const inlineForBrowsers = {
  name: 'inline-for-browsers',
  setup(outer) {
    outer.onLoad({ filter: /\.(?:css|ts)$/ }, async ({ path, suffix }) => {
      if (suffix !== '?inline') return undefined;
      const options = { bundle: true, minify: true, write: false, target: ['chrome111', 'firefox115', 'safari16.4'] };
      const { outputFiles } = await build({ entryPoints: [path], ...options });
      return { contents: outputFiles[0].text, loader: 'text' };
    });
  },
};

/** secretlint's rule for key files loads a large crypto library. Tinjau never runs that rule, so it is not shipped. */
const withoutKeyFileReader = {
  name: 'without-key-file-reader',
  setup(outer) {
    outer.onResolve({ filter: /^\.\/index-/ }, ({ kind, importer }) =>
      kind === 'dynamic-import' && importer.includes('secretlint') ? { external: true } : undefined,
    );
  },
};

/** The Actions toolkit does not say which of its files can be dropped, and those that Tinjau never calls are large. */
const withoutUnusedToolkit = {
  name: 'without-unused-toolkit',
  setup(outer) {
    outer.onResolve({ filter: /^\.\/(?:utils|oidc-utils|platform)\.js$/ }, ({ path, resolveDir }) =>
      resolveDir.includes('@actions') ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
    // The HTTP client names undici only to make agents for other clients.
    outer.onResolve({ filter: /^undici$/ }, ({ path }) => ({ path, namespace: 'unused' }));
    outer.onLoad({ filter: /^/, namespace: 'unused' }, () => ({ contents: 'export let ProxyAgent, fetch;' }));
  },
};

/** Builds the Action and the command line into a folder, with the licences of all that they contain. */
export async function bundle(folder) {
  const outdir = join(ROOT, folder);
  rmSync(outdir, { recursive: true, force: true });
  const parts = splitParts(ROOT);
  const make = (name, options) =>
    build({
      absWorkingDir: ROOT,
      outfile: join(outdir, name),
      bundle: true,
      minify: true,
      lineLimit: 200,
      // Scripts start sooner than modules, and only they can be run from V8's compile cache on Node 20.
      format: 'cjs',
      // V8 builds the tables of every `\p{…}` in a literal as it loads the script, even of one that never runs.
      supported: { 'dynamic-import': false, 'regexp-unicode-property-escapes': false },
      platform: 'node',
      target: 'node20',
      legalComments: 'none',
      metafile: true,
      plugins: [parts.plugin, withoutKeyFileReader, withoutUnusedToolkit, inlineForBrowsers],
      ...options,
    });
  const builds = await Promise.all([
    make('action.js', { entryPoints: ['src/action.ts'] }),
    make('commands.cjs', { entryPoints: ['src/cli/main.ts'] }),
    make('check.cjs', { entryPoints: ['src/cli/main-check.ts'] }),
    make('hook.cjs', { entryPoints: ['src/cli/hook-filter.ts'] }),
  ]);
  for (const [name, contents] of parts.sources())
    builds.push(await make(name, { stdin: { contents, resolveDir: ROOT }, plugins: [] }));
  const hash = createHash('sha256');
  for (const name of ['commands.cjs', 'check.cjs', 'hook.cjs']) hash.update(readFileSync(join(outdir, name)));
  const define = { BUILD_HASH: JSON.stringify(hash.digest('hex').slice(0, 16)) };
  await make('cli.js', { entryPoints: ['src/cli.ts'], minify: false, define });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
  const bundled = builds.flatMap(({ metafile }) =>
    Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs)),
  );
  writeFileSync(join(outdir, 'LICENSES.txt'), licences(bundled));
}

function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  // The word lists are made from a package that is not itself bundled, and carry its notices.
  const [, wordListNotices] = /\/\*!([^]*?)\*\//.exec(readFileSync(join(ROOT, WORD_LISTS), 'utf8'));
  return [...[...packages].sort().map(licenceOf), `${wordListNotices.trim()}\n`].join(`\n${'='.repeat(80)}\n\n`);
}

function licenceOf(folder) {
  const read = (name) =>
    readFileSync(join(ROOT, folder, name), 'utf8')
      .replaceAll('\r\n', '\n')
      .trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(join(ROOT, folder)).filter((file) => /^(?:licen[cs]e|notice|copying)/i.test(file));
  if (!license && files.length === 0) throw new Error(`${name} states no licence.`);
  return `${[`${name} ${version} (${license ?? 'see below'})`, ...files.sort().map(read)].join('\n\n')}\n`;
}
