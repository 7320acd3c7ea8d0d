import type { TextFile, UnreadableFile } from '../../files.ts';
import { tooDeepFile, scanMarkdown } from '../../markdown/scan.ts';
import type { Entry, EntryContent, Log, LogKind } from '../../decisions/entry.ts';
import type { HeadingCache } from '../free/outline.ts';
import { freeSpans } from '../free/spans.ts';
import { linkDefinitions, linksUsed } from '../../decisions/links.ts';
import { parseEntry } from './parse-entry.ts';
import { markerProblems } from '../../decisions/problems.ts';
import { entrySpans } from './spans.ts';
import { fieldLabel } from '../../decisions/vocabulary.ts';

/** Entries already read, by their text. Two versions of a log share nearly all of theirs. */
export type EntryCache = Record<'fields' | 'free', Map<string, EntryContent>> & {
  headings: HeadingCache;
  detach: boolean;
};
export const newEntryCache = (detach = false): EntryCache => ({
  fields: new Map(),
  free: new Map(),
  headings: new Map(),
  detach,
});

/** The entries of a file. One that is no log has none. */
export function parseLog({ path, text }: TextFile, kind: LogKind, cache = newEntryCache()): Log | UnreadableFile {
  const scan = scanMarkdown(text);
  if (scan.tooDeep !== null) return tooDeepFile(path, scan.tooDeep);
  const known = cache[kind.style === 'free' ? 'free' : 'fields'];
  // A piece of a string keeps all of it in memory, which over a long history would be every version of the log.
  const kept: <Value>(value: Value) => Value = cache.detach ? structuredClone : (value) => value;
  const definitions = text.includes(']:') ? kept(linkDefinitions(scan)) : null;
  const log: Log = { path, ...kind, entries: [], problems: [] };
  let covered = 0;
  const addOutsideProblems = (end: number) => {
    for (const problem of markerProblems(scan, covered, end))
      log.problems.push({ ...problem, offset: covered + problem.offset });
  };

  for (const { heading, end, date, group } of kind.style === 'free'
    ? freeSpans(scan, cache.headings)
    : entrySpans(scan)) {
    const source = scan.lines.slice(heading.index, end).join('\n');
    let content = known.get(source);
    if (!content) {
      content = kept(parseEntry(scan, heading, end, source, kind.style));
      known.set(content.text, content);
    }
    const entry = placeEntry(content, log, heading.index + 1, end);
    if (group !== undefined) [entry.date, entry.group] = [date ?? null, group];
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
export function placeEntry(
  content: EntryContent,
  { path, style, order, archived }: Log,
  line: number,
  endLine: number,
): Entry {
  const { text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths } = content;
  const { status, supersededBy, parts, problems, joined } = content;
  // prettier-ignore
  return {
    text, heading, id, key, date, kind, title, why, expect, review, cancelIf, paths,
    status, supersededBy, parts, problems, joined, path, style, order, archived, line, endLine,
  };
}

const hasField = (entry: Entry) => entry.parts.some(({ name }) => name !== 'heading' && name !== 'note');
