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
export const withPlainLineEnds = (text: string) => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

interface Replacement {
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
