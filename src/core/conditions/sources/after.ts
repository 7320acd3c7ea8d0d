import { message } from '../../messages/message.ts';
import { addDays } from '../../text/dates.ts';
import { readDate, type Day } from '../syntax/literals.ts';
import { dayName } from '../window/calendar.ts';
import type { Fact, Source } from './source.ts';

export interface After extends Day {
  kind: 'after';
}

const AFTER = { en: 'after', id: 'setelah|sesudah' };

function factOf({ day }: After, today: string): Fact {
  const always = { key: `after-${day}`, needsNoRun: true };
  if (today <= day) return { ...always, happened: false };
  const text = message('condition.hasPassed', { day: dayName(day) });
  return { ...always, happened: true, time: `${addDays(day, 1)}T00:00:00Z`, text, url: null };
}

/** A day has passed. */
export const after: Source<After, Fact> = {
  read(reader) {
    const at = reader.at();
    const date = reader.word(AFTER) && readDate(reader);
    return date ? { kind: 'after', at, day: date.end } : null;
  },
  describe: ({ day }) => message('condition.after', { day: dayName(day) }),
  load: (_, { today }) => Promise.resolve((node) => factOf(node, today)),
};
