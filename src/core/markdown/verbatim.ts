import { UserError } from '../messages/errors.ts';
import { message, type Message } from '../messages/message.ts';

// Free text inside a Markdown file, stored so that it reads back exactly and can pass for no heading or front matter.
// Prose stands as it is. Text whose layout matters goes in a fence, where formatters leave it alone. Text with
// characters that git or an editor would change, such as carriage returns, is a JSON string in a fence.

const MAX_TEXT_BYTES = 1024 * 1024;
const FRAGILE = /(?![\t\n])[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/u;
const ODD_START = /^(?!(?:- )?(?:[\p{L}("']|\d{1,20}(?![\d.)]|$)|\d{1,20}\.\d|`[^`])|$)/mu;
const MARKUP = /[*\\<>[\]|~$]|&#?\w{1,40};|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|``|\{[{%]/u;
const ODD_SPACING = /^\s|\s$|[^\S \n]| {2}| \n|\n{3}/;
const FENCED = /^(`{3,}) ?(verbatim|escaped)$/;

const isProse = (text: string) => ![ODD_START, MARKUP, ODD_SPACING].some((pattern) => pattern.test(text));

function fenced(kind: 'verbatim' | 'escaped', text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${kind}\n${text}\n${fence}`;
}

export function storeText(text: string): string {
  if (FRAGILE.test(text)) return fenced('escaped', JSON.stringify(text));
  return isProse(text) ? text : fenced('verbatim', text);
}

/** The text of some lines, without the blank ones around it. */
export function loadText(allLines: string[]): string {
  const isFilled = (line: string) => line.trim() !== '';
  const lines = allLines.slice(allLines.findIndex(isFilled), allLines.findLastIndex(isFilled) + 1);
  const [, fence, kind] = FENCED.exec(lines[0] ?? '') ?? [];
  if (!fence || lines.indexOf(fence) !== lines.length - 1) return lines.join('\n');
  const inner = lines.slice(1, -1).join('\n');
  return kind === 'escaped' ? unescaped(inner) : inner;
}

function unescaped(literal: string): string {
  try {
    return literal.startsWith('"') ? (JSON.parse(literal) as string) : literal;
  } catch {
    return literal;
  }
}

export function requireStorable(text: string, field: string, fix: Message): void {
  if (text.trim() === '') throw new UserError(message('logs.emptyText', { field }), fix, field);
  if (Buffer.byteLength(text) > MAX_TEXT_BYTES)
    throw new UserError(message('logs.longText', { field }), message('logs.longText.fix'), field);
}
