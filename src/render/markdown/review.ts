import { english } from '../../core/messages/say.ts';
import type { Review } from '../../core/review/due.ts';
import type { Plan, Tracked } from '../../core/review/plan.ts';
import { describeDue } from '../terminal-entries.ts';
import { bullet, fitted, paragraphs, section, SUMMARY_BYTES } from './blocks.ts';
import { inert } from './inert.ts';
import type { IssueText } from './issue.ts';

/** One line of what a review did or left. */
export interface Outcome {
  what: string;
  number?: number;
  about: string;
}

export const describeOutcome = ({ what, number, about }: Outcome): string =>
  `${what}${number ? ` #${number}` : ''}: ${about}`;

/** What a plan leaves as it is, and why. */
export const leftAlone = ({ unchanged, snoozed, waiting }: Plan<IssueText, Tracked>): Outcome[] => [
  ...unchanged.map(({ wanted, issue }) => ({ what: 'Still open', number: issue.number, about: wanted.title })),
  ...snoozed.map(({ wanted, issue, until }) => ({
    what: `Closed until ${until}`,
    number: issue.number,
    about: wanted.title,
  })),
  ...waiting.map(({ title }) => ({ what: 'Waits for room under max-open-issues', about: title })),
];

export function renderReviewSummary(review: Review, outcomes: Outcome[], notes: string[], webUrl: string): string {
  const line = ({ what, number, about }: Outcome) =>
    bullet(`${what}${number ? ` [#${number}](${webUrl}/issues/${number})` : ''}: ${inert(about)}`);
  return paragraphs(
    '### Tinjau review',
    english(describeDue(review)),
    fitted(notes, SUMMARY_BYTES / 4, (note) => `${inert(note)}\n`).trim(),
    section('Issues', fitted(outcomes, SUMMARY_BYTES / 2, line)),
  );
}
