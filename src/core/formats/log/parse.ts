import type { Entry, EntryContent, Log, LogKind } from '../../logs/entry.ts';
import { linkDefinitions } from '../../logs/links.ts';
import { markerProblems, type Defect } from '../../logs/problems.ts';
import type { TextFile, UnreadableFile } from '../../files/files.ts';
import { definitionsUsed } from '../../markdown/references.ts';
import { scanMarkdown, tooDeepFile, type Scan } from '../../markdown/scan.ts';
import { hasWrappers, wrapperFinder } from '../../markdown/wrappers.ts';
import { closingLines } from './footer.ts';
import { wholeLogOf } from '../../logs/archives.ts';
import type { HeadingCache } from '../free/shape.ts';
import type { Span, Gap } from './span.ts';

/** What differs between the formats that keep many entries in one file. */
export interface LogGrammar {
  spans: (scan: Scan, cache: HeadingCache, kind: LogKind) => Iterable<Span>;
  /** Whether a file with these entries is a log at all. */
  isLog: (scan: Scan, entries: Entry[]) => boolean;
  /** What looks like an entry in the lines that no entry covers. */
  unread: (scan: Scan, gaps: Gap[]) => Defect[];
}

/** Entries already read, by their text. Two versions of a log share nearly all of theirs. */
export interface EntryCache {
  contents: Map<string, Map<string, EntryContent>>;
  headings: HeadingCache;
  detach: boolean;
}
export const newEntryCache = (detach = false): EntryCache => ({ contents: new Map(), headings: new Map(), detach });

/** The entries of a file. One that is no log has none. */
export function readLog(
  grammar: LogGrammar,
  { path, text }: TextFile,
  kind: LogKind,
  cache: EntryCache,
): Log | UnreadableFile {
  const scan = scanMarkdown(text);
  if (scan.tooDeep !== null) return tooDeepFile(path, scan.tooDeep);
  const way = `${kind.style} ${JSON.stringify(kind.settings?.statuses)}`;
  const knownIn = (context = '') => {
    const known = cache.contents.get(way + context) ?? new Map<string, EntryContent>();
    cache.contents.set(way + context, known);
    return known;
  };
  const sections = knownIn();
  // A piece of a string keeps all of it in memory, which over a long history would be every version of the log.
  const kept: <Value>(value: Value) => Value = cache.detach ? structuredClone : (value) => value;
  const definitions = text.includes(']:') ? kept(linkDefinitions(scan)) : null;
  const wrappersAt = hasWrappers(text) ? wrapperFinder(scan) : null;
  const log: Log = { path, ...kind, text, entries: [], problems: [] };
  const gaps: Gap[] = [];
  let covered = 0;

  for (const { start, end, read, context, place } of grammar.spans(scan, cache.headings, kind)) {
    const [source, known] = [scan.lines.slice(start, end).join('\n'), context ? knownIn(context) : sections];
    let content = known.get(source);
    if (!content) {
      content = kept(read(source));
      known.set(content.text, content);
    }
    const entry = Object.assign(placeEntry(content, log, start + 1, end), place);
    if (definitions?.size) entry.links = definitionsUsed(source, definitions);
    if (wrappersAt) entry.wrappers = kept(wrappersAt(start));
    log.entries.push(entry);
    gaps.push({ start: covered, end: start });
    covered = end;
  }
  gaps.push({ start: covered, end: scan.lines.length });

  if (!grammar.isLog(scan, log.entries)) {
    const unread = grammar.unread(scan, [{ start: 0, end: scan.lines.length }]);
    return { ...log, entries: [], problems: kept(unread) };
  }
  const last = log.entries.at(-1);
  const footer = last && !last.shape && closingLines(last).join('\n');
  if (footer) for (const entry of log.entries) entry.footer = footer;
  const markers = gaps.flatMap(({ start, end }) =>
    markerProblems(scan, start, end).map((problem) => ({ ...problem, offset: start + problem.offset })),
  );
  return { ...log, problems: kept([...markers, ...grammar.unread(scan, gaps)]) };
}

/** Spelled out, because spreading an object is the slowest step of reading a large log. */
export function placeEntry(
  content: EntryContent,
  { path, style, order, archived, living, unnamed, settings }: Log,
  line: number,
  endLine: number,
): Entry {
  const { text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths } = content;
  const { status, supersededBy, parts, problems, joined, undecided, unknownStatus, number, shape } = content;
  const lastingKey = number && `${wholeLogOf(path)} ${number.toLowerCase().replace(/(?<!\d)0+(?=\d+$)/, '')}`;
  // prettier-ignore
  return {
    text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths,
    status, supersededBy, parts, problems, joined, undecided, unknownStatus, number, shape, lastingKey,
    path, style, order, archived, living, unnamed, settings, line, endLine,
  };
}
