import type { Entry } from '../../core/logs/entry.ts';
import type { Say } from '../../core/messages/say.ts';
import type { Contents } from './contents.ts';
import { linkTo, listSection, type Section } from './parts.ts';

export function undecided({ itemOf }: Contents, proposals: Entry[], say: Say): Section | null {
  const rows = proposals.flatMap((entry) => itemOf(entry) ?? []).map(linkTo);
  const heading = {
    id: 'undecided',
    short: say('page.status.undecided'),
    title: say('review.undecided'),
    lead: say('review.howToDecide'),
  };
  return listSection(heading, rows, say);
}
