import { domainOf } from '../core/decisions/locations.ts';
import { UserError } from '../core/errors.ts';
import type { NewDecision } from '../operations/write/add.ts';
import { requireCondition, requireMonth, requireWords } from '../operations/write/arguments.ts';
import { requireEntry } from '../operations/write/find.ts';
import { targetLog } from '../operations/write/target-log.ts';
import { openWorkspace } from '../operations/workspace.ts';
import { refuseSecrets } from '../operations/secrets.ts';
import { printableLine } from '../render/printable.ts';
import type { Repo } from '../repo/git.ts';
import { ask, type Question } from './questions.ts';
import type { Session } from './session.ts';

const FLAGS = {
  log: 'LOG',
  title: '--title',
  why: '--why',
  expect: '--expect',
  review: '--review',
  cancelIf: '--cancel-if',
};
type Needed = keyof typeof FLAGS;

/** Asks a person for the parts that are missing. Where there is none to ask, it never waits. */
export async function completeDecision(
  session: Session,
  repo: Repo,
  given: Partial<NewDecision>,
  today: string,
): Promise<NewDecision> {
  const missing = (Object.keys(FLAGS) as Needed[]).filter((name) => given[name] === undefined);
  if (missing.length === 0) return given as NewDecision;
  if (!session.interactive) {
    const example = 'tinjau add ads --title "…" --why "…" --expect "…" --review +3m --cancel-if "…"';
    throw new UserError(`Missing: ${missing.map((name) => FLAGS[name]).join(', ')}.`, `Give them all: ${example}`);
  }

  // A wrong argument is refused before anything is typed in vain.
  const workspace = await openWorkspace(repo);
  if (given.log !== undefined) targetLog(workspace, given.log);
  if (given.supersedes !== undefined) requireEntry(workspace.decisions, given.supersedes);
  if (given.review !== undefined) requireMonth(given.review, today);
  const domains = workspace.decisions.logs
    .filter((log) => !log.archived && log.style === 'fields')
    .map(({ path }) => domainOf(path));
  const words = (what: string) => (answer: string) => refuseSecrets({ [what]: requireWords(answer, what, what) });
  const questions: Record<Needed, Question> = {
    log: {
      prompt: `Which log? (${printableLine([...domains.slice(0, 8), 'a new name'].join(', '))})`,
      fallback: domains.length === 1 ? domains[0] : undefined,
      check: (answer) => targetLog(workspace, answer),
    },
    title: { prompt: 'What did you decide?', check: words('title') },
    why: { prompt: 'Why? Give the facts.', check: words('reason') },
    expect: { prompt: 'What happens if it is right, and by when?', check: words('expectation') },
    review: { prompt: 'Review in which month?', fallback: '+3m', check: (answer) => requireMonth(answer, today) },
    cancelIf: { prompt: 'Cancel it if…?', check: (answer) => refuseSecrets({ condition: requireCondition(answer) }) },
  };
  return {
    ...given,
    ...(await ask(
      session,
      missing.map((name): [Needed, Question] => [name, questions[name]]),
    )),
  } as NewDecision;
}
