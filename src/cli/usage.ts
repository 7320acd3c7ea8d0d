import type { Command } from 'commander';
import { message, verbatim, type Message, type MessageId } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { printable } from '../render/printable.ts';

// Commander has no translations, and hands its sentences over as finished text. These take their values back out.

type UsageError = Extract<MessageId, `usage.error.${string}`>;

const ERRORS: [RegExp, UsageError][] = [
  [/^missing required argument '(.*)'$/, 'usage.error.noArgument'],
  [/^option '(.*)' argument missing$/, 'usage.error.noValue'],
  [/^required option '(.*)' not specified$/, 'usage.error.noOption'],
  [/^option '(.*)' cannot be used with option '(.*)'$/, 'usage.error.conflict'],
  [/^unknown option '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s, 'usage.error.unknownOption'],
  [/^unknown command '(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s, 'usage.error.unknownCommand'],
  [/^too many arguments(?: for '(.*)')?\. Expected (\d+) arguments? but got (\d+)\.$/, 'usage.error.tooMany'],
  [/^option '(.*?)' argument '(.*)' is invalid\. Allowed choices are (.*)\.$/s, 'usage.error.noChoice'],
  [/^option '(.*?)' argument '(.*)' is invalid\. (.*)$/s, 'usage.error.badValue'],
];

const TITLES: Record<string, Extract<MessageId, `usage.title.${string}`> | undefined> = {
  'Usage:': 'usage.title.usage',
  'Arguments:': 'usage.title.arguments',
  'Options:': 'usage.title.options',
  'Global Options:': 'usage.title.globalOptions',
  'Commands:': 'usage.title.commands',
};

const withPlaceholders = (usage: string, say: Say) =>
  usage.replace(/(?<=[<[])[a-z]+(?=(?:\.{3})?[>\]])/g, (word) => say('usage.placeholder', { word }));

function usageError(text: string, say: Say): Message {
  const said = text.trim().replace(/^error: /, '');
  const [pattern, id] = ERRORS.find(([form]) => form.test(said)) ?? [];
  const [, first = '', second = '', third = ''] = pattern?.exec(said) ?? [];
  if (!id) return verbatim(said);
  if (id === 'usage.error.noArgument') return message(id, { words: [say('usage.placeholder', { word: first })] });
  // What the user typed is quoted as it was typed.
  if (id.startsWith('usage.error.unknown')) return message(id, { words: [first, second] });
  const other = id === 'usage.error.conflict' ? withPlaceholders(second, say) : second;
  return message(id, { words: [withPlaceholders(first, say), other, third] });
}

/** Puts commander's own help and errors in the reader's language. Commands that are added later inherit it. */
export function speakIn(program: Command, say: Say): void {
  const translateExtras = (text: string) =>
    text.replace(/(?<=\(|, )(choices|default)(?=: )/g, (word) =>
      say(word === 'choices' ? 'usage.choices' : 'usage.default'),
    );
  program
    .helpCommand(false)
    .helpOption(undefined, say('usage.help'))
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => (TITLES[title] ? say(TITLES[title]) : title),
      styleUsage: (usage) => withPlaceholders(usage, say),
      styleSubcommandTerm: (term) => withPlaceholders(term, say),
      styleOptionTerm: (term) => withPlaceholders(term, say),
      styleArgumentTerm: (word) => say('usage.placeholder', { word }),
      styleOptionDescription: translateExtras,
      styleArgumentDescription: translateExtras,
    })
    .configureOutput({
      outputError: (text, write) => write(`${printable(say('cli.error', { problem: usageError(text, say) }))}\n`),
    })
    .showHelpAfterError(say('usage.seeHelp'));
}
