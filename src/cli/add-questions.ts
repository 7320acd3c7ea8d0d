import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { refuseSecrets } from '../operations/secrets.ts';
import { openWorkspace, type Workspace } from '../operations/workspace.ts';
import { corrected, missingFields, type NeededFields, type NewDecision } from '../operations/write/add.ts';
import { requireCondition, requireMonth, requireWords } from '../operations/write/arguments.ts';
import { logMeant, logNames, targetLog } from '../operations/write/target-log.ts';
import { printableLine } from '../render/printable.ts';
import type { Repo } from '../repo/git.ts';
import { ask, type Question } from './questions.ts';
import type { Session } from './session.ts';

const [YES, NO] = [/^(?:y|yes|ya)$/i, /^(?:n|no|t|tidak)$/i];

/** Asks a person for the parts that are missing, and whether a log that looks like a slip is meant. */
export async function completeDecision(
  session: Session,
  repo: Repo,
  given: NewDecision,
  today: string,
): Promise<NewDecision> {
  const { say } = session;
  // A wrong argument is refused before anything is typed in vain.
  const workspace = await openWorkspace(repo);
  const { copied } = await corrected(workspace, given.supersedes);
  if (given.review !== undefined) requireMonth(given.review, today);
  const log = given.log === undefined ? undefined : await confirmLog(session, workspace, given.log);

  const names = logNames(workspace);
  const words = (field: 'title' | 'why' | 'expect') => ({
    prompt: say(`writing.ask.${field}`),
    check: (answer: string) => refuseSecrets({ [field]: requireWords(answer, field) }, repo),
  });
  const questions: Record<keyof NeededFields, Question> = {
    log: {
      prompt: printableLine(say('writing.ask.log', { names: names.slice(0, 8) })),
      fallback: names.length === 1 ? names[0] : undefined,
      check: (answer) => targetLog(workspace, answer),
    },
    title: words('title'),
    why: words('why'),
    expect: words('expect'),
    review: {
      prompt: say('writing.ask.review'),
      fallback: say('writing.ask.inThreeMonths'),
      check: (answer) => requireMonth(answer, today),
    },
    cancelIf: {
      prompt: say('writing.ask.cancelIf'),
      check: (answer) => refuseSecrets({ cancelIf: requireCondition(answer) }, repo),
    },
  };
  const missing = missingFields(given, copied).map((name): [typeof name, Question] => [name, questions[name]]);
  const answers = missing.length > 0 ? await ask(session, missing) : {};
  // The answers are not thrown away: after a no, they go to the log that was meant.
  if (answers.log !== undefined) answers.log = await confirmLog(session, workspace, answers.log, { orMeant: true });
  return { ...given, log, ...answers };
}

async function confirmLog(
  session: Session,
  workspace: Workspace,
  typed: string,
  { orMeant = false } = {},
): Promise<string> {
  const name = logMeant(workspace, targetLog(workspace, typed));
  if (name === undefined) return typed;
  const check = (answer: string) => {
    if (!YES.test(answer) && !NO.test(answer)) throw new UserError(message('writing.ask.yesOrNo'));
  };
  const prompt = printableLine(session.say('writing.ask.newLog', { typed, name }));
  const { start = '' } = await ask(session, [['start', { prompt, fallback: session.say('writing.ask.no'), check }]]);
  if (YES.test(start)) return typed;
  if (orMeant) return name;
  throw new UserError(message('ask.stopped'), message('writing.didYouMean', { name }));
}
