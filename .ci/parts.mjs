// Node reads and scans the whole of a script before it runs any of it. So what most runs never use is built apart, into
// files that both bundles share and that load at their first use.
import { join, relative } from 'node:path';

/** Each part's packages. A source file may be in a part only if it shares no state or class with the rest. */
const PARTS = {
  'formatter.cjs': /^src\/core\/markdown\/prettier\.ts$/,
  'indonesian.cjs': /^src\/core\/messages\/id\/index\.ts$/,
  'markdown.cjs': /^(?:unified|remark-|rehype-|micromark-|mdast-util-|hast-util-|unist-util-)/,
  'servers.cjs': /^(?:@modelcontextprotocol\/|zod$)/,
  'archives.cjs': /^(?:read-excel-file|fflate)/,
  'manifests.cjs': /^(?:semver|smol-toml)/,
  'extras.cjs': /^(?:papaparse|@exodus\/bytes|jsonc-parser|cross-spawn)/,
};

/** An esbuild plugin that leaves parts out of a bundle, and the source of each part that the bundles turned out to use. */
export function splitParts(root) {
  const used = new Map();
  const plugin = {
    name: 'parts',
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ path, importer, resolveDir, namespace }) => {
        if (namespace === 'part') return { path, namespace: 'part-loader' };
        if (namespace === 'part-loader') return { path, external: true };
        if (importer.includes('node_modules')) return undefined;
        const name = path.startsWith('.') ? relative(root, join(resolveDir, path)).replaceAll('\\', '/') : path;
        return Object.values(PARTS).some((has) => has.test(name)) ? { path: name, namespace: 'part' } : undefined;
      });
      // Passing through a module of neither type keeps each package's default export as it is.
      build.onLoad({ filter: /^/, namespace: 'part' }, ({ path }) => ({
        contents: `export * from '${path}'; export { default } from '${path}';`,
      }));
      build.onLoad({ filter: /^/, namespace: 'part-loader' }, ({ path }) => {
        const file = Object.keys(PARTS).find((part) => PARTS[part].test(path));
        used.set(file, (used.get(file) ?? new Set()).add(path));
        return { contents: `module.exports = require('./${file}')['${path}']();` };
      });
    },
  };
  const load = (name) => `exports['${name}'] = () => require('${name.startsWith('src/') ? './' : ''}${name}');`;
  return { plugin, sources: () => [...used].map(([file, names]) => [file, [...names].sort().map(load).join('\n')]) };
}
