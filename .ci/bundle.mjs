import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const ROOT = join(import.meta.dirname, '..');
const WORD_LISTS = 'src/core/commits/word-lists.generated.ts';
// The bundled CommonJS packages call require() for Node's own modules.
const REQUIRE =
  "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);";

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

/** Builds the Action and the command line into a folder, with the licences of all that they contain. */
export async function bundle(folder) {
  const outdir = join(ROOT, folder);
  rmSync(outdir, { recursive: true, force: true });
  const make = (entry, name, options) =>
    build({
      absWorkingDir: ROOT,
      entryPoints: [entry],
      outfile: join(outdir, name),
      bundle: true,
      minify: true,
      lineLimit: 200,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      legalComments: 'none',
      metafile: true,
      plugins: [withoutKeyFileReader, inlineForBrowsers],
      ...options,
    });
  const builds = await Promise.all([
    make('src/action.ts', 'action.js', { banner: { js: REQUIRE } }),
    // One script and no modules, because only that can be run from V8's compile cache on Node 20.
    make('src/cli/main.ts', 'commands.cjs', { format: 'cjs', supported: { 'dynamic-import': false } }),
  ]);
  const hash = createHash('sha256')
    .update(readFileSync(join(outdir, 'commands.cjs')))
    .digest('hex')
    .slice(0, 16);
  await make('src/cli.ts', 'cli.js', { minify: false, define: { COMMANDS_HASH: JSON.stringify(hash) } });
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
