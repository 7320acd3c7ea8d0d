import type { LogSource } from '../config/config.ts';
import { isActive, type Entry, type Log } from '../logs/entry.ts';
import { adr } from './adr/format.ts';
import { fields } from './fields/format.ts';
import type { Command, Format, FormerEntry, Subject } from './format.ts';
import { free } from './free/format.ts';

/** By the `style` that the config gives a source. */
const FORMATS: Record<LogSource['style'], Format> = {
  fields,
  free,
  adr,
};

/** The format of an entry, a log or a source. */
export const formatOf = ({ style }: Pick<LogSource, 'style'>): Format => FORMATS[style];

/** Those of the commands that apply to an entry or a log. */
export const commandsFor = <Name extends Command>(subject: Subject, commands: Name[]): Name[] =>
  commands.filter((command) => !formatOf(subject).refusal(command, subject));

/** The logs or sources that a command applies to. */
export const accepting = <Item extends Subject>(command: Command, items: Item[]): Item[] =>
  items.filter((item) => !formatOf(item).refusal(command, item));

export function requireCommand(command: Command, subject: Subject): void {
  const refusal = formatOf(subject).refusal(command, subject);
  if (refusal) throw refusal;
}

/** The logs, entries or sources in Tinjau's own format: those that it writes, and holds to its conventions. */
export const inOwnFormat = <Item extends Pick<LogSource, 'style'>>(items: Item[]): Item[] =>
  items.filter(({ style }) => style === 'fields');

/** The logs that parsed files make up: those that are one file, then the folders. */
export const gatherLogs = (parsed: Log[]): Log[] =>
  [...new Set(Object.values(FORMATS).map(({ gather }) => gather))].flatMap((gather) =>
    gather(parsed.filter((log) => formatOf(log).gather === gather)),
  );

/** The entry that once had a path, a title and the id of `namesakes`. */
export function followEntry(known: FormerEntry, entries: Entry[], namesakes: Entry[]): Entry | undefined {
  for (const format of Object.values(FORMATS)) {
    const own = (some: Entry[]) => some.filter((entry) => formatOf(entry) === format);
    const found = format.follow(known, own(entries), own(namesakes));
    if (found) return found;
  }
  return undefined;
}

export const ANSWERS = ['done', 'cancel', 'keep', 'promote'] as const;

/** What a review may conclude of an entry. A standing rule is done and promoted already: it can only be withdrawn. */
export const answersTo = (entry: Entry): (typeof ANSWERS)[number][] =>
  commandsFor(entry, isActive(entry) ? [...ANSWERS] : ['cancel']);
