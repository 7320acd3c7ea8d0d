import { posix } from 'node:path';
import minVersion from 'semver/ranges/min-version.js';
import { parse, TomlError } from 'smol-toml';
import type { TextFile } from '../../files/files.ts';
import { UserError } from '../../messages/errors.ts';
import { message } from '../../messages/message.ts';
import { oncePer } from '../../text/remember.ts';
import { splitLines } from '../../text/strings.ts';
import { parseVersion, type Version } from '../versions.ts';

/** One place where a file names a package. */
export interface Declared {
  path: string;
  line: number | null;
  /** What stands there, such as `^3.23.0`. */
  written: string;
  /** The lowest version that it allows: `any` with no lower limit, and `none` for what is no version, such as a URL. */
  version: Version | 'any' | 'none';
  /** It holds for every install, so no other place can allow less. */
  binds?: boolean;
}

/** Another file of the repository, or null. */
export type Open = (path: string) => Promise<TextFile | null>;

/** Where a kind of file names a package. It throws a `UserError` for a file that does not parse. */
export type Manifest = (file: TextFile, name: string, open: Open) => Declared[] | Promise<Declared[]>;

export const notParsed = ({ path }: TextFile, line: number | null, format: string): UserError =>
  new UserError(message('facts.notParsed', { place: line ? `${path}:${line}` : path, format }));

export const tomlOf = oncePer((file: TextFile): unknown => {
  try {
    return parse(file.text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    throw notParsed(file, error instanceof TomlError ? error.line : null, 'TOML');
  }
});

/** Parsed files may hold anything, so these take any value. */
export const entriesOf = (table: unknown): [string, unknown][] =>
  typeof table === 'object' && table !== null ? Object.entries(table) : [];

export const valuesOf = (table: unknown): unknown[] => entriesOf(table).map(([, value]) => value);

export const valueAt = (table: unknown, ...keys: string[]): unknown =>
  keys.reduce(
    (outer, key) =>
      typeof outer === 'object' && outer !== null && Object.hasOwn(outer, key)
        ? (outer as Record<string, unknown>)[key]
        : undefined,
    table,
  );

export const linesOf = oncePer(({ text }: TextFile) => splitLines(text));

/** Parsers keep no places, so the line is the one that has the key and the value, or the value below the key. */
export function declaredIn(file: TextFile, key: string, written: string, version: Declared['version']): Declared {
  const lines = linesOf(file);
  const hasKey = (line: string) =>
    line.includes(key) &&
    line.split(/[\s"'=:[\]]+|\.(?=\w+\s*=)/).some((word) => word === key || word.endsWith(`.${key}`));
  const both = lines.findIndex((line) => hasKey(line) && line.includes(written));
  const first = lines.findIndex(hasKey);
  const index = both >= 0 ? both : lines.findIndex((line, n) => n >= first && line.includes(written));
  return { path: file.path, line: (index >= 0 ? index : first) + 1 || null, written, version };
}

/** The lowest version of a range as npm writes it. */
export function lowestOfRange(range: string): Declared['version'] {
  // In its loose mode, semver drops what it does not know, such as a path, and reads the rest.
  if (/[:/]/.test(range)) return 'none';
  try {
    const lowest = minVersion(range, { loose: true })?.version ?? '';
    return lowest === '0.0.0' && !/^[\s^~>=v]*0/.test(range) ? 'any' : (parseVersion(lowest) ?? 'none');
  } catch {
    return 'none';
  }
}

/** The files of this name in a file's own folder and those above it, the nearest first. */
export async function* upwards({ path }: TextFile, name: string, open: Open): AsyncGenerator<TextFile> {
  const folders = path.split('/').slice(0, -1);
  for (let depth = folders.length; depth >= 0; depth -= 1) {
    const file = await open(posix.join(...folders.slice(0, depth), name));
    if (file) yield file;
  }
}
