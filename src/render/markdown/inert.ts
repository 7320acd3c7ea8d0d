import { shorten } from '../../core/text/strings.ts';
import { printableLine } from '../printable.ts';

const ZERO_WIDTH_SPACE = '\u200b';
// GitHub finds these in the rendered text and in commit messages, where a backslash is no help.
const OBEYED = /@(?=\w)|(?:#|\bGH-|\/(?:issues|pull)\/)(?=\d)|\[(?=(?:skip|no|ci|actions) (?:ci|actions|skip)\])/gi;
const CODE_OR_MARKUP = /(?<!`)(`[^`<|]+`)(?!`)|[\\`*_[\]~|$&<>]|:(?=\/\/)|(?<=www)\.|^[-+#=]|(?<=^\d{1,9})[.)](?!\d)/gi;
const ENTITIES: Record<string, string | undefined> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Users' text on one line, where it mentions nobody, closes no issue and skips no workflow. */
export const defused = (text: string, length: number): string =>
  printableLine(shorten(text, length)).replace(OBEYED, `$&${ZERO_WIDTH_SPACE}`);

/** The same for GitHub's Markdown: it shows as it was typed, and only its code spans are markup. */
export const inert = (text: string, length = 1000): string =>
  defused(text, length).replace(CODE_OR_MARKUP, (mark, code?: string) => code ?? ENTITIES[mark] ?? `\\${mark}`);

/** The same for text that never becomes a commit message. GitHub obeys nothing in its code, which stays fit to copy. */
export const inertInComment = (text: string): string =>
  inert(text).replace(/\\.|`[^`]+`/g, (part) => part.replaceAll(ZERO_WIDTH_SPACE, ''));
