// Whether two blocks of code differ in layout at most. Prettier judges the languages that it knows. It is large and
// asynchronous, and comparing is not: so a comparison notes what it would have asked, and `withFormatter` asks.

export interface Code {
  language: string;
  text: string;
}

/** Formatting takes seconds past this, so longer code is compared as it was typed. */
const MAX_FORMATTED_CHARACTERS = 100_000;
const MAX_REMEMBERED = 5000;
/** markdownlint makes one space of a tab, and editors make more. */
const TAB_WIDTHS = [4, 1, 8];
const LONG_STRING = /"""|'''|`|<</;

/** Prettier's answers, by language and code. Null where it cannot format the code. */
const formatted = new Map<string, string | null>();
const unanswered = new Map<string, Code>();
let misses = 0;

/** Runs a computation that compares Markdown, and runs it again if Prettier had to be asked. It must change nothing. */
export async function withFormatter<Result>(compute: () => Result | Promise<Result>): Promise<Result> {
  if (formatted.size > MAX_REMEMBERED) formatted.clear();
  for (;;) {
    const missed = misses;
    try {
      const result = await compute();
      if (misses === missed) return result;
    } catch (error) {
      // A refusal may rest on an edit that is none.
      if (misses === missed) throw error;
    }
    const { formatCode } = await import('./prettier.ts');
    for (const [key, code] of unanswered) {
      formatted.set(key, await formatCode(code.language, code.text));
      unanswered.delete(key);
    }
  }
}

function asFormatted(code: Code): string | null {
  const key = `${code.language}\n${code.text}`;
  if (!formatted.has(key)) {
    if (unanswered.size < MAX_REMEMBERED) unanswered.set(key, code);
    misses += 1;
  }
  return formatted.get(key) ?? null;
}

/** A line of code with single spaces, up to where a string may start. */
export const spellLine = (line: string): string =>
  line
    .trim()
    .replaceAll('\t', ' ')
    .replace(/^[^"'`]+/, (code) => code.replace(/ +/g, ' '));

/** The lines, each with its depth in place of its indentation, as Python would count it. */
function spellLines(text: string, tabWidth: number): string {
  const open: number[] = [];
  const mayBeInString = LONG_STRING.test(text);
  const spelled = text.split('\n').flatMap((line) => {
    const content = line.trimStart();
    if (content === '') return [];
    const width = line.slice(0, -content.length).replaceAll('\t', ' '.repeat(tabWidth)).length;
    while ((open.at(-1) ?? -1) > width) open.pop();
    if (open.at(-1) !== width) open.push(width);
    return `${open.length} ${mayBeInString ? content.trimEnd().replaceAll('\t', ' ') : spellLine(content)}`;
  });
  return spelled.join('\n');
}

/** markdownlint takes the prompts off commands that show no output. */
const withoutPrompts = (text: string) =>
  /^[ \t]*(?!\$\s)\S/m.test(text) ? text : text.replace(/^([ \t]*)\$\s+/gm, '$1');

const sameLines = (before: string, after: string) =>
  TAB_WIDTHS.some((width) => spellLines(before, width) === spellLines(after, width));

/** Prettier keeps blank lines, and the tabs that markdownlint replaces. */
const tidied = (text: string) => text.replaceAll('\t', ' ').replace(/\n{2,}/g, '\n');

/** Naming the language is layout. The earlier name counts, so that a new one cannot excuse an edit. */
export function sameCode(before: Code, after: Code): boolean {
  if (before.text === after.text) return true;
  const language = before.language || after.language;
  const mayFormat = language !== '' && before.text.length + after.text.length <= MAX_FORMATTED_CHARACTERS;
  const [old, now] = mayFormat ? [before, after].map(({ text }) => asFormatted({ language, text })) : [];
  if (old && now) return tidied(old) === tidied(now);
  return sameLines(withoutPrompts(before.text), withoutPrompts(after.text));
}
