import { parseMonth } from '../../text/dates.ts';
import type { EntryContent, Part } from '../../logs/entry.ts';
import { idKey } from '../../logs/ids.ts';
import { JOINED, markerProblems, unreadEntry, type Defect } from '../../logs/problems.ts';
import { fieldLabel, labelsWithin, parseStatus, type FieldName } from '../../logs/vocabulary.ts';
import type { Heading, Scan } from '../../markdown/scan.ts';
import { trimCharacters } from '../../text/strings.ts';
import { parseHeading, TEMPLATE } from './heading.ts';
import type { LogGrammar } from '../log/parse.ts';
import { bareValue, proseValue, runsOn, splitGlobs, splitParts, swallowedFields } from '../../logs/parts.ts';
import { fieldProblems } from './problems.ts';
import { entrySpans } from './spans.ts';
import type { Gap } from '../log/span.ts';

export const FIELDS_GRAMMAR: LogGrammar = {
  *spans(scan) {
    for (const { heading, end } of entrySpans(scan))
      yield { start: heading.index, end, read: (text) => parseEntry(scan, heading, end, text) };
  },
  isLog: ({ lines, unclosed }, entries) =>
    entries.some(({ parts }) => parts.some(({ word }) => word)) ||
    // A block left open may be what hides the fields.
    (unclosed !== null && lines.slice(unclosed.index).some((line) => fieldLabel(line)?.name === 'id')),
  unread: (scan, gaps) => gaps.flatMap((gap) => strayFields(scan, gap)),
};

/** An entry as its parts give it. Of a field that it has twice, the last counts. */
export function entryOf(
  parts: Part[],
  text: string,
  { date, kind, title }: Pick<EntryContent, 'date' | 'kind' | 'title'>,
): EntryContent {
  const field = (name: FieldName) => parts.findLast((part) => part.name === name);
  const id = bareValue(field('id'));
  const key = idKey(id);
  const status = parseStatus(bareValue(field('status')));
  return {
    text,
    heading: parts[0]?.text ?? '',
    date,
    kind,
    title,
    id: key && id,
    key,
    why: proseValue(field('why')),
    expect: proseValue(field('expect')),
    review: parseMonth(bareValue(field('review'))),
    cancelIf: proseValue(field('cancelIf')),
    paths: splitGlobs(proseValue(field('paths'))),
    status: status?.status ?? null,
    supersededBy: status?.supersededBy ?? null,
    parts,
    problems: [],
    joined: false,
  };
}

function parseEntry(scan: Scan, heading: Heading, end: number, text: string): EntryContent {
  let parts = splitParts(scan, heading, end);
  if (/\n[ \t]*[>|]/.test(text))
    parts = splitParts(scan, heading, end, swallowedFields(scan, heading.index, end, parts));
  const entry = entryOf(parts, text, parseHeading(heading.text));
  if (isJoined(parts)) {
    const id = joinedId(text);
    return { ...entry, id: idKey(id) && id, key: idKey(id), joined: true, problems: [JOINED] };
  }
  entry.problems = [...markerProblems(scan, heading.index, end), ...fieldProblems(entry)];
  return entry;
}

/** Whether a field that the entry lacks stands in mid-line, where no prose would have it. */
function isJoined(parts: Part[]): boolean {
  if (!parts.some(({ text }) => text.includes(':'))) return false;
  const has = (name: FieldName) => parts.some((part) => part.name === name);
  const lost = parts.flatMap((part) =>
    part.name !== 'heading' && part.text.includes(':')
      ? labelsWithin(part.text).map(({ name }) => ({ name, inProse: runsOn(part) }))
      : [],
  );
  const absent = new Set(
    lost.map(({ name }) => name).filter((name, n, names) => names.indexOf(name) === n && !has(name)),
  );
  return absent.size >= 2 || lost.some(({ name, inProse }) => absent.has(name) && (!inProse || name === 'status'));
}

const joinedId = (text: string) =>
  /\bid[*_ ]{0,3}:[*_\s`]{0,5}([^\s`*]+)/i.exec(text.slice(text.indexOf('\n')))?.[1] ?? '';

/** Sections outside all entries that have an id or several fields, and are no template. */
function strayFields({ lines, kinds }: Scan, { start, end }: Gap): Defect[] {
  const problems: Defect[] = [];
  let top = start;
  const names = new Set<FieldName>();
  for (let index = start, hasId = false; index <= end; index += 1) {
    const line = lines[index] ?? '';
    if (index === end || kinds[index] === 'heading') {
      const first = hasId || names.size > 2 ? lines.slice(top, index).findIndex((one) => one.trim()) + top : -1;
      if (first >= 0 && !TEMPLATE.test(lines.slice(top, index).join('\n')))
        problems.push(unreadEntry('fields', lines[first] ?? '', first));
      [top, hasId] = [index, false];
      names.clear();
    }
    const label = index < end && kinds[index] === 'text' ? fieldLabel(line) : undefined;
    if (label) names.add(label.name);
    hasId ||= label?.name === 'id' && idKey(trimCharacters(line.slice(label.end), '*_`. ')) !== null;
  }
  return problems;
}
