import type { Command } from 'commander';
import type { Answer } from '../operations/write/answer.ts';
import type { Keep } from '../operations/write/keep.ts';
import { todayOption } from './options.ts';
import { printWritten } from './print-written.ts';
import type { Session } from './session.ts';

interface EndOptions {
  because?: string;
  outcome?: string;
}

/** The conclusions of a review, which the bot offers too, and the way back from a mistaken one. */
export function addAnswerCommands(program: Command, session: Session): void {
  const { say } = session;
  const operations = () => import('../operations/write/answer.ts');
  const when = () => ({ today: session.today() });
  const run = async (given: Answer) =>
    printWritten(session, await (await operations()).answer(await session.repo(), given, when()));
  const command = (name: Answer['action'] | 'reopen') => program.command(name).description(say(`writing.help.${name}`));

  for (const action of ['done', 'cancel'] as const) {
    command(action)
      .argument('<id...>', say('writing.help.ids'))
      .option('--because <text>', say('writing.help.endedBecause'))
      .option('--outcome <outcome>', say('writing.help.outcome'))
      .addOption(todayOption(say))
      .action(async (ids: string[], { because, outcome }: EndOptions) => {
        const [{ endAll }, { requireOutcome }] = await Promise.all([operations(), import('../core/notes/notes.ts')]);
        const ending = { action, because, outcome: outcome === undefined ? undefined : requireOutcome(outcome) };
        printWritten(session, await endAll(await session.repo(), ids, ending, when()));
      });
  }
  command('reopen')
    .argument('<id>', say('writing.help.id'))
    .addOption(todayOption(say))
    .action(async (id: string) =>
      printWritten(session, await (await operations()).reopenEntry(await session.repo(), id, when())),
    );
  command('keep')
    .argument('<id>', say('writing.help.id'))
    .requiredOption('--review <month>', say('writing.help.review'))
    .requiredOption('--because <text>', say('writing.help.because'))
    .option('--expect <text>', say('writing.help.newExpect'))
    .option('--cancel-if <text>', say('writing.help.newCancelIf'))
    .addOption(todayOption(say))
    .action((id: string, options: Keep) => run({ action: 'keep', id, ...options }));
  command('promote')
    .argument('<id>', say('writing.help.id'))
    .requiredOption('--rule <text>', say('writing.help.rule'))
    .addOption(todayOption(say))
    .action((id: string, { rule }: { rule: string }) => run({ action: 'promote', id, rule }));
  command('retire')
    .argument('<log>', say('writing.help.log'))
    .addOption(todayOption(say))
    .action((log: string) => run({ action: 'retire', log }));
}
