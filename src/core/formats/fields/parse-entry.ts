import { parseMonth } from '../../dates.ts';
import { unescapeMarkdown, withoutLineBreak } from '../../markdown/escapes.ts';
import type { Heading, Scan } from '../../markdown/scan.ts';
import { trimCharacters } from '../../text.ts';
import { recordStatus } from '../adr/status.ts';
import type { EntryContent, LogKind, Part } from '../../decisions/entry.ts';
import { parseFreeHeading } from '../free/heading.ts';
import { parseHeading } from './heading.ts';
import { idKey } from '../../decisions/ids.ts';
import { fieldProblems, JOINED, markerProblems } from '../../decisions/problems.ts';
import { fieldLabel, labelsWithin, parseStatus, type FieldName } from '../../decisions/vocabulary.ts';

const RUNS_ON = new Set<Part['name']>(['why', 'expect', 'cancelIf', 'note']);

/** The value of a one-line field, without the marks that people put around it. */
export const bareValue = (part: Part): string =>
  trimCharacters(unescapeMarkdown(withoutLineBreak(part.text)).trim(), '*_`. ');

/** Reads the entry that stands from `heading` up to the line index `end`. */
export function parseEntry(
  scan: Scan,
  heading: Heading,
  end: number,
  text: string,
  style: LogKind['style'],
): EntryContent {
  const parts = splitParts(scan, heading, end);
  const field = (name: FieldName) => parts.findLast((part) => part.name === name);
  const bare = (name: FieldName) => {
    const part = field(name);
    return part ? bareValue(part) : '';
  };
  const joined = style === 'fields' && isJoined(parts);
  const id = joined ? joinedId(text) : bare('id');
  const key = idKey(id);
  const status = parseStatus(bare('status'));
  const { date, kind, title } = style === 'free' ? parseFreeHeading(heading.text) : parseHeading(heading.text);
  const content: EntryContent = {
    text,
    heading: heading.text,
    date,
    kind,
    title,
    id: key && id,
    key,
    why: style === 'free' ? upToNextLabel(proseValue(field('why'))) : proseValue(field('why')),
    expect: proseValue(field('expect')),
    review: parseMonth(bare('review')),
    cancelIf: proseValue(field('cancelIf')),
    paths: splitGlobs(proseValue(field('paths'))),
    status: status?.status ?? (style === 'free' ? (recordStatus(bare('status')) ?? 'active') : null),
    supersededBy: status?.supersededBy ?? null,
    parts,
    problems: markerProblems(scan, heading.index, end),
    joined,
  };
  if (joined) content.problems = [JOINED];
  else if (style === 'fields') content.problems.push(...fieldProblems(content));
  return content;
}

function splitParts({ lines, kinds }: Scan, heading: Heading, end: number): Part[] {
  let part: Part = { name: 'heading', word: '', text: heading.text, offset: 0 };
  const parts = [part];
  for (let index = heading.index + (heading.underlined ? 2 : 1); index < end; index += 1) {
    const line = lines[index] ?? '';
    const kind = kinds[index];
    const offset = index - heading.index;
    const label = kind === 'text' ? fieldLabel(line) : undefined;
    if (label) {
      parts.push((part = { name: label.name, word: label.word, text: line.slice(label.end), offset }));
    } else if (
      kind === 'heading' ? part.name === 'note' : RUNS_ON.has(part.name) || (kind === 'text' && isWrapped(part))
    ) {
      part.text += `\n${line}`;
    } else if (kind !== 'blank') {
      parts.push((part = { name: 'note', word: '', text: line, offset }));
    }
  }
  return parts;
}

/** A one-line field goes on where its line plainly is not all of it. */
const isWrapped = ({ name, text }: Part) =>
  name !== 'heading' && (text.trim() === '' || (name === 'paths' && text.trimEnd().endsWith(',')));

function proseValue(part: Part | undefined): string | null {
  if (!part) return null;
  const lines = part.text.includes('\n') ? part.text.split('\n').map((line) => line.trim()) : [part.text];
  return unescapeMarkdown(withoutLineBreak(lines.join('\n')).trim()) || null;
}

/** A free log has labels of its own, such as `**By:**`. */
const upToNextLabel = (text: string | null) =>
  text?.split(/\n(?:[-*] )?\*\*[^*\n]{1,40}(?::\*\*|\*\*:)/)[0]?.trim() ?? null;

export function splitGlobs(list: string | null): string[] | null {
  // A comma inside braces belongs to the glob.
  const globs = list?.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  const paths = globs.map((glob) => trimCharacters(glob.trim(), '`"\'')).filter(Boolean);
  return paths.length > 0 ? paths : null;
}

/** Whether a field that the entry lacks stands in mid-line, where no prose would have it. */
function isJoined(parts: Part[]): boolean {
  if (!parts.some(({ text }) => text.includes(':'))) return false;
  const has = (name: FieldName) => parts.some((part) => part.name === name);
  const lost = parts.flatMap((part) =>
    part.name !== 'heading' && part.text.includes(':')
      ? labelsWithin(part.text).map(({ name }) => ({ name, inProse: RUNS_ON.has(part.name) }))
      : [],
  );
  const absent = new Set(
    lost.map(({ name }) => name).filter((name, n, names) => names.indexOf(name) === n && !has(name)),
  );
  return absent.size >= 2 || lost.some(({ name, inProse }) => absent.has(name) && (!inProse || name === 'status'));
}

const joinedId = (text: string) =>
  /\bid[*_ ]{0,3}:[*_\s`]{0,5}([^\s`*]+)/i.exec(text.slice(text.indexOf('\n')))?.[1] ?? '';
