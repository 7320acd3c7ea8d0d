import { visit } from 'jsonc-parser/lib/esm/main.js';
import { parseDocument } from 'yaml';
import type { TextFile } from '../../files/files.ts';
import { oncePer } from '../../text/remember.ts';
import { declaredIn, entriesOf, lowestOfRange, notParsed, upwards, valueAt } from './manifest.ts';
import type { Declared, Manifest, Open } from './manifest.ts';

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies', 'engines'];
const ALIAS = /^npm:(@?[^@]+)@?/;

const jsonOf = oncePer((file: TextFile): unknown => {
  try {
    return JSON.parse(file.text);
  } catch {
    // Node does not always say where.
    let line: number | null = null;
    visit(file.text, { onError: (_, __, ___, at) => void (line ??= at + 1) }, { disallowComments: true });
    throw notParsed(file, line, 'JSON');
  }
});

const yamlOf = oncePer((file: TextFile): unknown => {
  // As a number, 1.10 would be 1.1.
  const document = parseDocument(file.text, { schema: 'failsafe' });
  const [error] = document.errors;
  if (error) throw notParsed(file, error.linePos?.[0].line ?? null, 'YAML');
  return document.toJS();
});

const declare = (file: TextFile, key: string, range: string): Declared =>
  declaredIn(file, key, range, lowestOfRange(range.replace(ALIAS, '').replace(/^workspace:/, '')));

/** pnpm and Bun keep the ranges of a workspace in one place. */
async function inCatalog(file: TextFile, key: string, catalog: string, open: Open): Promise<Declared | null> {
  const rangeIn = (root: unknown) =>
    valueAt(root, 'catalogs', catalog, key) ?? (catalog === 'default' ? valueAt(root, 'catalog', key) : undefined);
  for await (const root of upwards(file, 'pnpm-workspace.yaml', open)) {
    const range = rangeIn(yamlOf(root));
    return typeof range === 'string' ? declare(root, key, range) : null;
  }
  for await (const root of upwards(file, 'package.json', open)) {
    const range = rangeIn(valueAt(jsonOf(root), 'workspaces')) ?? rangeIn(jsonOf(root));
    if (typeof range === 'string') return declare(root, key, range);
  }
  return null;
}

/** Those under the name itself, or else those that have the package under another. */
function rangesOf(manifest: unknown, name: string): [string, string][] {
  const all = SECTIONS.flatMap((section) => entriesOf(valueAt(manifest, section))).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  const own = all.filter(([key]) => key.toLowerCase() === name);
  return own.length > 0 ? own : all.filter(([, range]) => ALIAS.exec(range)?.[1] === name);
}

export const packageJson: Manifest = (file, name, open) =>
  Promise.all(
    rangesOf(jsonOf(file), name).map(async ([key, range]) => {
      const catalog = /^catalog:(.*)/.exec(range)?.[1];
      const shared = catalog === undefined ? null : await inCatalog(file, key, catalog || 'default', open);
      return shared ?? declare(file, key, range);
    }),
  );

/** The copies that the project and its workspaces use. Those that only other packages need count where it has none. */
export const packageLock: Manifest = (file, name) => {
  const packages = valueAt(jsonOf(file), 'packages');
  const engine = valueAt(packages, '', 'engines', name);
  if (typeof engine === 'string') return [declare(file, name, engine)];

  // The first format of the lock file nests its packages.
  const nested = (outer: unknown, depth: number): { key: string; copy: unknown; depth: number }[] =>
    entriesOf(valueAt(outer, 'dependencies')).flatMap(([key, copy]) => [
      ...(key.toLowerCase() === name ? [{ key, copy, depth }] : []),
      ...nested(copy, depth + 1),
    ]);
  const listed = entriesOf(packages).flatMap(([key, copy]) => {
    const steps = key.split(/(?:^|\/)node_modules\//).slice(1);
    return steps.at(-1)?.toLowerCase() === name ? { key, copy, depth: steps.length } : [];
  });
  const copies = packages ? listed : nested(jsonOf(file), 1);
  const direct = copies.filter(({ depth }) => depth === 1);
  return (direct.length > 0 ? direct : copies).map(({ key, copy }) => {
    const target = valueAt(copy, 'link') ? String(valueAt(copy, 'resolved')) : null;
    const version = valueAt(target ? valueAt(packages, target) : copy, 'version');
    return typeof version === 'string' ? declare(file, target ?? key, version) : declaredIn(file, key, key, 'none');
  });
};
