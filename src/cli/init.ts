import { Option, type Command } from 'commander';
import { compareText, groupBy } from '../core/text/collections.ts';
import type { Language } from '../core/text/language.ts';
import { isError } from '../core/check/findings.ts';
import { sayIn, type Say } from '../core/messages/say.ts';
import type { InitResult } from '../operations/init/init.ts';
import type { Step } from '../operations/init/steps.ts';
import type { Colours } from '../render/colours.ts';
import { printable } from '../render/printable.ts';
import type { Session } from './session.ts';

interface InitOptions {
  lang?: Language;
  uses?: string;
  hooks?: boolean;
  agents?: boolean;
  strict?: boolean;
}

export function addInitCommand(program: Command, session: Session): void {
  program
    .command('init')
    .description(session.say('init.help'))
    .addOption(new Option('--lang <language>', session.say('init.help.lang')).choices(['en', 'id']))
    .option('--uses <owner/repo@ref>', session.say('init.help.uses'))
    .option('--hooks', session.say('init.help.hooks'))
    .option('--agents', session.say('init.help.agents'))
    .option('--strict', session.say('init.help.strict'))
    .action(async ({ lang, uses, hooks = false, agents = false, strict = false }: InitOptions) => {
      const { init } = await import('../operations/init/init.ts');
      // From here on, errors too are in the language that was asked for.
      const say = (session.say = lang ? await sayIn(lang) : session.say);
      const onProgress = (done: number, total: number) => session.progress(say('init.progress', { done, total }));
      const request = { say, uses, hooks, agents, strict, onProgress, cli: session.program, today: session.today() };
      const { steps, trial } = await init(await session.repo(), request).finally(() => session.progress(''));
      session.print(`${[listSteps(steps, session.colours, say), sumUp(trial, say), say('init.next')].join('\n\n')}\n`);
    });
}

function listSteps(steps: Step[], { green, dim, yellow }: Colours, say: Say): string {
  // In the order that they are shown.
  const colours = { found: dim, unread: yellow, wrote: green, kept: dim, lowered: yellow, offer: dim, todo: yellow };
  const width = Math.max(...steps.map(({ kind }) => say(`init.step.${kind}`).length)) + 2;
  const line = ({ kind, text }: Step) =>
    colours[kind](say(`init.step.${kind}`).padEnd(width)) +
    printable(say(text).trim()).replaceAll('\n', `\n${' '.repeat(width)}`);
  return Object.keys(colours)
    .flatMap((kind) => steps.filter((step) => step.kind === kind).map(line))
    .join('\n');
}

function sumUp(trial: InitResult['trial'], say: Say): string {
  if (trial.length === 0) return say('init.trial.none');
  const failing = trial.filter((findings) => findings.some(isError)).length;
  const onceEach = trial.flatMap((findings) => [...new Map(findings.map((one) => [`${one.level} ${one.rule}`, one]))]);
  const rows = [...groupBy(onceEach, ([key]) => key)].sort(([a], [b]) => compareText(a, b));
  return [
    say('init.trial', { total: trial.length, failing }),
    ...rows.flatMap(([, all]) =>
      all
        .slice(0, 1)
        .map(([, { rule, level }]) => `${String(all.length).padStart(5)}  ${say('init.trial.rule', { rule, level })}`),
    ),
  ].join('\n');
}
