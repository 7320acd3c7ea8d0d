// Backslashes mean nothing inside a code span, so both directions step over those.
const ESCAPED = /`[^`\n]*`|\\([!-/:-@[-`{-~：])/g;
const NEEDS_ESCAPE = /`[^`\n]*`|(\\(?=[!-/:-@[-`{-~：]|$)|<(?=!--|br ?\/?>$))/gi;

export const unescapeMarkdown = (text: string): string =>
  text.includes('\\') ? text.replace(ESCAPED, (span, mark?: string) => mark ?? span) : text;

/** Escapes the little that would not read back, or would open a comment. Emphasis and links stay Markdown. */
export const escapeInline = (line: string): string =>
  line.replace(NEEDS_ESCAPE, (span, mark?: string) => (mark ? `\\${mark}` : span));

/** Without the `\` or `<br>` that people put at the end of a field, so that the next is shown on a line of its own. */
export function withoutLineBreak(text: string): string {
  const line = text.trimEnd();
  const tag = line.endsWith('>') && /<br ?\/?>$/i.exec(line.slice(-6))?.[0];
  const end = line.length - (tag ? tag.length : 0);
  let start = end;
  while (line[start - 1] === '\\') start -= 1;
  const escapes = (end - start) % 2 === 1;
  if (tag) return escapes ? line : line.slice(0, end);
  return escapes ? line.slice(0, -1) : line;
}
