import { counted } from './plural.ts';

interface Words {
  words: string[];
}

const didYouMean = (words = '') => words && `\n(Did you mean ${words.includes(', ') ? 'one of ' : ''}${words}?)`;

export const cli = {
  'cli.about': 'Holds a repository to its decision logs, changelog and commit messages.',
  'cli.version': 'output the version number',
  'cli.directory': 'work in this folder',
  'cli.error': ({ problem }: { problem: string }) => `error: ${problem}`,
  'cli.group.setUp': 'Set up:',
  'cli.group.check': 'Check and review:',
  'cli.group.write': 'Write decisions:',
  'cli.group.followUp': 'Follow a decision up:',
  'cli.group.agents': 'For agents:',
  'cli.format': 'how to print the result',
  'cli.today': 'act as if it were this day (YYYY-MM-DD)',
  'cli.today.invalid': 'Write a real date, such as 2026-12-25.',
  'cli.number.invalid': 'Write a whole number, such as 9000.',

  'cli.check': 'check a change: decisions, changelog and commit messages',
  'cli.check.base': 'the branch that the change goes into (default: the default branch)',
  'cli.check.head': 'the change (default: the work tree)',
  'cli.check.label': 'a label that the pull request has; may be repeated',
  'cli.check.config': "use this config in place of the repository's",
  'cli.check.all': 'no comparison: every log and changelog as it stands',
  'cli.check.messageFile': 'one commit message, as the commit-msg hook hands it over',
  'cli.audit': "list every rewrite, deletion and id clash in the branch's history",
  'cli.audit.since': 'only the commits after this one',

  'usage.help': 'display help for command',
  'usage.seeHelp': 'Add --help to see the usage.',
  /** The word between brackets in a command's usage, such as the `month` of `--review <month>`. */
  'usage.placeholder': ({ word }: { word: string }) => word,
  'usage.choices': 'choices',
  'usage.default': 'default',
  'usage.title.usage': 'Usage:',
  'usage.title.arguments': 'Arguments:',
  'usage.title.options': 'Options:',
  'usage.title.globalOptions': 'Global Options:',
  'usage.title.commands': 'Commands:',
  'usage.error.noArgument': ({ words: [name] }: Words) => `missing required argument '${name ?? ''}'`,
  'usage.error.noValue': ({ words: [flag] }: Words) => `option '${flag ?? ''}' argument missing`,
  'usage.error.noOption': ({ words: [flag] }: Words) => `required option '${flag ?? ''}' not specified`,
  'usage.error.conflict': ({ words: [flag = '', other = ''] }: Words) =>
    `option '${flag}' cannot be used with option '${other}'`,
  'usage.error.unknownOption': ({ words: [flag = '', near] }: Words) => `unknown option '${flag}'${didYouMean(near)}`,
  'usage.error.unknownCommand': ({ words: [name = '', near] }: Words) => `unknown command '${name}'${didYouMean(near)}`,
  'usage.error.tooMany': ({ words: [command, wanted, given = ''] }: Words) =>
    `too many arguments${command ? ` for '${command}'` : ''}. Expected ${counted(Number(wanted), 'argument')} but got ${given}.\nPut text that has spaces in quotes.`,
  'usage.error.noChoice': ({ words: [flag = '', value = '', choices = ''] }: Words) =>
    `option '${flag}' argument '${value}' is invalid. Allowed choices are ${choices}.`,
  'usage.error.badValue': ({ words: [flag = '', value = '', advice = ''] }: Words) =>
    `option '${flag}' argument '${value}' is invalid. ${advice}`,
};
