import type { Message } from '../messages/message.ts';

/** `repository` is `owner/name`. */
export type UpstreamTest =
  | { event: 'closed' | 'merged'; repository: string; number: number }
  | { event: 'released'; repository: string; version: string };

/** What another repository says of a test. `time` is when it happened, in ISO form. */
export type UpstreamFact =
  | { happened: true; time: string; url: string; text: Message }
  | { happened: false }
  | { happened: null; reason: Message };

/** Asks GitHub. A failure is a fact too: it never throws. */
export type LookUp = (test: UpstreamTest) => Promise<UpstreamFact>;

/** How a note names the event that it answers. */
export const eventKey = (test: UpstreamTest): string =>
  test.event === 'released' ? `${test.repository}@${test.version}` : `${test.repository}#${test.number}`;
