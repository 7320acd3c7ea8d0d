import { escapeRegExp } from '../text/strings.ts';
import { distance } from 'fastest-levenshtein';

// What an agent's edit tools would make of a file, worked out before they run.

/** Texts by file, named as the agent names them. Null is a file that is not there. */
export type FileTexts = Map<string, string | null>;

/** What an edit takes out of a file and puts in, as lines that start with `-` and `+`. */
export interface Passage {
  file: string;
  lines: string[];
}

const marked = (mark: '+' | '-', text: string) => text.split('\n').map((line) => mark + line);

export interface Edit {
  files: string[];
  passages: Passage[];
  /** The files afterwards. Null where the edit does not fit them, so that the tool itself will refuse it. */
  apply: (texts: FileTexts) => FileTexts | null;
}

export const writeFile = (file: string, text: string): Edit => ({
  files: [file],
  passages: [{ file, lines: marked('+', text) }],
  apply: () => new Map([[file, text]]),
});

/** The tools match text whatever its line ends are, and the rules pay them no heed either. */
const withPlainLineEnds = (text: string) => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

/** A patch also forgives a model the spaces around a line, and the shape of its quotation marks and dashes. */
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

export interface Replacement {
  from: string;
  to: string;
  all: boolean;
  /** The tool looks for something like the old text where it is not there. */
  guesses?: boolean;
}

function replaced(text: string | null, { from, to, all, guesses }: Replacement): string | null {
  if (from === '') return text?.trim() ? null : to;
  if (text === null) return null;
  const pieces = text.split(from);
  if (pieces.length > 1) return all || pieces.length === 2 ? pieces.join(to) : null;
  const plain = (some: string) => some.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const start = plain(text).indexOf(plain(from));
  if (start >= 0) return text.slice(0, start) + to + text.slice(start + from.length);
  return guesses ? (replacedInAnySpacing(text, from, to) ?? replacedInNearestLines(text, from, to)) : null;
}

function replacedInAnySpacing(text: string, from: string, to: string): string | null {
  const words = from.match(/\S+/g)?.map(escapeRegExp);
  const form = words && new RegExp(`(?<=^[ \\t]*)${words.join('\\s*')}`, 'm');
  return form?.test(text) ? text.replace(form, () => to.trim()) : null;
}

/** The share of its characters in which the old text may be wrong, and the work past which the tool gives up. */
const [MOST_SLIPS, MOST_STEPS] = [0.1, 400_000_000];

function replacedInNearestLines(text: string, from: string, to: string): string | null {
  const [lines, sought] = [text.split('\n'), from.trimEnd()];
  if (lines.length * from.length ** 2 > MOST_STEPS) return null;
  const count = sought.split('\n').length;
  const slips = lines.map((_, start) => distance(lines.slice(start, start + count).join('\n'), sought));
  const fewest = slips.reduce((least, one) => Math.min(least, one));
  if (fewest > MOST_SLIPS * sought.length) return null;
  return lines.toSpliced(slips.indexOf(fewest), count, to.trimEnd()).join('\n');
}

export const replaceInFile = (file: string, replacements: Replacement[]): Edit => ({
  files: [file],
  passages: [{ file, lines: replacements.flatMap(({ from, to }) => [...marked('-', from), ...marked('+', to)]) }],
  apply(texts) {
    const old = texts.get(file) ?? null;
    let text = old && withPlainLineEnds(old);
    for (const { from, to, ...how } of replacements) {
      text = replaced(text, { from: withPlainLineEnds(from), to: withPlainLineEnds(to), ...how });
      if (text === null) return null;
    }
    return new Map([[file, text]]);
  },
});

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
