import type { Entry } from '../core/logs/entry.ts';
import type { Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { shorten } from '../core/text/strings.ts';
import { MOST_RELATED } from '../core/ties/rank.ts';
import { PLAIN, type Colours } from './colours.ts';
import { printableLine } from './printable.ts';

interface Shown {
  entry: Pick<Entry, 'id' | 'title' | 'path'>;
  because: Message;
}

function rows({ entry: { id, title, path }, because }: Shown, { dim }: Colours, say: Say): string[] {
  const name = [id, shorten(title, 200)].filter(Boolean).join('  ');
  return [`  ${printableLine(name)}  ${dim(printableLine(path))}`, `    ${printableLine(shorten(say(because), 700))}`];
}

/** A block for the end of a check, or none. */
export const renderRelated = (related: Shown[], colours: Colours, say: Say): string[] =>
  related.length > 0
    ? [
        [
          colours.bold(say('ties.related')),
          ...related.slice(0, MOST_RELATED).flatMap((one) => rows(one, colours, say)),
        ].join('\n'),
      ]
    : [];

/** What an agent is told after an edit. */
export const renderTold = (related: Shown[], say: Say): string =>
  [say('ties.hook'), ...related.flatMap((one) => rows(one, PLAIN, say)), say('ties.hook.advice')].join('\n');
