import type { EntryContent, Part } from '../../logs/entry.ts';
import { markerProblems } from '../../logs/problems.ts';
import { fieldLabel, parseStatus } from '../../logs/vocabulary.ts';
import type { Heading, Scan } from '../../markdown/scan.ts';
import { startsWithStatus } from '../foreign/status.ts';
import { entryOf } from '../fields/parse-entry.ts';
import { bareValue, splitParts } from '../../logs/parts.ts';
import type { TeamWords } from '../foreign/status-words.ts';
import { numberedAs, statusIn } from './content.ts';
import type { FreeHeading } from './shape.ts';

/** A free log has labels of its own, such as `**By:**`. */
const BOLD_LABEL = /\n(?:[-*] )?\*\*[^*\n]{1,40}(?::\*\*|\*\*:)/;
const LABELLED = /^\s{0,3}(?:[-*+] )?[*_]{0,2}\p{L}[\p{L} ]{0,24}[*_]{0,2}:[*_]{0,2}\s+\S/u;
/** As in `**Date:** 2026-05-04 · **Status:** Accepted · **By:** ops`. */
export const STATUS_IN_LINE = /\s[·•|—]\s+[*_]{0,2}Status[*_]{0,2}:[*_]{0,2}([^·•|]{1,200})/;
const MOST_CANDIDATES = 20;
const BULLET = /^\s*(?:[-*+•]|\d{1,9}[.)])\s/;

/** Labels such as `Why:` are read for lists and reviews, but only the entry's own Status line is a field. */
export function readSection(
  scan: Scan,
  { heading, said }: { heading: Heading; said: FreeHeading },
  end: number,
  text: string,
  team: TeamWords,
): EntryContent {
  const all = splitParts(scan, heading, end);
  const status = ownStatus(scan, heading, all) ?? statusInLine(scan, heading, end);
  const parts = all.map((part): Part => (part.name === 'status' && part !== status ? { ...part, name: 'note' } : part));
  if (status && !all.includes(status)) parts.push(status);
  const entry = entryOf(parts, text, said);
  return {
    ...entry,
    why: entry.why?.split(BOLD_LABEL)[0]?.trim() ?? null,
    ...(entry.key ? {} : numberedAs(said.number)),
    ...statusIn(status, team),
    problems: markerProblems(scan, heading.index, end),
  };
}

/** It stands among the labelled lines that open the entry, or it is set apart as a label and holds a status. */
function ownStatus({ lines, kinds }: Scan, heading: Heading, parts: Part[]): Part | undefined {
  const candidates = parts.filter(({ name }) => name === 'status');
  const last = heading.index + (candidates.at(-1)?.offset ?? 0);
  const isInHead = (index: number, line = lines[index] ?? '') =>
    kinds[index] === 'blank' ||
    (kinds[index] === 'text' && (LABELLED.test(line) || (kinds[index - 1] === 'text' && !BULLET.test(line))));
  let headEnd = heading.index + (heading.underlined ? 2 : 1);
  while (headEnd <= last && isInHead(headEnd)) headEnd += 1;
  const subHeading = kinds.slice(heading.index + 1, last).indexOf('heading');

  return candidates.slice(0, MOST_CANDIDATES).find((part) => {
    const [index, value] = [heading.index + part.offset, bareValue(part)];
    const line = lines[index] ?? '';
    const isLabel = /Status|STATUS|[*_]status/.test(line.slice(0, fieldLabel(line)?.end));
    const isKnown = startsWithStatus(value) || parseStatus(value) !== null;
    const opensParagraph = kinds[index - 1] !== 'text';
    if (/^\s{2,}/.test(line) && BULLET.test(line)) return false;
    // Under sub-headings, each of several is the status of one option.
    if (subHeading >= 0 && part.offset > subHeading && candidates.length > 1) return false;
    if (index < headEnd) return isKnown || isLabel || opensParagraph;
    if (!BULLET.test(line)) return isKnown ? isLabel || opensParagraph : isLabel && /^[*_]/.test(line);
    const introduction = lines.slice(heading.index, index).findLast((above) => above.trim() && !BULLET.test(above));
    return isKnown && isLabel && !introduction?.trimEnd().endsWith(':');
  });
}

/** Or it is one of the labels on the entry's first line. */
function statusInLine({ lines, kinds }: Scan, heading: Heading, end: number): Part | undefined {
  const index = kinds.indexOf('text', heading.index + 1);
  const line = (index < end && lines[index]) || '';
  const text = line.includes('Status') && LABELLED.test(line) && STATUS_IN_LINE.exec(line)?.[1];
  return text ? { name: 'status', word: 'status', text, offset: index - heading.index } : undefined;
}
