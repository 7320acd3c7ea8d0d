import type { Step } from './tasks.ts';

// How `task run` words its entries, and knows them again. These words are part of the worklog's format, in any language.

const TAIL_LINES = 40;
const TAIL_CHARACTERS = 4000;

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

/** What stands for the output of a program that never ran, as a shell would word it. */
export const notStartedText = (program: string, code: string): string =>
  `${program}: ${code === 'ENOENT' ? 'command not found' : `cannot be run (${code})`}`;

export const recoveryText = (command: string, failures: number): string =>
  `Passed after ${failures} failure${failures === 1 ? '' : 's'}: ${command}`;

/** The entries that record runs of the command. */
export const runsOf = (steps: Step[], command: string): Step[] =>
  steps.filter(({ text }) => /^(?:Failed with|Passed after) [\w ]+: ([^\n]*)/.exec(text)?.[1] === command);
