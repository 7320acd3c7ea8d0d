import { englishNonCommand, isEnglishCommand } from './mood-english.ts';
import type { NonCommand } from '../text/word-forms.ts';
import { indonesianNonCommand, isIndonesianCommand } from './mood-indonesian.ts';

/** The mood shows at the start, and reading no further keeps a huge subject cheap. */
const LONGEST_READ = 300;

const PREFIX = new RegExp(
  `^(?:${[
    /:[\w+-]+:/, // :bug:
    /\[[^\]]*\]|\([^)]*\)/, // [docs]
    /(?:[^\s:(,]+, )*(?:[^\s:(]|::)+(?: ?\([^)]*\))?!?(?::(?!:|\/\/)| : )/, // fix(api)!: and unix, win:
    /[\w-]+\([^)]+\)!?(?= )/, // fix(api), with the colon forgotten
    /(?:[A-Z][A-Z\d]+-|(?:gh|GH)-|#)\d+\b/, // ABC-12
    /(?:WIP|wip|fixup!|squash!|amend!)(?= )/,
    /-+(?= )|[^\p{L}\p{N}`'"“‘_$@.<[(:-]|[.:](?= )/u, // emoji, bullets, spaces
  ]
    .map((pattern) => pattern.source)
    .join('|')})`,
  'u',
);

/** A prefix that is itself the command, with its object after the colon: `Add: dark mode`. */
const COMMAND_AS_PREFIX = /^(?:add|remove|delete|drop|update|upgrade|bump|rename|improve|implement|revert) ?:/i;
const TRAILING_REFERENCE = /\([^()]*\)[ .]*$|\[[^[\]]*\]$| #\d+$/;
const PART_BREAK = /: | [-–—|~] /;
const TOKEN = /`[^`]*`|[-=]+>|"[^"]*"|(?:[^\s,;:!?()]|::)*[^\s,;:!?().](?:\(\))?|\S/g;

function withoutPrefixes(text: string): string {
  const rest = text.replace(PREFIX, '');
  return rest === text ? text : withoutPrefixes(rest);
}

function nonCommandIn(words: string[]): NonCommand | null {
  const [first = ''] = words;
  return isIndonesianCommand(first) ? null : (indonesianNonCommand(first) ?? englishNonCommand(words));
}

const isCommand = (words: string[]): boolean => isIndonesianCommand(words[0] ?? '') || isEnglishCommand(words);

function inCaseOf(word: string, command: string): string {
  if (word === word.toUpperCase()) return command.toUpperCase();
  return /^[A-Z]/.test(word) ? command.charAt(0).toUpperCase() + command.slice(1) : command;
}

/** Says why a subject is surely no command, or null where it is one or may be. */
export function whyNoCommand(subject: string): NonCommand | null {
  const text = subject.slice(0, LONGEST_READ).normalize('NFKC').replaceAll('’', "'").replace(/\s+/g, ' ').trim();
  const [head = [], ...others] = withoutPrefixes(text.replace(TRAILING_REFERENCE, ''))
    .split(PART_BREAK)
    .map((part): string[] => withoutPrefixes(part).match(TOKEN) ?? []);
  const found = nonCommandIn(head);
  // What stands before a colon or dash may be a long scope, as in `Nested routes: keep the query`.
  if (!found || others.some(isCommand)) return null;
  if (found.command) return { ...found, command: inCaseOf(found.word, found.command) };
  return COMMAND_AS_PREFIX.test(text) || others.some((words) => !nonCommandIn(words)) ? null : found;
}
