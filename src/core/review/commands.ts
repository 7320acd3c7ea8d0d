import { parseMonth } from '../dates.ts';
import { idKey } from '../decisions/ids.ts';
import { fieldLabel } from '../decisions/vocabulary.ts';
import { UserError } from '../errors.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { message } from '../messages/message.ts';
import { oneLine, quoted, trimCharacters } from '../text.ts';

/** A command as it was typed. Without `id` or `log`, it is about the issue that it stands in. */
export type TypedCommand =
  | { action: 'help' }
  | { action: 'retire'; log?: string }
  | { action: 'done'; id?: string }
  | { action: 'cancel'; id?: string; reason: string }
  | { action: 'promote'; id?: string; rule: string }
  | { action: 'keep'; id?: string; review: string; because: string; expect?: string; cancelIf?: string };

const COMMAND = /^[^\S\t]{0,3}\/tinjau(?=\s|$)/i;
/** HTML that quotes or hides what it holds. The group is a closing mark. */
const QUOTING_TAG = /<(?:blockquote|code)[\s>]|<!--|(<\/(?:blockquote|code)>|-->)/gi;

/** Each command in a comment, as the rest of its line and the lines of its paragraph below it. */
export function findCommands(comment: string): string[][] {
  const { lines, kinds } = scanMarkdown(comment);
  const commands: string[][] = [];
  let current: string[] | null = null;
  let [inQuote, openTags] = [false, 0];
  for (const [n, line] of lines.entries()) {
    // A quote runs on to the next blank line, with or without its mark.
    inQuote = kinds[n] === 'text' && (inQuote || /^\s*(?:(?:[-*+]|\d{1,9}[.)])\s+)*>/.test(line));
    if (kinds[n] !== 'text' || inQuote || openTags > 0) current = null;
    else if (COMMAND.test(line)) commands.push((current = [line.replace(COMMAND, '')]));
    else current?.push(line);
    const outsideCode = kinds[n] === 'text' ? line.replace(/`[^`]*`/g, '') : '';
    for (const [, closes] of outsideCode.matchAll(QUOTING_TAG)) openTags = Math.max(openTags + (closes ? -1 : 1), 0);
  }
  return commands;
}

const bare = (word = '') => trimCharacters(word, '`*"\',:.');

/** Throws a UserError that says what is wrong with it. */
export function parseCommand([first = '', ...below]: string[]): TypedCommand {
  const [verb = '', ...words] = oneLine(first).split(' ');
  const action = bare(verb).toLowerCase() || 'help';
  if (action === 'help') return { action };
  if (action === 'retire') return { action, log: bare(words.join(' ')) || undefined };

  const id = idKey(bare(words[0])) && !parseMonth(bare(words[0])) ? bare(words.shift()) : undefined;
  const text = (lacking: 'bot.needsReason' | 'bot.needsRule' | 'bot.needsMonthAndSeen', lines = below) => {
    const given = oneLine([...words, ...lines].join(' '));
    if (given) return given;
    throw new UserError(message(lacking, { command: action }));
  };
  switch (action) {
    case 'done':
      // More words may be a mistyped id, and then the wrong entry would end.
      if (words.length > 0) throw new UserError(message('bot.nearId', { word: quoted(words.join(' ')) }));
      return { action, id };
    case 'cancel':
      return { action, id, reason: text('bot.needsReason') };
    case 'promote':
      return { action, id, rule: text('bot.needsRule') };
    case 'keep': {
      const inTwoWords = parseMonth(bare(words.slice(0, 2).join(' '))) !== null;
      const review = bare(words.splice(0, inTwoWords ? 2 : 1).join(' '));
      const { because, ...fields } = splitFields(below);
      return { action, id, review, because: text('bot.needsMonthAndSeen', because), ...fields };
    }
    default:
      throw new UserError(message('bot.unknownCommand', { word: quoted(verb) }));
  }
}

/** Lines that start with `expect:` or `cancel if:`, in either language, replace those fields. */
function splitFields(lines: string[]): { because: string[]; expect?: string; cancelIf?: string } {
  const parts: Record<'because' | 'expect' | 'cancelIf', string[]> = { because: [], expect: [], cancelIf: [] };
  let current = parts.because;
  for (const line of lines) {
    const label = fieldLabel(line);
    if (label?.name === 'expect' || label?.name === 'cancelIf')
      (current = parts[label.name]).push(line.slice(label.end));
    else current.push(line);
  }
  const joined = (part: string[]) => oneLine(part.join(' ')) || undefined;
  return { because: parts.because, expect: joined(parts.expect), cancelIf: joined(parts.cancelIf) };
}
