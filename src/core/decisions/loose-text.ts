import { type Log, type Entry, withoutHeading } from '../logs/entry.ts';
import { isFileDate } from '../logs/vocabulary.ts';
import { type Hunk, changedHunks } from '../markdown/changes.ts';
import { splitLines, oneLine } from '../text/strings.ts';
import type { Matching } from './match.ts';

/** A row or an item that starts with a link or a number, as those of an index do. */
const POINTER = /^\s*(?:\||[-*+] |\d{1,9}[.)] )[\s*_`]*(?:\[[^[\]]+\]\((?!\w+:)|\p{L}{1,10}[- ]?\d{1,9}\b)/u;
/** Headings, the heads of tables and the targets of links come and go with the entries that need them. */
const SCAFFOLD = /^(?:\s*#{1,6} .*|.*\|.*\n(?=.*-)[\s|:-]+|\s*\[[^[\]]+\]: \S+.*|[\s*_-]*)(?:\n|$)/gm;

/** The file's lines, with an empty one for each that an entry has, and for the file's own date. */
function looseLines({ text = '', entries }: Log): string[] {
  const lines = splitLines(text);
  for (const { line, endLine } of entries) lines.fill('', line - 1, endLine);
  return lines.map((line) => (line === '' || isFileDate(line) || /^[\s*_-]+$/.test(line) ? '' : line));
}

/** Where the text of a log that belongs to no entry has changed, beyond what follows from changes to its entries. */
export function looseChanges(before: Log, after: Log, { earlier, added }: Matching): Hunk[] {
  if (before.text === after.text) return [];
  const [old, now] = [looseLines(before), looseLines(after)];
  if (old.join('') === now.join('')) return [];
  const entriesChanged = [...earlier].some(
    ([entry, was]) => was.path === before.path && (entry.text !== was.text || entry.path !== after.path),
  );
  const withoutIndex = (lines: string[], other: string[]) => {
    const shared = new Set(other);
    return lines.map((line) => (POINTER.test(line) && !shared.has(line) ? '' : line)).join('\n');
  };
  const becameEntry = (text: string) => added.some((entry) => oneLine(entry.text).includes(oneLine(text)));
  const isAboveOldEntry = (index: number) => {
    const below = after.entries.find(({ line }) => line > index);
    return !!below && earlier.get(below)?.path === before.path;
  };
  const isOfEntries = ({ before: was, after: is, line }: Hunk) => {
    if (/^\s*#{1,6} /m.test(is) && isAboveOldEntry(line)) return false;
    const own = (was + is).replace(SCAFFOLD, '');
    return (was === '' || is === '') && (own.trim() === '' || (is === '' && becameEntry(own)));
  };
  const whole = changedHunks(old.join('\n'), now.join('\n'));
  if (whole.length === 0) return [];
  const hunks = changedHunks(entriesChanged ? withoutIndex(old, now) : old.join('\n'), withoutIndex(now, old));
  return hunks.filter((hunk) => !isOfEntries(hunk));
}

/** Whether a new entry's words stood in its log already, and have only been given a date or a number. */
export function wasLooseText(entry: Entry, logs: Log[]): boolean {
  const [old, words] = [logs.find(({ path }) => path === entry.path), oneLine(withoutHeading(entry))];
  return !!old && words !== '' && oneLine(looseLines(old).join(' ')).includes(words);
}
