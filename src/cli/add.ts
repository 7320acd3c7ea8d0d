import type { Command } from 'commander';
import { todayOption, type TodayOption } from './options.ts';
import { printOutcome } from './outcome.ts';
import type { Session } from './session.ts';
import type { NewDecision } from '../operations/write/add.ts';

export function addAddCommand(program: Command, session: Session): void {
  program
    .command('add')
    .description('record a decision and print its id; in a terminal, asks for what is missing')
    .argument('[log]', 'a path or a domain name such as ads; a new name starts a log')
    .option('--title <text>', 'what was decided')
    .option('--why <text>', 'the facts behind it')
    .option('--expect <text>', 'what happens if it is right, and by when')
    .option('--review <month>', 'when to look again: a month such as 2027-03, or +3m')
    .option('--cancel-if <text>', 'a condition that someone can check')
    .option('--kind <word>', 'a word for the heading, such as correction')
    .option('--paths <globs>', 'the files that it governs, separated by commas')
    .option('--supersedes <id>', 'the decision that it corrects, which is ended and archived')
    .addOption(todayOption())
    .action(
      async (log: string | undefined, { today = session.today(), ...given }: Partial<NewDecision> & TodayOption) => {
        const [repo, { addDecision }, { completeDecision }] = await Promise.all([
          session.repo(),
          import('../operations/write/add.ts'),
          import('./add-questions.ts'),
        ]);
        const decision = await completeDecision(session, repo, { ...given, log }, today);
        printOutcome(session, await addDecision(repo, decision, { today }));
      },
    );
}
