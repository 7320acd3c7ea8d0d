import { decodedPath } from '../text/urls.ts';
import { writtenForms } from './encodings.ts';
import { MASK } from './find.ts';
import { isHarmless, isName, isWord, type Place, type Surroundings } from './harmless.ts';
import { isLabel, piecesOf, secretParts } from './parts.ts';
import { looksGenerated } from './placeholders.ts';

// A command is taken apart into its values, of which only the harmless are shown. No list could know all secrets.

/** The values that are not shown are gathered in `hidden`. */
interface Reading extends Surroundings {
  hidden: Set<string>;
}

const URL = /^([a-z][a-z\d+:.-]{0,30}:\/\/)(?:([^/:]*)(:.*)?@)?([^/?#]*)([^?#]*)([?#]?)(.*)$/s;
const ASSIGNMENT = /^([A-Za-z_][\w.-]{0,60})(=|: )(?!=*$)(.*)$/s;
const NEXT_ASSIGNMENT = /(&|; ?)(?=[A-Za-z_][\w.-]{0,60}=)/;
const SHELL_WORD = /(?:[^\s"']|"[^"]*"|'[^']*'|["'])+/g;
const CALL = /^[A-Za-z_][\w.]*\(/;
const CODE_PIECE = /(["'`])(.*?)\1|[^"'`(),;{}[\]]+/gs;
const SHELL_OPERATOR = /^(?:&&|\|\|?|;)$/;
const TAKES_A_SCRIPT = /^(?:-[a-z]?[ce]|--command|--eval)$/;
const PROGRAM = /^[a-z][a-z_+-]{0,19}[\d.]{0,4}$/;
const SUBCOMMAND = /^[a-z][a-z:_-]{0,19}$/;
/** What follows these is the name of a package, a script or a branch. After `login` or `unlock` it may be anything. */
const TAKES_A_NAME =
  /^(?:(?:un)?install|add|remove|up(?:date|grade)|run|exec|build|test|(?:re)?start|stop|pull|push|checkout)$/;

function hide(value: string, { hidden }: Reading): string {
  hidden.add(value);
  return MASK;
}

const whole = (value: string, place: Place, reading: Reading) =>
  isHarmless(value, place, reading) ? value : hide(value, reading);

function url([, scheme, user, password, host = '', path = '', mark, query = '']: string[], reading: Reading): string {
  const secret = password ? `:${whole(password.slice(1), 'secret', reading)}` : '';
  const login = user === undefined ? '' : `${whole(user, password ? 'open' : 'unnamed', reading)}${secret}@`;
  const labels = host.replace(/[^.:]+/g, (label) => (isName(label) ? label : whole(label, 'open', reading)));
  const segments = path.replace(/[^/]+/g, (segment) => whole(segment, 'open', reading));
  return [scheme, login, labels, segments, mark, value(query, 'unnamed', reading)].join('');
}

/** An address, a header or `name=value` keeps its harmless parts. Anything else is shown or hidden as one. */
function value(text: string, place: Place, reading: Reading): string {
  if (place === 'secret') return whole(text, place, reading);
  const address = URL.exec(text);
  if (address) return url(address, reading);
  const [, name = '', sign = ''] = ASSIGNMENT.exec(text) ?? [];
  if (!name || !isName(name)) return whole(text, place, reading);
  const parts = sign === '=' ? text.split(NEXT_ASSIGNMENT) : [text];
  if (parts.length > 1) return parts.map((part, n) => (n % 2 ? part : value(part, place, reading))).join('');
  return name + sign + value(text.slice(name.length + sign.length), isLabel(name) ? 'secret' : 'open', reading);
}

/** Null where the word is no option. */
function option(word: string, reading: Reading): string | null {
  const [, dashes, name = '', sign = '', rest = ''] = /^(--?)([^=]*)(=?)(.*)$/s.exec(word) ?? [];
  if (!dashes) return null;
  const isNamed = dashes === '--' ? isName(name) : /^[A-Za-z]{0,4}$/.test(name) || isWord(name);
  if (isNamed) return dashes + name + sign + value(rest, placeAfter(dashes + name), reading);
  if (dashes === '--') return hide(word, reading);
  // A letter with its value joined to it, as in `-j8` and `-pPASSWORD`.
  const joined = word.slice(2);
  return /^\d{1,4}$/.test(joined) ? word : word.slice(0, 2) + whole(joined, 'secret', reading);
}

function placeAfter(previous: string): Place {
  if (/^-[^=]+$/.test(previous) && isLabel(previous)) return 'secret';
  return /^-[A-Za-z]$/.test(previous) || (SUBCOMMAND.test(previous) && isLabel(previous)) ? 'unnamed' : 'open';
}

/** A program's name, its subcommand and that verb's object, as in `npm install lodash`, may be words of its own. */
function isCommandWord(word: string, [program, subcommand, ...more]: string[]): boolean {
  if (program === undefined) return PROGRAM.test(word);
  if (!SUBCOMMAND.test(word) || more.length > 0) return false;
  if (!PROGRAM.test(program) || /^(?:echo|printf)$/.test(program)) return false;
  return subcommand === undefined || TAKES_A_NAME.test(subcommand);
}

function argument(word: string, before: string[], reading: Reading): string {
  const previous = before.at(-1) ?? '';
  const place = placeAfter(previous);
  if (place === 'secret' && !word.startsWith('--')) return whole(word, place, reading);
  if (isCommandWord(word, before) || (PROGRAM.test(word) && reading.isProgram(word))) return word;
  const [first = '', second] = word.split(/\s+/);
  const isScript = TAKES_A_SCRIPT.test(previous) || (place === 'open' && reading.isProgram(first));
  if (second !== undefined && isScript) return script(word, reading);
  return option(word, reading) ?? value(word, place, reading);
}

/** Code keeps its names. Its strings may be anything. */
const call = (code: string, reading: Reading) =>
  code.replace(CODE_PIECE, (piece, quote?: string, text?: string) => {
    if (quote) return quote + value(text ?? '', 'unnamed', reading) + quote;
    return isName(piece) ? piece : whole(piece, 'open', reading);
  });

function script(text: string, reading: Reading): string {
  let before: string[] = [];
  return text.replace(SHELL_WORD, (word) => {
    const bare = word.replace(/^(["'])(.*)\1;?$/s, '$2');
    const shown = CALL.test(word) ? call(word, reading) : argument(bare, before, reading);
    before = SHELL_OPERATOR.test(word) ? [] : [...before.slice(0, 3), bare];
    return word.replace(bare, () => shown);
  });
}

/** The words of a command with `[secret]` for all that is not known to be harmless, and the values that it stands for. */
export function concealCommand(words: string[], around: Surroundings): { shown: string[]; hidden: string[] } {
  const reading = { ...around, hidden: new Set<string>() };
  const shown = words.map((word, n) => argument(word, words.slice(0, n), reading));
  return { shown, hidden: [...reading.hidden] };
}

/** Those that the system and build tools set to say who and where one is, and that output is full of. */
const PLAIN_VARIABLE =
  /^(?:USER(?:NAME)?|LOGNAME|HOSTNAME|LANG(?:UAGE)?|TZ|(?:COLOR)?TERM|(?:LC|XDG|TERM|RUNNER|npm_lifecycle|npm_package)_\w+|GITHUB_(?:REPOSITORY|REF|ACTOR|SHA|WORKFLOW)\w*|\w+_(?:ENV|REGION|VERSION))$/;

/** The values of variables, or their parts, that are not known to be harmless. */
export function hiddenInVariables(variables: [string, string | undefined][], around: Surroundings): string[] {
  const reading = { ...around, hidden: new Set<string>() };
  for (const [name, text = ''] of variables) {
    const isPathList = text.split(/[:;](?![\\/]{2})/).some((path) => /^\/\w|\\/.test(path) && around.isFile(path));
    if (isLabel(name) || !(PLAIN_VARIABLE.test(name) || isPathList))
      value(text, isLabel(name) ? 'secret' : 'open', reading);
  }
  return [...reading.hidden];
}

/** Programs shorten a key that they quote. This much of its start is too much. */
const KEY_START = 12;
/** A shorter value may be part of an honest word, and is masked only where it stands alone. */
const MASKED_WITHIN_WORDS = 8;

function formsOf(secret: string): RegExp[] {
  const { source } = writtenForms(secret);
  if (secret.length < MASKED_WITHIN_WORDS)
    return [new RegExp(String.raw`(?:(?<![\p{L}\d])|(?<=\s-\w))${source}(?![\p{L}\d])`, 'gu')];
  const isKey = /^[\w-]{20,}$/.test(secret) && looksGenerated(secret);
  return [new RegExp(source, 'gu'), ...(isKey ? [new RegExp(`${secret.slice(0, KEY_START)}[\\w-]*`, 'g')] : [])];
}

/** A password with no digit is known only by where it stands: last, as in `user:password`, or before the host. */
const plainEnd = (text: string) =>
  piecesOf(text.replace(/@[\w.-]+$/, ''))
    .slice(-1)
    .filter((piece) => /^[A-Za-z][A-Za-z._-]{5,}$/.test(piece) && !isWord(piece));

/** The output with `[secret]` wherever a hidden value or a telling part of one shows, in any encoding. */
export function concealOutput(output: string, hidden: string[]): string {
  const secrets = new Set(
    hidden.flatMap((text) => [text.trim(), decodedPath(text), ...secretParts(text), ...plainEnd(text)]),
  );
  return [...secrets]
    .filter((secret) => secret.trim().length >= 4 && !MASK.includes(secret))
    .sort((a, b) => b.length - a.length)
    .flatMap(formsOf)
    .reduce((text, form) => text.replace(form, MASK), output);
}
