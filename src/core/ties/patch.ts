/** A file that a change touches. Each line starts with its mark in a patch: `+`, `-` or a space. */
export interface Touched {
  path: string;
  lines: string[];
}

/** A file past this size is data or a bundle, and its lines are not looked at. */
export const MOST_BYTES_READ = 512 * 1024;

export const isChanged = (line: string): boolean => !line.startsWith(' ');

/** The lines of each text file in git's patch. Lines that it leaves out above and between its hunks are blank. */
export function parsePatch(patch: string): Map<string, string[]> {
  const files = new Map<string, string[]>();
  for (const part of `\n${patch}`.split('\ndiff --git ')) {
    const [head = '', ...hunks] = part.split('\n@@ ');
    const name = /\n\+\+\+ ("?b\/.*)/.exec(head)?.[1] ?? /\n--- ("?a\/.*)/.exec(head)?.[1];
    if (!name) continue;
    const lines: string[] = [];
    let next = 1;
    for (const hunk of hunks) {
      const [range = '', ...body] = hunk.split('\n');
      for (const first = Number(/\+(\d+)/.exec(range)?.[1]); next < first; next += 1) lines.push(' ');
      for (const line of body) {
        if (!/^[-+ ]/.test(line)) continue;
        lines.push(line);
        if (!line.startsWith('-')) next += 1;
      }
    }
    files.set(unquoted(name).slice(2), lines);
  }
  return files;
}

/** Git quotes an unusual name as C does, byte by byte, and ends one that has a space with a tab. */
function unquoted(name: string): string {
  const quoted = /^"(.*)"/.exec(name)?.[1];
  if (quoted === undefined) return name.replace(/\t$/, '');
  const bytes = Buffer.from(quoted)
    .toString('latin1')
    .replace(/\\(\d{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : ({ t: '\t', n: '\n' }[code] ?? code),
    );
  return Buffer.from(bytes, 'latin1').toString();
}

/** For each line, its number in the file after the change. One that was removed has the number of the next. */
export function lineNumbers({ lines }: Touched): number[] {
  let next = 1;
  return lines.map((line) => (line.startsWith('-') ? next : next++));
}
