import { message, type Message } from '../messages/message.ts';
import { looksGenerated, looksLikePassword } from './placeholders.ts';

export interface Secret {
  /** Its name, such as "a password". */
  kind: Message;
  start: number;
  end: number;
}

interface Pattern {
  kind: 'password' | 'aws' | 'key' | 'authorization' | 'urlPassword' | 'accessToken' | 'jwt' | 'privateKey';
  /** The secret is the group `value`, or else the whole match. */
  form: RegExp;
  accepts?: (value: string, groups: Record<string, string | undefined>) => boolean;
}

// Every repeat that can fail is bounded, so that time grows with the text and no faster.
const SETS = String.raw`["'\x60*]{0,3}(?:[^\S\n]{0,8}(?::=|=>|[:=])[*]{0,2}\s{0,8}| (?:is|was|adalah) )`;
const VALUE = String.raw`["'\x60]?(?=(?<value>(?:(?!&\w{1,30}=|\)\]|\\[nrt\x22])[^\s"'\x60,;]){4,200}))`;
const PASSWORD = '(?<!1)pass(?:word|wd|phrase)|[_;]pwd|_pass|sandi(?:nya)?';
const KEY = 'secret|token|(?:api|access|secret|private|account|auth|signing|encryption|master)[ _-]?key';

const named = (names: string) => new RegExp(`(?:(?:${names})${SETS}|--(?:${names}) )${VALUE}`, 'dgi');

const ISSUED_TOKENS = [
  String.raw`[rs]k_live_\w{16}`,
  String.raw`whsec_\w{24}`,
  String.raw`AIza[\w-]{35}`,
  String.raw`GOCSPX-[\w-]{24}`,
  String.raw`ya29\.[\w-]{30}`,
  String.raw`glpat-[\w-]{20}`,
  String.raw`gh[pousr]_[A-Za-z\d]{30}`,
  String.raw`ghs_\d{1,12}_[\w-]{10,2000}(?:\.[\w-]{1,8000}){0,2}`,
  String.raw`hf_[A-Za-z\d]{30}`,
  String.raw`pypi-AgE[\w-]{30}`,
  String.raw`sk-(?:ant-|proj-|or-)[\w-]{30}`,
  String.raw`sk-[A-Za-z\d]{32}`,
  String.raw`A[KS]IA[A-Z\d]{16}\b`,
];

/** Docs show the start of a key and then dots. A longer one may be whole, as in a line that reports progress. */
const CUT_SHORT = /^.{1,31}\.\.\.$/;
const isWholeKey: Pattern['accepts'] = (value, groups) => looksGenerated(value) && !CUT_SHORT.test(groups.value ?? '');

/** What secretlint's rules do not know, or find only in files of a certain name. */
const PATTERNS: Pattern[] = [
  { kind: 'password', form: named(PASSWORD), accepts: looksLikePassword },
  {
    kind: 'password',
    // A variable's value is no prose, so plain letters count too.
    form: /(?:PASSWORD|PASSWD|PASSPHRASE)=["']?(?<value>[A-Za-z][A-Za-z-]{9,200})(?![^\s"'`,;])/dg,
  },
  {
    kind: 'password',
    // Words joined by hyphens are prose within a sentence, and a passphrase where they are all of the value.
    form: /(?<!1)pass(?:word|phrase)["'*]{0,2} ?[:=][*]{0,2} ?["'`]?(?<value>[a-z][a-z\d_-]{11,200})(?=["'`]|\.?$)/dgim,
    accepts: (value) => /[-_]\d{2}|(?:-[a-z]+){3}/.test(value),
  },
  { kind: 'aws', form: /secret_?access_?key["']? ?[:=] ?["']?(?<value>[A-Za-z\d/+]{40})/dgi },
  { kind: 'key', form: named(KEY), accepts: isWholeKey },
  {
    kind: 'authorization',
    form: /(?:bearer|authorization["']?: ?["']?(?:basic|token))\s{1,8}(?<value>[\w.~+/=-]{12,})/dgi,
    accepts: isWholeKey,
  },
  {
    kind: 'urlPassword',
    form: /:\/\/(?<user>[^\s:/@]{0,100}):(?<value>[^\s/?#]{3,200})@(?=[\w[])/dg,
    accepts: (value, { user }) => value !== user,
  },
  { kind: 'password', form: / (?:-u|--user) ["']?[\w.@-]{1,100}:(?<value>[^\s"'`]+)/dg, accepts: looksLikePassword },
  { kind: 'accessToken', form: new RegExp(String.raw`\b(?:${ISSUED_TOKENS.join('|')})[\w-]*`, 'dg') },
  { kind: 'jwt', form: /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,}/dg },
  {
    kind: 'privateKey',
    form: /PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n){1,20}(?:[\w-]{1,20}: .{1,80}\s{1,20}){0,3}(?<value>[A-Za-z\d+/]{40,}(?:(?:\s|\\n){1,20}[A-Za-z\d+/=]{16,}){0,200}(?:(?:\s|\\n){1,20}[A-Za-z\d+/=]{1,15}(?=(?:\s|\\n){1,20}-----))?)/dg,
  },
];

/** What closes the sentence or the markup around a value. */
const CLOSING = /[.:)\]*_\\]{1,4}$/;

export function* patternSecrets(text: string): Generator<Secret> {
  for (const { kind, form, accepts } of PATTERNS) {
    for (const match of text.matchAll(form)) {
      const start = match.indices?.groups?.value?.[0] ?? match.index;
      const found = match.groups?.value ?? match[0];
      if (accepts?.(found.replace(CLOSING, ''), match.groups ?? {}) === false) continue;
      const whole = found.length === 200 ? found + restOfWord(text, start + 200) : found;
      yield {
        kind: message(`secret.kind.${kind}`),
        start,
        end: start + (accepts ? whole.replace(CLOSING, '') : whole).length,
      };
    }
  }
}

const restOfWord = (text: string, from: number) => /^[^\s"'`,;@]*/.exec(text.slice(from, from + 4000))?.[0] ?? '';
