import { findSecrets, MASK, maskSecrets } from '../secrets/find.ts';
import { counted } from '../text.ts';
import type { Step } from './tasks.ts';

// How `task run` words its entries, and knows them again.

const TAIL_LINES = 40;
const TAIL_CHARACTERS = 4000;
const SECRET_VARIABLE = /(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|API_?KEY|_KEY|_PASS|_PWD|_PAT|_DSN)$/i;

export type Masker = (text: string) => string;

/** Masks what looks like a secret, and also the stored credentials and the values of variables named like one. */
export function maskerFor(env: Record<string, string | undefined>, credentials: string[]): Masker {
  const known = [
    ...Object.keys(env).flatMap((name) => (SECRET_VARIABLE.test(name) ? (env[name] ?? []) : [])),
    ...credentials,
  ]
    .map((value) => value.trim())
    .filter((value) => value.length >= 6 && !MASK.includes(value))
    .sort((a, b) => b.length - a.length);
  return (text) => {
    let masked = known.reduce((rest, value) => rest.replaceAll(value, MASK), text);
    while (findSecrets(masked).length > 0) masked = maskSecrets(masked);
    return masked;
  };
}

/** On one line, with quotes where a word needs them. */
export const spellCommand = (words: string[]): string =>
  words.map((word) => (/^[\w@%+=:,./[\]-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');

/** `ending` is `exit status 1` or `signal SIGKILL`. The output is masked already, as cutting may halve a secret. */
export function failureText(command: string, ending: string, output: string): string {
  // A progress bar redraws its line, of which only the last state was seen.
  const lines = output.trimEnd().split(/\r?\n/).slice(-TAIL_LINES);
  const tail = lines
    .map((line) => line.slice(line.lastIndexOf('\r') + 1))
    .join('\n')
    .slice(-TAIL_CHARACTERS);
  return `Failed with ${ending}: ${command}${tail.trim() ? `\n\n${tail.replace(/^[\uDC00-\uDFFF]/, '')}` : ''}`;
}

export const recoveryText = (command: string, failures: number): string =>
  `Passed after ${counted(failures, 'failure')}: ${command}`;

/** The entries that record runs of the command. */
export const runsOf = (steps: Step[], command: string): Step[] =>
  steps.filter(({ text }) => /^(?:Failed with|Passed after) [\w ]+: ([^\n]*)/.exec(text)?.[1] === command);
