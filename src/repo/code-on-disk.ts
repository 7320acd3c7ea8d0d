import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitLines } from '../core/text/strings.ts';
import { MOST_BYTES_READ, type Touched } from '../core/ties/patch.ts';

/** A file of the work tree, with a mark for each line. One that is binary, huge, unreadable or gone has no lines. */
export function readCode(root: string, path: string, markOf: (line: string) => '+' | ' ' = () => ' '): Touched {
  try {
    const stat = lstatSync(join(root, path));
    const text = stat.isFile() && stat.size <= MOST_BYTES_READ ? readFileSync(join(root, path), 'utf8') : '\0';
    return { path, lines: text.includes('\0') ? [] : splitLines(text).map((line) => markOf(line) + line) };
  } catch {
    return { path, lines: [] };
  }
}
