import type { Entry, EntryContent, Log, LogKind } from '../../logs/entry.ts';
import { linkDefinitions } from '../../logs/links.ts';
import { markerProblems, type Defect } from '../../logs/problems.ts';
import type { TextFile, UnreadableFile } from '../../files/files.ts';
import { definitionsUsed } from '../../markdown/references.ts';
import { scanMarkdown, tooDeepFile, type Heading, type Scan } from '../../markdown/scan.ts';
import { hasWrappers, wrapperFinder } from '../../markdown/wrappers.ts';
import type { HeadingCache } from '../free/outline.ts';
import { closingLines } from './footer.ts';
import type { Span } from '../fields/spans.ts';

/** What differs between the formats that keep many entries in one file. */
export interface LogGrammar {
  spans: (scan: Scan, cache: HeadingCache) => Iterable<Span>;
  /** Reads the entry that stands from `heading` up to the line index `end`. */
  parseEntry: (scan: Scan, heading: Heading, end: number, text: string) => EntryContent;
  /** Whether a file with these entries is a log at all. */
  isLog: (scan: Scan, entries: Entry[]) => boolean;
  /** What looks like an entry in the lines that no entry covers. */
  unread: (scan: Scan, gaps: Gap[]) => Defect[];
}

/** Line indexes: the first, and the one past the last. */
export interface Gap {
  start: number;
  end: number;
}

/** Entries already read, by their text. Two versions of a log share nearly all of theirs. */
export interface EntryCache {
  contents: Partial<Record<LogKind['style'], Map<string, EntryContent>>>;
  headings: HeadingCache;
  detach: boolean;
}
export const newEntryCache = (detach = false): EntryCache => ({ contents: {}, headings: new Map(), detach });

/** The entries of a file. One that is no log has none. */
export function readLog(
  grammar: LogGrammar,
  { path, text }: TextFile,
  kind: LogKind,
  cache: EntryCache,
): Log | UnreadableFile {
  const scan = scanMarkdown(text);
  if (scan.tooDeep !== null) return tooDeepFile(path, scan.tooDeep);
  const known = (cache.contents[kind.style] ??= new Map<string, EntryContent>());
  // A piece of a string keeps all of it in memory, which over a long history would be every version of the log.
  const kept: <Value>(value: Value) => Value = cache.detach ? structuredClone : (value) => value;
  const definitions = text.includes(']:') ? kept(linkDefinitions(scan)) : null;
  const wrappersAt = hasWrappers(text) ? wrapperFinder(scan) : null;
  const log: Log = { path, ...kind, entries: [], problems: [] };
  const gaps: Gap[] = [];
  let covered = 0;

  for (const { heading, end, date, group } of grammar.spans(scan, cache.headings)) {
    const source = scan.lines.slice(heading.index, end).join('\n');
    let content = known.get(source);
    if (!content) {
      content = kept(grammar.parseEntry(scan, heading, end, source));
      known.set(content.text, content);
    }
    const entry = placeEntry(content, log, heading.index + 1, end);
    if (group !== undefined) [entry.date, entry.group] = [date ?? null, group];
    if (definitions?.size) entry.links = definitionsUsed(source, definitions);
    if (wrappersAt) entry.wrappers = kept(wrappersAt(heading.index));
    log.entries.push(entry);
    gaps.push({ start: covered, end: heading.index });
    covered = end;
  }
  gaps.push({ start: covered, end: scan.lines.length });

  if (!grammar.isLog(scan, log.entries)) {
    const unread = grammar.unread(scan, [{ start: 0, end: scan.lines.length }]);
    return { ...log, entries: [], problems: kept(unread) };
  }
  const last = log.entries.at(-1);
  const footer = last && closingLines(last).join('\n');
  if (footer) for (const entry of log.entries) entry.footer = footer;
  const markers = gaps.flatMap(({ start, end }) =>
    markerProblems(scan, start, end).map((problem) => ({ ...problem, offset: start + problem.offset })),
  );
  return { ...log, problems: kept([...markers, ...grammar.unread(scan, gaps)]) };
}

/** Spelled out, because spreading an object is the slowest step of reading a large log. */
export function placeEntry(
  content: EntryContent,
  { path, style, order, archived, living, settings }: Log,
  line: number,
  endLine: number,
): Entry {
  const { text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths } = content;
  const { status, supersededBy, parts, problems, joined } = content;
  // prettier-ignore
  return {
    text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths,
    status, supersededBy, parts, problems, joined, path, style, order, archived, living, settings, line, endLine,
  };
}
