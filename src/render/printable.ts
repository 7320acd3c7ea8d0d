// eslint-disable-next-line no-control-regex -- these are the characters that a terminal would obey
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

const escapeCode = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Makes visible what would otherwise act on its reader, such as a change of writing direction. */
export const spellControls = (text: string): string => text.replace(CONTROLS, escapeCode);

/**
 * Users' text for a terminal or a runner's log. Escape codes are spelled out, and the runner's commands
 * (`::` at the start of a line, `##[` anywhere) are broken with a backslash.
 */
export const printable = (text: string): string =>
  text
    .replaceAll('\r\n', '\n')
    .replace(CONTROLS, escapeCode)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1\\:')
    .replaceAll('##[', '##\\[');

/** The same for a text that must stay on its line, such as a path. */
export const printableLine = (text: string): string => printable(text).replaceAll('\n', '\\n');

/** JSON that is as safe to print. It parses to the same value. */
export const toJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(CONTROLS, escapeCode).replaceAll('##[', '##\\u005b')}\n`;
