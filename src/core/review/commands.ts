import { monthFrom, parseMonth } from '../text/dates.ts';
import { idKey } from '../logs/ids.ts';
import { fieldLabel } from '../logs/vocabulary.ts';
import { UserError } from '../messages/errors.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { message, type Message } from '../messages/message.ts';
import { requireOutcome, type Outcome } from '../notes/notes.ts';
import { oneLine, quoted, trimCharacters } from '../text/strings.ts';

/** A command as it was typed. Without `id` or `log`, it is about the issue that it stands in. */
export type TypedCommand =
  | { action: 'help' }
  | { action: 'fix' }
  | { action: 'retire' | 'read'; log: string | undefined }
  | { action: 'done' | 'cancel'; id?: string; reason?: string; outcome?: Outcome }
  | { action: 'note'; id?: string; text: string; review?: string; outcome?: Outcome }
  /** Null ends the watch. */
  | { action: 'watch'; id?: string; condition: string | null; role?: 'expect' }
  /** `watch` with no condition or with `--dry-run`, which stores nothing. */
  | { action: 'verdict'; id?: string; role?: 'expect'; dryRun?: true; condition?: string }
  | { action: 'promote'; id?: string; rule: string }
  | { action: 'keep'; id?: string; review: string; because: string; expect?: string; cancelIf?: string };

const INDONESIAN = new Map([
  ['baca', 'read'],
  ['batal', 'cancel'],
  ['catat', 'note'],
  ['lanjut', 'keep'],
  ['pantau', 'watch'],
  ['perbaiki', 'fix'],
  ['selesai', 'done'],
]);

const COMMAND = /^[^\S\t]{0,3}\/tinjau(?=\s|$)/i;
/** HTML that quotes or hides what it holds. The group is a closing mark. */
const QUOTING_TAG = /<(?:blockquote|code)[\s>]|<!--|(<\/(?:blockquote|code)>|-->)/gi;

export interface FoundCommand {
  /** The rest of its own line, and the lines below that belong to it. */
  lines: string[];
  /** Text follows that belongs to no command. */
  cutOff: boolean;
}

