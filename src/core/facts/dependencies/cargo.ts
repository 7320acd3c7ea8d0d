import type { TextFile } from '../../files/files.ts';
import { declaredIn, entriesOf, lowestOfRange, tomlOf, upwards, valueAt, valuesOf } from './manifest.ts';
import type { Declared, Manifest, Open } from './manifest.ts';

const SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies', 'dev_dependencies', 'build_dependencies'];

const keyOf = (name: unknown) => String(name).toLowerCase().replaceAll('_', '-');

/** A bare version means `^` to Cargo, and its commas are npm's spaces. */
function declare(file: TextFile, key: string, value: unknown): Declared {
  const written = valueAt(value, 'version') ?? value;
  if (typeof written !== 'string') return declaredIn(file, key, key, 'none');
  const range = written.split(',').map((part) => part.trim().replace(/^\d/, '^$&'));
  return declaredIn(file, key, written, lowestOfRange(range.join(' ')));
}

/** What `workspace = true` stands for is in the nearest file that has a workspace. */
async function inherit(file: TextFile, section: string, [key, value]: [string, unknown], open: Open) {
  for await (const root of valueAt(value, 'workspace') === true ? upwards(file, 'Cargo.toml', open) : []) {
    const workspace = valueAt(tomlOf(root), 'workspace');
    if (workspace) return { file: root, key, value: valueAt(workspace, section, key) };
  }
  return { file, key, value };
}

export const cargo: Manifest = async (file, name, open) => {
  const manifest = tomlOf(file);
  if (name === 'rust') {
    const key = 'rust-version';
    const own = valueAt(manifest, 'package', key) ?? valueAt(manifest, 'workspace', 'package', key);
    const found = own === undefined ? null : await inherit(file, 'package', [key, own], open);
    return found ? [declare(found.file, key, found.value)] : [];
  }
  const all = await Promise.all(
    [manifest, valueAt(manifest, 'workspace'), ...valuesOf(valueAt(manifest, 'target'))]
      .flatMap((table) => SECTIONS.flatMap((section) => entriesOf(valueAt(table, section))))
      .map((entry) => inherit(file, 'dependencies', entry, open)),
  );
  const own = all.filter(({ key }) => keyOf(key) === keyOf(name));
  const named =
    own.length > 0 ? own : all.filter(({ value }) => keyOf(valueAt(value, 'package') ?? '') === keyOf(name));
  return named.map((one) => declare(one.file, one.key, one.value));
};
