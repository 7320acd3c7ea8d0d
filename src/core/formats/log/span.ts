import { definitionEnd } from '../../logs/links.ts';
import { isFileDate } from '../../logs/vocabulary.ts';
import type { Scan } from '../../markdown/scan.ts';
import type { EntryContent, Entry } from '../../logs/entry.ts';

/** Where an entry stands in its file. */
export interface Span extends Gap {
  /** Reads the entry from its text. That and `context` are all that the result may depend on. */
  read: (text: string) => EntryContent;
  context?: string;
  /** In a free log, what the headings above an entry say of it. */
  place?: Partial<Pick<Entry, 'date' | 'group' | 'status' | 'undecided' | 'sharesParts'>>;
}

/** Line indexes: the first, and the one past the last. */
export interface Gap {
  start: number;
  end: number;
}

/** Leaves out what closes an entry: blank lines, separators, definitions that stand apart, and the file's own date. */
export function lastLine(scan: Scan, first: number, next: number): number {
  const { kinds, lines } = scan;
  for (let end = next; ;) {
    while (end > first && (kinds[end - 1] === 'blank' || kinds[end - 1] === 'rule')) end -= 1;
    // A footnote's later paragraphs are indented.
    let start = end - 1;
    while (start > first && (kinds[start - 1] === 'text' || !/^ {0,3}\S/.test(lines[start] ?? ''))) start -= 1;
    const isLastLine = next === lines.length && start === end - 1 && kinds[start - 1] !== 'heading';
    let past: number | undefined = isLastLine && isFileDate(lines[start] ?? '') ? end : start;
    while (past !== undefined && past < end) past = definitionEnd(scan, past);
    if (start < first || past === undefined) return end;
    end = start;
  }
}
