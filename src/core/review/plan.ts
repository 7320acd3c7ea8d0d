import { compareText, groupBy } from '../text/collections.ts';
import type { Config } from '../config/config.ts';
import { addMonths } from '../text/dates.ts';
import { message, type Message } from '../messages/message.ts';
import { subjectId, type Subject } from './causes.ts';

/** One of Tinjau's issues, as it stands. */
export interface Tracked extends Subject {
  number: number;
  /** The day it was closed. Null while it is open. */
  closedOn: string | null;
  /** Its marker says that Tinjau closed it. */
  markedClosed: boolean;
  /** Stands for its text, less what changes from run to run. */
  digest: string;
}

export type Step<Wanted, Issue> =
  | { action: 'open'; wanted: Wanted }
  | { action: 'update' | 'reopen'; wanted: Wanted; issue: Issue }
  | { action: 'close'; issue: Issue; reason: Message };

export interface Plan<Wanted, Issue> {
  /** Closings come first, so that a run that is cut off leaves no more issues open than it may. */
  steps: Step<Wanted, Issue>[];
  unchanged: { wanted: Wanted; issue: Issue }[];
  snoozed: { wanted: Wanted; issue: Issue; until: string }[];
  /** What `max-open-issues` leaves no room for. */
  waiting: Wanted[];
}

export interface Situation<Wanted, Issue> {
  /** Oldest cause first. */
  wanted: Wanted[];
  issues: Issue[];
  /** Why an issue that is not wanted may close, or null where it must stay. */
  closingReason: (issue: Issue) => Message | null;
  settings: Config['review'];
  today: string;
}

const isOpen = (issue: Tracked) => issue.closedOn === null;

/** An issue that was closed with an answer, as by the bot's pull request, does not put off the next question. */
export const wasPutOff = (closed: Tracked, wanted: Subject): boolean =>
  !closed.markedClosed && closed.watch === wanted.watch && closed.reviewed === wanted.reviewed;

/** Of several issues on one subject, the one that counts is the oldest that is open, or else the last to be closed. */
const mainFirst = (a: Tracked, b: Tracked) =>
  compareText(b.closedOn ?? '9999', a.closedOn ?? '9999') ||
  Number(a.markedClosed) - Number(b.markedClosed) ||
  a.number - b.number;

/** What brings the issues in line with the causes. Applied, it leaves nothing for the next plan to do. */
export function planIssues<Wanted extends Subject & { digest: string }, Issue extends Tracked>(
  situation: Situation<Wanted, Issue>,
): Plan<Wanted, Issue> {
  const { issues, closingReason, settings, today } = situation;
  const plan: Plan<Wanted, Issue> = { steps: [], unchanged: [], snoozed: [], waiting: [] };
  const bySubject = groupBy(issues.toSorted(mainFirst), subjectId);
  const wantedIds = new Set(situation.wanted.map(subjectId));

  for (const [id, group] of bySubject) {
    const [first, ...twins] = group.filter(isOpen);
    if (!first) continue;
    const reason = wantedIds.has(id) ? null : closingReason(first);
    if (reason) plan.steps.push({ action: 'close', issue: first, reason });
    for (const issue of twins)
      plan.steps.push({ action: 'close', issue, reason: message('closing.twin', { number: first.number }) });
  }

  let room = settings['max-open-issues'] - (issues.filter(isOpen).length - plan.steps.length);
  for (const wanted of situation.wanted) {
    const issue = bySubject.get(subjectId(wanted))?.[0];
    const until =
      issue?.closedOn && wasPutOff(issue, wanted) ? addMonths(issue.closedOn, settings['snooze-months']) : '';
    if (issue && isOpen(issue)) {
      // The mark on an issue that a person reopened must go, or their next closing would pass for Tinjau's.
      if (issue.digest === wanted.digest && !issue.markedClosed) plan.unchanged.push({ wanted, issue });
      else plan.steps.push({ action: 'update', wanted, issue });
    } else if (issue && today < until) {
      plan.snoozed.push({ wanted, issue, until });
    } else if (room > 0) {
      room -= 1;
      plan.steps.push(issue ? { action: 'reopen', wanted, issue } : { action: 'open', wanted });
    } else {
      plan.waiting.push(wanted);
    }
  }
  return plan;
}
