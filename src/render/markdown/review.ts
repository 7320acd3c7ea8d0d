import { message, type Message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import type { Plan, Tracked } from '../../core/review/plan.ts';
import { bullet, fitted, paragraphs, section, SUMMARY_BYTES } from './blocks.ts';
import { inert } from './inert.ts';
import type { IssueText } from './issue.ts';

/** One line of what a review did to an issue, or why it left it. */
export interface IssueLine {
  what: Message;
  number?: number;
  about: string;
}

export const describeIssueLine = ({ what, number, about }: IssueLine, say: Say): string =>
  `${say(what)}${number ? ` #${number}` : ''}: ${about}`;

export const leftAlone = ({ unchanged, snoozed, waiting }: Plan<IssueText, Tracked>): IssueLine[] => [
  ...unchanged.map(({ wanted, issue }) => ({
    what: message('sync.unchanged'),
    number: issue.number,
    about: wanted.title,
  })),
  ...snoozed.map(({ wanted, issue, until }) => ({
    what: message('sync.snoozed', { date: until }),
    number: issue.number,
    about: wanted.title,
  })),
  ...waiting.map(({ title }) => ({ what: message('sync.waiting'), about: title })),
];

/** `notes` start with what is due. */
export function renderReviewSummary(notes: string[], issues: IssueLine[], webUrl: string, say: Say): string {
  const line = ({ what, number, about }: IssueLine) =>
    bullet(`${say(what)}${number ? ` [#${number}](${webUrl}/issues/${number})` : ''}: ${inert(about)}`);
  return paragraphs(
    `### ${say('sync.title')}`,
    fitted(notes, { say, bytes: SUMMARY_BYTES / 4 }, (note) => `${inert(note)}\n`).trim(),
    section(say('sync.issues'), fitted(issues, { say, bytes: SUMMARY_BYTES / 2 }, line)),
  );
}
