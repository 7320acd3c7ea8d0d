import { posix } from 'node:path';
import type { TextFile } from '../../files/files.ts';
import { UserError } from '../../messages/errors.ts';
import { message } from '../../messages/message.ts';
import { compareVersions, isOfLine, parseVersion, type Version } from '../versions.ts';
import { declaredIn, entriesOf, linesOf, notParsed, tomlOf, valueAt, valuesOf } from './manifest.ts';
import type { Declared, Manifest, Open } from './manifest.ts';

const keyOf = (name: string) => name.toLowerCase().replace(/[-_.]+/g, '-');

/** PEP 440's operators, and Poetry's. */
const CLAUSE = /^(===?|~=|!=|[<>]=?|[\^~=]?)(.+?)(\.\*)?$/;
const REQUIREMENT = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?((?:[(<>=!~@][^;]*)?)(;.*)?$/is;

function lowestOfClauses(specifier: string): Declared['version'] {
  const written = specifier.replace(/([<>=~^])\s+/g, '$1').split(/[\s,()]+/);
  const clauses: { sign: string; version: Version; isLine: boolean }[] = [];
  for (const clause of written.filter((one) => one !== '' && one !== '*')) {
    const [, sign = '', number = '', star] = CLAUSE.exec(clause) ?? [];
    const version = parseVersion(number);
    if (!version) return 'none';
    clauses.push({ sign, version: sign === '>' ? { ...version, isPast: true } : version, isLine: Boolean(star) });
  }
  clauses.sort((a, b) => compareVersions(a.version, b.version) || Number(b.isLine) - Number(a.isLine));
  let lowest = clauses.findLast(({ sign }) => !/^[<!]/.test(sign))?.version;
  if (!lowest) return 'any';
  for (const { version, isLine } of clauses.filter(({ sign }) => sign === '!=')) {
    if (isLine && isOfLine(lowest, version))
      lowest = { parts: version.parts.with(-1, (version.parts.at(-1) ?? 0) + 1), early: null };
    else if (compareVersions(lowest, version) === 0) lowest = { ...lowest, isPast: true };
  }
  return lowest;
}

/** Poetry also has alternatives. */
const lowestOf = (specifier: string): Declared['version'] =>
  specifier
    .split(/\|\|?/)
    .map(lowestOfClauses)
    .reduce((a, b) => (typeof a === 'string' || (typeof b !== 'string' && compareVersions(a, b) <= 0) ? a : b));

/** A requirement of PEP 508, such as `httpx[http2]>=0.28; python_version < "3.13"`. */
function readRequirement(written: string) {
  const [, name, specifier = '', marker] = REQUIREMENT.exec(written.trim()) ?? [];
  return name ? { key: keyOf(name), version: lowestOf(specifier), binds: !marker } : null;
}

/** With the files that it takes in by `-r` and `-c`. */
async function inRequirements(file: TextFile, key: string, open: Open, seen: Set<string>): Promise<Declared[]> {
  const found: Declared[] = [];
  const lines = linesOf(file);
  for (let n = 0; n < lines.length; n += 1) {
    const line = n + 1;
    const pieces = [lines[n] ?? ''];
    while (/^[^#]*\\$/.test(pieces.at(-1) ?? '')) pieces.push(lines[(n += 1)] ?? '');
    const whole = pieces.map((piece) => piece.replace(/\\$/, '')).join('');
    const [written = ''] = whole.trim().split(/(?:^|\s)#|\s--(?=hash|config|global|install)/, 1);
    const included = /^(?:-[rc]\s*|--(?:requirement|constraint)[\s=]+)(\S+)/.exec(written)?.[1];
    const egg = /#egg=([\w.-]+)/.exec(written)?.[1];
    const requirement = egg ? { key: keyOf(egg), version: 'none' as const, binds: true } : readRequirement(written);

    if (included) {
      const path = posix.join(posix.dirname(file.path), included);
      if (seen.has(path) || included.includes('://')) continue;
      const other = await open(path);
      if (!other) throw new UserError(message('facts.noInclude', { place: `${file.path}:${line}`, path }));
      found.push(...(await inRequirements(other, key, open, seen.add(path))));
    } else if (requirement) {
      const { version, binds } = requirement;
      if (requirement.key === key) found.push({ path: file.path, line, written: written.trim(), version, binds });
      // What is left may be an option, a folder or a URL.
    } else if (written && !/^-[a-z-]|^[.$]|^[^\s<>=]*[/\\]/i.test(written)) throw notParsed(file, line, 'pip');
  }
  return found;
}

export const requirements: Manifest = (file, name, open) =>
  inRequirements(file, keyOf(name), open, new Set([file.path]));

/** Poetry gives a constraint as a string, as a table, or as several tables. */
const inPoetry = (file: TextFile, table: unknown, name: string): Declared[] =>
  entriesOf(table).flatMap(([key, value]) =>
    (keyOf(key) === name ? [value].flat() : []).map((one) => {
      const written = valueAt(one, 'version') ?? one;
      return typeof written === 'string'
        ? declaredIn(file, key, written, lowestOf(written))
        : declaredIn(file, key, key, 'none');
    }),
  );

export const pyproject: Manifest = (file, name) => {
  const [key, at] = [keyOf(name), (...keys: string[]) => valueAt(tomlOf(file), ...keys)];
  const python = key === 'python' && at('project', 'requires-python');
  if (typeof python === 'string') return [declaredIn(file, 'requires-python', python, lowestOf(python))];

  const inList = (list: unknown, isMain = false) =>
    valuesOf(list).flatMap((written): Declared[] => {
      const requirement = typeof written === 'string' && readRequirement(written);
      if (!requirement || requirement.key !== key) return [];
      return [{ ...declaredIn(file, '', written, requirement.version), binds: isMain && requirement.binds }];
    });
  const poetry = at('tool', 'poetry');
  const groups = valuesOf(valueAt(poetry, 'group'));
  const found = [
    ...inList(at('project', 'dependencies'), true),
    ...[
      ...valuesOf(at('project', 'optional-dependencies')),
      ...valuesOf(at('dependency-groups')),
      ...valuesOf(at('tool', 'pdm', 'dev-dependencies')),
      at('tool', 'uv', 'dev-dependencies'),
    ].flatMap((list) => inList(list)),
    ...[...[poetry, ...groups].map((one) => valueAt(one, 'dependencies')), valueAt(poetry, 'dev-dependencies')].flatMap(
      (table) => inPoetry(file, table, key),
    ),
  ];
  // What builds the project is installed apart from it.
  return found.length > 0 ? found : inList(at('build-system', 'requires'));
};
