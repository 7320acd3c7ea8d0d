import { englishFault } from './mood-english.ts';
import { indonesianFault } from './mood-indonesian.ts';

export interface MoodFault {
  /** The word as it was typed. */
  word: string;
  /** Completes the sentence `"Fixed" is …`. */
  form: string;
  /** The imperative to use instead, where it is known. */
  command?: string;
}

/** The mood shows at the start, and reading no further keeps a huge subject cheap. */
const LONGEST_READ = 300;

const PREFIX = new RegExp(
  `^(?:${[
    /:[\w+-]+:/, // :bug:
    /\[[^\]]*\]|\([^)]*\)/, // [docs]
    /[^\s:(]+(?:\([^)]*\))?!? ?:(?!:|\/\/)(?<!::)/, // fix(api)!: and pkg/x:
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
const PART_BREAK = /: | [-–—|] /;
const TOKEN = /`[^`]*`|"[^"]*"|[^\s,;:!?()]*[^\s,;:!?().](?:\(\))?|\S/g;

function withoutPrefixes(text: string): string {
  const rest = text.replace(PREFIX, '');
  return rest === text ? text : withoutPrefixes(rest);
}

function faultOfPart(part: string): MoodFault | null {
  const words = withoutPrefixes(part).match(TOKEN) ?? [];
  return indonesianFault(words[0] ?? '') ?? englishFault(words);
}

function inCaseOf(word: string, command: string): string {
  if (word === word.toUpperCase()) return command.toUpperCase();
  return /^[A-Z]/.test(word) ? command.charAt(0).toUpperCase() + command.slice(1) : command;
}

/** Says why a subject is surely no command, or null where it is one or may be. */
export function moodFault(subject: string): MoodFault | null {
  const text = subject.slice(0, LONGEST_READ).normalize('NFKC').replaceAll('’', "'").replace(/\s+/g, ' ').trim();
  // Words before a colon or dash may be a long scope, as in `Release script: use bash`, so one command is enough.
  const parts = withoutPrefixes(text.replace(TRAILING_REFERENCE, '')).split(PART_BREAK);
  const faults = parts.filter((part) => /\p{L}/u.test(part)).map(faultOfPart);
  const [fault] = faults;
  if (!fault || faults.includes(null)) return null;
  if (!fault.command) return COMMAND_AS_PREFIX.test(text) ? null : fault;
  return { ...fault, command: inCaseOf(fault.word, fault.command) };
}
