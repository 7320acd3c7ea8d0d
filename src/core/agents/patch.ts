import { withPlainLineEnds, type Edit } from './edits.ts';

/** A patch in Codex's form: a part for each file that is added, updated or deleted, with no line numbers. */
export function applyPatch(patch: string): Edit {
  const [body = ''] = withPlainLineEnds(patch).split(/\n[ \t]*\*\*\* End Patch\s*(?:\n|$)/);
  const parts = body.split(/^(?=\*\*\* (?:Add|Update|Delete) File: )/m).flatMap((part) => {
    const [header = '', action, file, movedTo] =
      /^\*\*\* (\w+) File: (.+)\n?(?:\*\*\* Move to: (.+)\n?)?/.exec(part) ?? [];
    const changes = part.slice(header.length).replace(/\n$/, '');
    return file ? [{ action, file: file.trim(), target: (movedTo ?? file).trim(), changes }] : [];
  });
  return {
    files: [...new Set(parts.flatMap(({ file, target }) => [file, target]))],
    passages: parts.map(({ target, changes }) => ({ file: target, lines: changes.match(/^[-+].*/gm) ?? [] })),
    apply(before) {
      const texts = new Map(before);
      for (const { action, file, target, changes } of parts) {
        const old = texts.get(file) ?? null;
        texts.set(file, null);
        if (action === 'Add') texts.set(file, `${changes.replace(/^\+/gm, '')}\n`);
        // A file that was not read, as it holds no history, stays unknown.
        if (action !== 'Update' || old === null) continue;
        const text = withHunks(withPlainLineEnds(old), changes);
        if (text === null) return null;
        texts.set(target, text);
      }
      return texts;
    },
  };
}

/** Each hunk is looked for below the one before, and below the line that its `@@` quotes. */
function withHunks(text: string, hunks: string): string | null {
  let [lines, from] = [text.replace(/\n$/, '').split('\n'), 0];
  for (const hunk of hunks.split(/\n(?=@@)/).filter((one) => one.trim())) {
    const marked = hunk.split('\n').filter((line) => !line.startsWith('@@') && !line.startsWith('*** '));
    const context = /^@@ (.*\S)/.exec(hunk)?.[1];
    if (context) from = findLines(lines, [context], from) + 1;
    if (context && from === 0) return null;
    if (marked.at(-1) === '') marked.pop();
    const side = (other: string) => marked.filter((line) => !line.startsWith(other)).map((line) => line.slice(1));
    const [old, now] = [side('+'), side('-')];
    const start = hunk.includes('\n*** End of File') ? Math.max(lines.length - old.length, 0) : from;
    // One that only adds goes at the end of the file.
    const at = old.length === 0 ? lines.length : findLines(lines, old, start);
    if (at < 0) return null;
    lines = [...lines.slice(0, at), ...now, ...lines.slice(at + old.length)];
    if (old.length > 0) from = at + now.length;
  }
  return `${lines.join('\n')}\n`;
}

/** A patch forgives a model the spaces around a line, and the shape of its quotation marks and dashes. */
const loosely = (line: string) =>
  line
    .trim()
    .replace(/[‘-‛]/g, "'")
    .replace(/[“-‟]/g, '"')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s/g, ' ');

/** The index at which some lines first stand, or -1. */
function findLines(lines: string[], wanted: string[], from: number): number {
  for (const form of [(line: string) => line, loosely]) {
    const [all, sought] = [lines.map(form), wanted.map(form)];
    const at = all.findIndex((_, start) => start >= from && sought.every((line, n) => all[start + n] === line));
    if (at >= 0) return at;
  }
  return -1;
}
