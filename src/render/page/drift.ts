import type { Say } from '../../core/messages/say.ts';
import { describeDrift, type Drift } from '../../core/ties/drift.ts';
import type { Contents } from './contents.ts';
import { markup } from './markup.ts';
import { linkTo, listSection, type Section } from './parts.ts';

export function drift({ itemOf }: Contents, all: Drift[], say: Say): Section | null {
  const rows = all.flatMap((one) => {
    const item = itemOf(one.entry);
    return item ? markup`<div>${linkTo(item)}</div><small>${say(describeDrift(one))}</small>` : [];
  });
  const heading = {
    id: 'drift',
    short: say('drift.short'),
    title: say('drift.title'),
    lead: say('drift.lead'),
  };
  return listSection(heading, rows, say);
}
