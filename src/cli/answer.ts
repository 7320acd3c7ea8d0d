import type { Command } from 'commander';
import type { Answer } from '../operations/write/answer.ts';
import type { Keep } from '../operations/write/keep.ts';
import { todayOption, type TodayOption } from './options.ts';
import { printOutcome } from './outcome.ts';
import type { Session } from './session.ts';

/** The five conclusions of a review, which the bot offers too. */
export function addAnswerCommands(program: Command, session: Session): void {
  const run = async (given: Answer, today = session.today()) => {
    const { answer } = await import('../operations/write/answer.ts');
    printOutcome(session, await answer(await session.repo(), given, { today }));
  };
  const onEntry = (name: string, description: string) =>
    program.command(name).description(description).argument('<id>', 'an id such as ads-001');

  onEntry('done', 'mark a decision as carried out, and archive it').action((id: string) => run({ action: 'done', id }));
  onEntry('cancel', 'mark a decision as cancelled, and archive it').action((id: string) =>
    run({ action: 'cancel', id }),
  );
  onEntry('keep', 'still right: carry a decision over to a later review, and print the new id')
    .requiredOption('--review <month>', 'when to look again: a month such as 2027-03, or +3m')
    .requiredOption('--because <text>', 'what you saw')
    .option('--expect <text>', 'a new expectation')
    .option('--cancel-if <text>', 'a new cancel condition')
    .addOption(todayOption())
    .action((id: string, { today, ...options }: Keep & TodayOption) => run({ action: 'keep', id, ...options }, today));
  onEntry('promote', 'make a decision a standing rule in the rulebook, and archive it')
    .requiredOption('--rule <text>', 'the rule, in one sentence')
    .action((id: string, { rule }: { rule: string }) => run({ action: 'promote', id, rule }));
  program
    .command('retire')
    .description('cancel and archive a whole log that nobody reads')
    .argument('<log>', 'a path or a domain name such as ads')
    .action((log: string) => run({ action: 'retire', log }));
}
