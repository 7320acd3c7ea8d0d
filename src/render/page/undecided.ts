import type { Entry } from '../../core/logs/entry.ts';
import type { Say } from '../../core/messages/say.ts';
import type { Contents } from './contents.ts';
import { markup } from './markup.ts';
import { linkTo, shortList, type Section } from './parts.ts';

const SHOWN = 8;

export function undecided({ itemOf }: Contents, proposals: Entry[], say: Say): Section | null {
  const rows = proposals.flatMap((entry) => itemOf(entry) ?? []).map(linkTo);
  if (rows.length === 0) return null;
  return {
    id: 'undecided',
    short: say('page.status.undecided'),
    title: say('review.undecided'),
    lead: say('review.howToDecide'),
    body: markup`<div class="panel list">${shortList(rows, SHOWN, say)}</div>`,
  };
}
