// Backslashes mean nothing inside a code span, so both directions step over those.
const ESCAPED = /`[^`\n]*`|\\([!-/:-@[-`{-~：])/g;
const NEEDS_ESCAPE = /`[^`\n]*`|(\\(?=[!-/:-@[-`{-~：]|$)|<(?=!--))/g;

export const unescapeMarkdown = (text: string): string =>
  text.includes('\\') ? text.replace(ESCAPED, (span, mark?: string) => mark ?? span) : text;

/** Escapes the little that would not read back, or would open a comment. Emphasis and links stay Markdown. */
export const escapeInline = (line: string): string =>
  line.replace(NEEDS_ESCAPE, (span, mark?: string) => (mark ? `\\${mark}` : span));
