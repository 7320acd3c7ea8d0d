import type { TextFile, UnreadableFile } from '../files.ts';
import { nestingRefusal, scanMarkdown, type Heading, type Scan } from '../markdown/scan.ts';
import type { Entry, EntryContent, Log, LogKind } from './entry.ts';
import { startsWithDate } from './heading.ts';
import { isDefinition, linkDefinitions, linksUsed } from './links.ts';
import { parseEntry } from './parse-entry.ts';
import { markerProblems } from './problems.ts';
import { fieldLabel } from './vocabulary.ts';

/** Entries already read, by their text. Two versions of a log share nearly all of theirs. */
export type EntryCache = Record<'fields' | 'free', Map<string, EntryContent>>;
export const newEntryCache = (): EntryCache => ({ fields: new Map(), free: new Map() });

/** The entries of a file. One that is no log has none. */
export function parseLog({ path, text }: TextFile, kind: LogKind, cache = newEntryCache()): Log | UnreadableFile {
  const scan = scanMarkdown(text);
  if (scan.tooDeep !== null) return { path, ...nestingRefusal(scan.tooDeep) };
  const definitions = text.includes(']:') ? linkDefinitions(scan) : null;
  const known = cache[kind.style === 'free' ? 'free' : 'fields'];
  const log: Log = { path, ...kind, entries: [], problems: [] };
  let covered = 0;
  const addOutsideProblems = (end: number) => {
    for (const problem of markerProblems(scan, covered, end))
      log.problems.push({ ...problem, offset: covered + problem.offset });
  };

  for (const { heading, end } of entrySpans(scan)) {
    const source = scan.lines.slice(heading.index, end).join('\n');
    let content = known.get(source);
    if (!content) known.set(source, (content = parseEntry(scan, heading, end, source, kind.style)));
    const entry = place(content, log, heading.index + 1, end);
    if (definitions?.size) entry.links = linksUsed(source, definitions);
    log.entries.push(entry);
    addOutsideProblems(heading.index);
    covered = end;
  }
  addOutsideProblems(scan.lines.length);

  // A block left open may be what hides the fields.
  const hidesFields = () =>
    scan.unclosed && scan.lines.slice(scan.unclosed.index).some((line) => fieldLabel(line)?.name === 'id');
  const isLog = kind.style === 'free' || log.entries.some(hasField) || hidesFields();
  return isLog ? log : { ...log, entries: [], problems: [] };
}

/** Spelled out, because spreading an object is the slowest step of reading a large log. */
function place(content: EntryContent, { path, style, order, archived }: Log, line: number, endLine: number): Entry {
  const { text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths } = content;
  const { status, supersededBy, parts, problems, joined } = content;
  // prettier-ignore
  return {
    text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths,
    status, supersededBy, parts, problems, joined, path, style, order, archived, line, endLine,
  };
}

const hasField = (entry: Entry) => entry.parts.some(({ name }) => name !== 'heading' && name !== 'note');

function* entrySpans(scan: Scan): Generator<{ heading: Heading; end: number }> {
  let open: Heading | null = null;
  for (const heading of scan.headings) {
    const starts = startsEntry(scan, heading);
    if (!starts && heading.underlined && isSeparator(scan, heading)) continue;
    if (open && (starts || heading.level <= open.level)) {
      yield { heading: open, end: lastLine(scan, open, heading.index) };
      open = null;
    }
    if (starts) open = heading;
  }
  if (open) yield { heading: open, end: lastLine(scan, open, scan.lines.length) };
}

function firstLineBelow({ kinds }: Scan, heading: Heading): number {
  let index = heading.index + (heading.underlined ? 2 : 1);
  while (kinds[index] === 'blank') index += 1;
  return index;
}

function startsEntry(scan: Scan, heading: Heading): boolean {
  if (heading.level !== 2 && heading.level !== 3) return false;
  if (startsWithDate(heading.text)) return true;
  const below = firstLineBelow(scan, heading);
  const hasId = scan.kinds[below] === 'text' && fieldLabel(scan.lines[below] ?? '')?.name === 'id';
  return hasId && !/YYYY-MM-DD/i.test(heading.text);
}

/** Whether the `---` that CommonMark takes for an underline closes an entry, or stands under one of its fields. */
function isSeparator(scan: Scan, heading: Heading): boolean {
  const next = scan.kinds[firstLineBelow(scan, heading)];
  return fieldLabel(heading.text) !== undefined || next === undefined || next === 'heading';
}

/** Leaves out what closes an entry: blank lines, separators, and link definitions that stand apart. */
function lastLine({ kinds, lines }: Scan, heading: Heading, next: number): number {
  const first = heading.index + (heading.underlined ? 2 : 1);
  for (let end = next; ;) {
    while (end > first && (kinds[end - 1] === 'blank' || kinds[end - 1] === 'rule')) end -= 1;
    let start = end;
    while (start > first && kinds[start - 1] === 'text' && isDefinition(lines[start - 1] ?? '')) start -= 1;
    if (start === end || kinds[start - 1] === 'text') return end;
    end = start;
  }
}