/** Each command in a comment, with its paragraph and any fields below. A note may have several paragraphs. */
export function findCommands(comment: string): FoundCommand[] {
  // Text that is copied from one of Tinjau's issues has zero-width spaces, as in owner/repo#12.
  const { lines, kinds } = scanMarkdown(comment.replaceAll('\u200b', ''));
  const commands: FoundCommand[] = [];
  let [inQuote, openTags] = [false, 0];
  for (const [n, line] of lines.entries()) {
    // A quote runs on to the next blank line, with or without its mark.
    inQuote = kinds[n] === 'text' && (inQuote || /^\s*(?:(?:[-*+]|\d{1,9}[.)])\s+)*>/.test(line));
    const [isPlain, current] = [kinds[n] === 'text' && !inQuote && openTags === 0, commands.at(-1)];
    if (isPlain && COMMAND.test(line)) commands.push({ lines: [line.replace(COMMAND, '')], cutOff: false });
    else if (current?.cutOff === false) {
      if (line.trim() === '' || (isPlain && goesOn(current.lines, line))) current.lines.push(line.trimEnd());
      else current.cutOff = true;
    }
    const outsideCode = kinds[n] === 'text' ? line.replace(/`[^`]*`/g, '') : '';
    for (const [, closes] of outsideCode.matchAll(QUOTING_TAG)) openTags = Math.max(openTags + (closes ? -1 : 1), 0);
  }
  return commands;
}

function goesOn(lines: string[], next: string): boolean {
  if (lines.length === 1 || lines.at(-1) !== '' || fieldOf(next)) return true;
  return actionOf(oneLine(lines[0] ?? '').split(' ')[0]) === 'note' && !fieldOf(lines.findLast(Boolean) ?? '');
}

const FIELD_AFTER_TEXT = /\s(review|tinjau|tinjauan|outcome|hasil) ?: ?\S+(?: \S+)?$/i;

/** What its writer may have meant to be recorded otherwise. */
export function doubtsAbout(found: FoundCommand): Message[] {
  const command = parseCommand(found);
  if (command.action === 'help' || 'log' in command) return [];
  const text = 'reason' in command ? command.reason : 'text' in command ? command.text : '';
  const field = FIELD_AFTER_TEXT.exec(` ${text ?? ''}`)?.[1];
  return [...(field ? [message('bot.fieldInText', { field })] : []), ...(found.cutOff ? [message('bot.cutOff')] : [])];
}

const bare = (word = '') => trimCharacters(word, '`*"\',:.');

const actionOf = (verb?: string) => INDONESIAN.get(bare(verb).toLowerCase()) ?? bare(verb).toLowerCase();

/** Throws a UserError that says what is wrong with it. */
export function parseCommand({ lines: [first = '', ...below] }: FoundCommand): TypedCommand {
  const [verb = '', ...typed] = oneLine(first).split(' ');
  const command = bare(verb).toLowerCase() || 'help';
  const action = actionOf(command);
  if (action === 'help' || action === 'fix') return { action };
  // A phone turns two hyphens into a dash.
  const flagOf = (word: string) =>
    action === 'watch' && /^(?:--|[–—])(expect|dry-run)$/i.exec(word)?.[1]?.toLowerCase();
  const [flags, words] = [typed.map(flagOf), typed.filter((word) => !flagOf(word))];
  if (action === 'retire' || action === 'read') return { action, log: bare(words.join(' ')) || undefined };

  // A watch starts with a column's name in quotes, which may look like an id.
  const head = action === 'watch' && words[0]?.startsWith('"') ? '' : bare(words[0]);
  const id = idKey(head) && !parseMonth(head) ? bare(words.shift()) : undefined;
  const rest = (lines: string[]) => oneLine([...words, ...lines].join(' '));
  const needed = (lines: string[], lacking: 'Reason' | 'Rule' | 'Seen' | 'MonthAndSeen') => {
    if (rest(lines)) return rest(lines);
    throw new UserError(message(`bot.needs${lacking}`, { command }));
  };
  switch (action) {
    case 'done': {
      const { text, outcome } = splitFields(command, words, below, ['outcome']);
      // Either would become the reason, and an entry would end that was not meant, or stay that was.
      if (id && idKey(bare(words[0])))
        throw new UserError(message('bot.twoIds', { command }), message('bot.twoIds.fix'));
      if (!id && words.length === 1 && /\d/.test(head)) throw nearId(head);
      return { action, id, reason: rest(text) || undefined, outcome };
    }
    case 'cancel': {
      const { text, outcome } = splitFields(command, words, below, ['outcome']);
      return { action, id, reason: needed(text, 'Reason'), outcome };
    }
    case 'note': {
      const { text, review, outcome } = splitFields(command, words, below, ['review', 'outcome']);
      needed(text, 'Seen');
      const paragraphs = [words.join(' '), ...text].join('\n').replace(/\n{3,}/g, '\n\n');
      return { action, id, text: paragraphs.trim(), review, outcome };
    }
    case 'promote':
      return { action, id, rule: needed(splitFields(command, words, below, []).text, 'Rule') };
    case 'watch': {
      const condition = rest(splitFields(command, words, below, []).text);
      const role = flags.includes('expect') ? 'expect' : undefined;
      if (flags.includes('dry-run'))
        return { action: 'verdict', id, role, dryRun: true, condition: condition || undefined };
      if (!condition) return { action: 'verdict', id, role };
      return { action, id, role, condition: /^[-–—]*off$/i.test(bare(condition)) ? null : condition };
    }
    case 'keep': {
      const { text, review, expect, cancelIf } = splitFields(command, words, below, ['review', 'expect', 'cancelIf']);
      // Any day will do to tell whether words are a month.
      const isMonth = (count: number) => monthFrom(bare(words.slice(0, count).join(' ')), '2000-01-01') !== null;
      const month = review ?? bare(words.splice(0, isMonth(2) ? 2 : 1).join(' '));
      return { action, id, review: month, because: needed(text, 'MonthAndSeen'), expect, cancelIf };
    }
    default:
      throw new UserError(message('bot.unknownCommand', { word: quoted(verb) }));
  }
}

export const nearId = (word: string): UserError =>
  new UserError(message('bot.nearId', { word: quoted(word) }), message('bot.nearId.fix'));

type Field = 'review' | 'outcome' | 'expect' | 'cancelIf';

const OWN_LABEL = /^\s*(?:[-*+]\s+)?[*_]*(outcome|hasil|tinjauan)[*_]*\s*[:：][*_]*/i;

/** The field that a line starts, in either language, with its label as typed and its value. */
function fieldOf(line: string): { name: Field; word: string; value: string } | null {
  const [label, word = ''] = OWN_LABEL.exec(line) ?? [];
  if (label) return { name: /^t/i.test(word) ? 'review' : 'outcome', word, value: line.slice(label.length) };
  const known = fieldLabel(line);
  const isField = known?.name === 'review' || known?.name === 'expect' || known?.name === 'cancelIf';
  return isField ? { name: known.name as Field, word: known.word, value: line.slice(known.end) } : null;
}

/** Parts the lines below a command into its text and its fields. A field that it does not take is refused. */
function splitFields(command: string, words: string[], lines: string[], taken: Field[]) {
  const flag = /(?<!\S)--(?:review|outcome|because|expect|cancel-if)\b/.exec([...words, ...lines].join(' '))?.[0];
  if (flag) throw new UserError(message('bot.flag', { flag }), message('bot.flag.fix'));
  const text: string[] = [];
  const fields: Partial<Record<Field, string[]>> = {};
  let current = text;
  for (const line of lines) {
    const field = fieldOf(line);
    const wraps = field?.name === 'expect' || field?.name === 'cancelIf';
    // A reason or a rule may well quote the entry's own fields.
    if (!field || (wraps && !taken.includes('review'))) current.push(line);
    else if (!taken.includes(field.name))
      throw new UserError(message('bot.wrongField', { command, field: field.word }));
    else if (wraps) current = fields[field.name] = [field.value];
    else if (bare(field.value.trim())) [fields[field.name], current] = [[bare(field.value.trim())], text];
    else throw new UserError(message('bot.emptyField', { field: field.word }));
  }
  const value = (name: Field) => oneLine(fields[name]?.join(' ') ?? '') || undefined;
  const outcome = value('outcome');
  return {
    text,
    review: value('review'),
    outcome: outcome === undefined ? undefined : requireOutcome(outcome),
    expect: value('expect'),
    cancelIf: value('cancelIf'),
  };
}
