import type { Tally } from '../../facts/counts.ts';
import { message, type Message } from '../../messages/message.ts';
import { unreadFor, valueOf } from '../evaluate/values.ts';
import { readFiles, readName, type Placed } from '../syntax/literals.ts';
import { WORDS } from '../syntax/words.ts';
import { dayName } from '../window/calendar.ts';
import type { Measure, MeasureFrom, Source } from './source.ts';

export interface Count extends Placed {
  kind: 'count';
  of: keyof typeof COUNTED;
  containing: string | null;
  files: string;
}

const COUNTED = {
  files: { words: { en: 'count of files|number of files', id: 'banyak berkas|jumlah berkas|banyak file|jumlah file' } },
  lines: { words: { en: 'count of lines|number of lines', id: 'banyak baris teks|jumlah baris teks' } },
};

/** A pattern with a slip in it matches nothing too, so nothing is 0 only where there was something. */
function whyNotZero({ files }: Count, { deleted }: Tally, since: string | null) {
  if (!deleted || (deleted.day !== null && deleted.day >= (since ?? ''))) return null;
  if (deleted.hidden) return message('facts.shallow', { files });
  return deleted.day
    ? message('facts.goneBefore', { files, day: dayName(deleted.day) })
    : message('facts.neverMatched', { files });
}

function measureOf(node: Count, tally: Tally, since: string | null, lacks?: Message): Measure {
  const { count, files, first, unread } = tally;
  const fault = lacks ?? whyNotZero(node, tally, since) ?? (count === 0 ? unread : null);
  // What could not be read can only add to it.
  const value = fault ? unreadFor(fault) : valueOf(unread ? { value: count - 1, bound: '>' } : { value: count });
  const [path, line] = [first?.path ?? null, first?.line ?? null];
  const origin = () => ({ period: null, rows: 0, files, row: null, path, label: path, line });
  return { periods: [], at: () => ({ value, origin }), lacks: !!fault, doubt: unread && (() => unread) };
}

/** How many files the repository has, or how many lines they have. */
export const count: Source<Count, MeasureFrom> = {
  isCurrent: true,
  read(reader) {
    const at = reader.at();
    const of = reader.oneOf(COUNTED);
    if (!of) return null;
    const containing = reader.attempt(
      () => reader.word(WORDS.containing) && readName(reader, message('condition.part.text')),
    );
    const files = reader.word(WORDS.in) && readFiles(reader, message('facts.part.files'));
    return files ? { kind: 'count', at, of, containing, files } : null;
  },
  describe: ({ of, containing, files }) => message('facts.count', { ofLines: of === 'lines', containing, files }),
  async load(nodes, { repository }) {
    const tallies = await (await import('../../facts/counts.ts')).tally(nodes, repository);
    return (node) => (_, since) => measureOf(node, tallies.get(node) as Tally, since, repository.lacks);
  },
};
