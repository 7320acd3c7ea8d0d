import type { Say } from '../../core/messages/say.ts';
import { describeDrift, type Drift } from '../../core/ties/drift.ts';
import type { Contents } from './contents.ts';
import { markup } from './markup.ts';
import { linkTo, shortList, type Section } from './parts.ts';

const SHOWN = 8;

export function drift({ itemOf }: Contents, all: Drift[], say: Say): Section | null {
  const rows = all.flatMap((one) => {
    const item = itemOf(one.entry);
    return item ? markup`<div>${linkTo(item)}</div><small>${say(describeDrift(one))}</small>` : [];
  });
  if (rows.length === 0) return null;
  return {
    id: 'drift',
    short: say('drift.short'),
    title: say('drift.title'),
    lead: say('drift.lead'),
    body: markup`<div class="panel list">${shortList(rows, SHOWN, say)}</div>`,
  };
}
