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
const LONG_STRING = /("""|\x27{3}|`)[^]{0,9999}?\1|<<[-~]?['"]?(\w{1,40})['"]?[^]{0,9999}?^[ \t]*\2\b/gm;
const PLAIN_TEXT = /^(?:|te?xt|plain(?:text)?)$/i;

/** Prettier's answers, by language and code. Null where it cannot format the code. */
const formatted = new Map<string, string | null>();
const unanswered = new Map<string, Code>();
let misses = 0;

/** Runs a computation that compares Markdown, and runs it again if Prettier had to be asked. It must change nothing. */
export async function withFormatter<Result>(compute: () => Result | Promise<Result>): Promise<Result> {
  if (formatted.size > MAX_REMEMBERED) formatted.clear();
  for (;;) {
    const isFinal = answeredFromNow();
    try {
      const result = await compute();
      if (isFinal()) return result;
    } catch (error) {
      // A refusal may rest on an edit that is none.
      if (isFinal()) throw error;
    }
    const { formatCode } = await import('./prettier.ts');
    for (const [key, code] of unanswered) {
      formatted.set(key, await formatCode(code.language, code.text));
      unanswered.delete(key);
    }
  }
}

/** Gives a test of whether all that was compared from now on had Prettier's answer, and so will not change. */
export function answeredFromNow(): () => boolean {
  const missed = misses;
  return () => misses === missed;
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

/** In a string of several lines, blank lines and indentation are content. */
const withStringsOnOneLine = (text: string) =>
  text.replace(LONG_STRING, (string) =>
    string
      .split('\n')
      .map((line) => line.trimEnd().replace(/[ \t]/g, '\u0001'))
      .join('\u0002'),
  );

/**
 * The lines, each with the rank of its indentation in place of the width. Code in no language may be a table or a
 * drawing, so only other code may be aligned anew.
 */
function spellLines({ language, text }: Code, tabWidth: number): string {
  const lines = withStringsOnOneLine(withoutPrompts(text))
    .split('\n')
    .filter((line) => line.trim() !== '');
  const widths = lines.map((line) => line.replaceAll('\t', ' '.repeat(tabWidth)).search(/\S/));
  const ranks = new Map([...new Set(widths)].sort((a, b) => a - b).map((width, rank) => [width, rank]));
  const spell = PLAIN_TEXT.test(language) ? (line: string) => line.trim().replaceAll('\t', ' ') : spellLine;
  return lines.map((line, n) => `${ranks.get(widths[n] ?? 0) ?? 0} ${spell(line)}`).join('\n');
}

/** markdownlint takes the prompts off commands that show no output. */
const withoutPrompts = (text: string) =>
  /^[ \t]*(?!\$\s)\S/m.test(text) ? text : text.replace(/^([ \t]*)\$\s+/gm, '$1');

/** Prettier keeps blank lines, and the tabs that markdownlint replaces. */
const tidied = (text: string) =>
  withStringsOnOneLine(text)
    .replaceAll('\t', ' ')
    .replace(/\n{2,}/g, '\n');

/** Naming the language is layout. An earlier name counts, so that a new one cannot excuse an edit. */
export function sameCode(before: Code, after: Code): boolean {
  if (before.text === after.text) return true;
  if (before.text.length + after.text.length > MAX_FORMATTED_CHARACTERS) return false;
  const language = before.language || after.language;
  const [old, now] = language ? [before, after].map(({ text }) => asFormatted({ language, text })) : [];
  if (old && now) return tidied(old) === tidied(now);
  const later = { ...after, language: before.language };
  return TAB_WIDTHS.some((width) => spellLines(before, width) === spellLines(later, width));
}
