import { errorMessage, UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import { requireOutcome, type Outcome } from '../core/notes/notes.ts';
import { describeDrift } from '../core/ties/drift.ts';
import { outcomeAmong, type Watched } from '../core/conditions/watched.ts';
import { note, requireComingMonth } from '../operations/notes/note.ts';
import { entriesToAnswer, type ReviewResult } from '../operations/review.ts';
import { openMask, refuseSecrets } from '../operations/secrets.ts';
import { answer } from '../operations/write/answer.ts';
import type { Written } from '../operations/write/draft.ts';
import { printableLine } from '../render/printable.ts';
import { verdictLines, wordingOf } from '../render/watches.ts';
import { renderChapter } from '../render/why.ts';
import type { Repo } from '../repo/git.ts';
import { answersTo } from '../core/formats/index.ts';
import { converse, type Asker } from './questions.ts';
import type { Session } from './session.ts';
import { printWritten } from './print-written.ts';

/** Each keeps its number, whichever of them an entry is offered. */
const CHOICES = ['note', 'done', 'cancel', 'keep', 'promote', 'skip', 'stop'] as const;
type Action = Exclude<(typeof CHOICES)[number], 'skip' | 'stop'>;

const numberOf = (choice: (typeof CHOICES)[number]) => String(CHOICES.indexOf(choice) + 1);

/** The answers that the commands would accept for an entry. One with no id can only be changed by hand. */
const actionsFor = ({ entry }: FollowUp): Action[] => (entry.id === null ? [] : ['note', ...answersTo(entry)]);

interface AskContext {
  answerTo: Asker;
  say: Say;
  repo: Repo;
  today: string;
  /** What the figures say of the expectation. */
  found?: Outcome;
}

/** Asks for what an answer needs, and gives the write that carries it out. */
async function prepare({ answerTo, say, repo, today, found }: AskContext, action: Action, id: string) {
  const optional = async (prompt: string) =>
    (await answerTo({ prompt, check: (text) => refuseSecrets({ text }, repo) })) || undefined;
  const needed = (prompt: string) =>
    answerTo({
      prompt,
      check(text) {
        if (!text) throw new UserError(message('ask.needsWords'));
        return refuseSecrets({ text }, repo);
      },
    });
  if (action === 'promote') {
    const rule = await needed(say('ask.rule'));
    return () => answer(repo, { action, id, rule }, { today });
  }
  if (action === 'done' || action === 'cancel') {
    const because = await optional(say('ask.because'));
    const typed = await answerTo({
      prompt: say(found ? 'expect.askOutcome' : 'ask.outcome'),
      fallback: found && say(`outcome.${found}`),
      check: (text) => text && requireOutcome(text),
    });
    return () => answer(repo, { action, id, because, outcome: typed ? requireOutcome(typed) : undefined }, { today });
  }
  const text = await needed(say('ask.seen'));
  const check = (month: string) => requireComingMonth(month, today);
  const review = await answerTo({ prompt: say('ask.month'), fallback: '+3m', check });
  if (action === 'note') return () => note(repo, { id, text, review }, { today });
  const [expect, cancelIf] = [await optional(say('ask.expect')), await optional(say('ask.cancelIf'))];
  return () => answer(repo, { action, id, because: text, review, expect, cancelIf }, { today });
}

function figuresOf(watch: Watched, say: Say): string {
  const lines = [say(`${wordingOf(watch)}.text`, { text: watch.text }), ...verdictLines(watch, say)];
  return lines.map((line) => `  ${printableLine(line)}\n`).join('');
}

/** `review --ask`: shows each decision that waits for an answer, and writes each answer as it is given. */
export async function askAboutEach(session: Session, result: ReviewResult, today: string): Promise<void> {
  const { watches, drift, followUps, workspace } = result;
  const { say, colours } = session;
  const due = entriesToAnswer(result).map(followUps.of);
  if (due.length === 0) {
    session.print(`${say('ask.nothingDue')}\n`);
    return;
  }
  const mask = await openMask(workspace.repo);

  const watchesOf = (followUp: FollowUp) => watches.filter(({ entry }) => entry === followUp.entry);

  /** A refused answer is asked for again, so that one slip does not end the review. */
  const settle = async (answerTo: Asker, followUp: FollowUp): Promise<Written | 'skip' | 'stop'> => {
    const choices = [...actionsFor(followUp), 'skip', 'stop'] as const;
    session.print(`\n${choices.map((name) => `  ${numberOf(name)}  ${say(`ask.choice.${name}`)}\n`).join('')}`);
    const choiceOf = (typed: string) => {
      const choice = choices.find((name) => [name, numberOf(name)].includes(typed.toLowerCase()));
      if (!choice) throw new UserError(message('ask.noChoice'));
      return choice;
    };
    const fallback = numberOf('skip');
    const choice = choiceOf(await answerTo({ prompt: say('ask.choose'), fallback, check: choiceOf }));
    if (choice === 'skip' || choice === 'stop') return choice;
    const found = outcomeAmong(watchesOf(followUp));
    const write = await prepare({ answerTo, say, repo: workspace.repo, today, found }, choice, followUp.entry.id ?? '');
    return write().catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      session.note(errorMessage(error));
      return settle(answerTo, followUp);
    });
  };

  let answered = 0;
  await converse(session, message('ask.stoppedReview'), async (answerTo) => {
    for (const [n, followUp] of due.entries()) {
      const versions = [{ ...followUp, rules: followUp.rule ? [followUp.rule] : [] }];
      session.print(`\n${colours.cyan(say('ask.position', { number: n + 1, count: due.length }))}\n`);
      session.print(`${renderChapter(mask({ versions, citedBy: [] }), say, colours)}\n`);
      for (const watch of watchesOf(followUp)) session.print(`\n${figuresOf(mask(watch), say)}`);
      const gone = drift.find(({ entry }) => entry === followUp.entry);
      if (gone) session.print(`\n${printableLine(say(describeDrift(mask(gone))))}\n`);
      const written = await settle(answerTo, followUp);
      if (written === 'stop') return;
      if (written === 'skip') continue;
      printWritten(session, written);
      answered += 1;
    }
  });
  session.print(`\n${say('ask.finished', { answered, count: due.length })}\n`);
}
