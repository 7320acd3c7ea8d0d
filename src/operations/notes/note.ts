import { isMetWatch, isOpenMiss } from '../../core/conditions/watched.ts';
import { monthFrom, monthOf } from '../../core/text/dates.ts';
import { isActive } from '../../core/logs/entry.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { isInForce } from '../../core/notes/follow-ups.ts';
import { requireOutcome, type Outcome } from '../../core/notes/notes.ts';
import { quoted } from '../../core/text/strings.ts';
import type { Repo } from '../../repo/git.ts';
import { checkWatches } from '../watches/check.ts';
import { writeDraft, type Written } from '../write/draft.ts';
import { entryToChange } from '../write/find.ts';
import { appendNote, requireInForce, type NoteTime } from './append.ts';
import { loadFollowUps } from './load.ts';

interface NoteRequest {
  id: string;
  /** What was seen. */
  text: string;
  /** As typed, such as `+3m`. It says that the decision is still right. */
  review?: string;
  outcome?: string;
  /** What the review answered when it was first made, where the bot makes it again on newer figures. */
  answers?: string[];
}

export function requireComingMonth(typed: string, today: string): string {
  const month = monthFrom(typed, today);
  if (month && month >= monthOf(today)) return month;
  const problem = month ? message('writing.monthOver', { month }) : message('writing.noMonth', { text: quoted(typed) });
  throw new UserError(problem, message('notes.month.fix'), 'review');
}

/** What a review answered: the figures of a met watch, and the outcome of a missed expectation. */
export interface Answered {
  answers: string[];
  outcome?: Outcome;
}

/** Notes what was seen of a decision. A review stores what it answers. */
export async function note(repo: Repo, request: NoteRequest, when: NoteTime): Promise<Written & Answered> {
  const { text } = request;
  if (text.trim() === '') throw new UserError(message('notes.empty'), message('notes.empty.fix'), 'text');
  const review = request.review === undefined ? undefined : requireComingMonth(request.review, when.today);
  const given = request.outcome === undefined ? undefined : requireOutcome(request.outcome);

  let answered: Answered = { answers: [] };
  const written = await writeDraft(repo, when.today, async (draft) => {
    const entry = entryToChange(draft, request.id);
    const id = entry.id ?? '';
    const followUp = (await loadFollowUps(draft)).of(entry);
    if (review) requireInForce(followUp);
    const watches = await checkWatches(draft.tree, [followUp].filter(isInForce), when.today);
    const met = watches.find(isMetWatch);
    const isMissed = !given && !request.answers && watches.some(isOpenMiss);
    const answers = review ? (request.answers ?? met?.answers ?? []) : [];
    answered = { answers, outcome: review && isMissed ? 'missed' : given };
    const path = await appendNote(draft, entry, { kind: 'note', text, review, ...answered }, when);
    return {
      summary: [
        message('notes.added', { id, path }),
        ...(review && isActive(entry) ? [message('notes.nextReview', { month: review })] : []),
        ...(answers.length > 0 ? [message('notes.answered')] : []),
        ...(review && isMissed ? [message('expect.outcome', { outcome: message('outcome.missed') })] : []),
      ],
      warnings: [
        ...(!review && met ? [message('notes.stillMet', { id })] : []),
        ...(!review && isMissed ? [message('expect.stillMissed', { id })] : []),
      ],
    };
  });
  return { ...written, ...answered };
}
