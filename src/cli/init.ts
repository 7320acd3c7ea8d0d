import { Option, type Command } from 'commander';
import { groupBy } from '../core/collections.ts';
import type { Language } from '../core/decisions/vocabulary.ts';
import { isError } from '../core/findings.ts';
import { counted } from '../core/text.ts';
import type { InitResult } from '../operations/init/init.ts';
import { printable } from '../render/printable.ts';
import type { Session } from './session.ts';

interface InitOptions {
  lang: Language;
  uses?: string;
  hooks?: boolean;
  agents?: boolean;
  strict?: boolean;
}

export function addInitCommand(program: Command, session: Session): void {
  program
    .command('init')
    .description('set this repository up: a log, the config and the workflow; overwrites nothing')
    .addOption(new Option('--lang <language>', 'the language of a new log').choices(['en', 'id']).default('en'))
    .option('--uses <owner/repo@ref>', "the Action's address, for the workflow")
    .option('--hooks', "add git's commit-msg and pre-push hooks")
    .option('--agents', 'add hooks, the MCP server and instructions for Claude Code, Codex and Gemini CLI')
    .option('--strict', 'make all four commit rules errors')
    .action(async ({ lang, uses, hooks = false, agents = false, strict = false }: InitOptions) => {
      const { init } = await import('../operations/init/init.ts');
      const result = await init(await session.repo(), {
        language: lang,
        uses,
        hooks,
        agents,
        strict,
        cli: session.program,
        today: session.today(),
      });
      session.print(describeInit(result, session));
    });
}

function describeInit({ steps, trial }: InitResult, { colours: { green, dim, yellow }, say }: Session): string {
  const labels = { found: dim('found'), wrote: green('wrote'), kept: dim('kept '), todo: yellow('to do') };
  const ordered = [...steps.filter(({ kind }) => kind !== 'todo'), ...steps.filter(({ kind }) => kind === 'todo')];
  const failing = new Set(trial.findings.filter(isError).map(({ commit }) => commit)).size;
  const byRule = [...groupBy(trial.findings, ({ rule, level }) => `${rule} (${level})`)];
  const fare = [
    `Of the last ${counted(trial.commits, 'commit')}, ${failing} would fail. Only new ones are checked.`,
    ...byRule.map(([rule, findings]) => `${String(findings.length).padStart(5)}  ${rule}`),
  ];
  const blocks = [
    ordered
      .map(({ kind, text }) => `${labels[kind]}  ${printable(say(text).trim()).replaceAll('\n', '\n       ')}`)
      .join('\n'),
    trial.commits > 0 ? fare.join('\n') : 'There are no commits to try the commit rules on yet.',
    'Next: commit these files, and record a decision with `tinjau add`.',
  ];
  return `${blocks.join('\n\n')}\n`;
}
