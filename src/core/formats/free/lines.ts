import type { EntryContent, Part } from '../../logs/entry.ts';
import { splitParts } from '../../logs/parts.ts';
import { markerProblems } from '../../logs/problems.ts';
import { unescapeMarkdown } from '../../markdown/escapes.ts';
import { type Scan, scanMarkdown } from '../../markdown/scan.ts';
import { oneLine, wordsOf, shorten } from '../../text/strings.ts';
import { entryOf } from '../fields/parse-entry.ts';
import type { TeamWords } from '../foreign/status-words.ts';
import { statusIn } from './content.ts';

// An entry that is a line or a list item, with what is nested below it.

/** A line's indent and its bullet. */
export const MARGIN = /^(\s*)((?:[-*+]|\d{1,9}[.)])\s+)?/;
/** Enough words to tell two entries of one day apart, however their lines are wrapped. */
const NAMING_WORDS = 12;

/** An item has what is indented below it. A plain line has all up to the next entry, heading or rule. */
export function nestedEnd({ lines, kinds }: Scan, index: number, startsEntry: (index: number) => boolean): number {
  const [, indent = '', isItem] = MARGIN.exec(lines[index] ?? '') ?? [];
  for (let next = index + 1; next < lines.length; next += 1) {
    const [, own = '', bullet] = MARGIN.exec(lines[next] ?? '') ?? [];
    if (kinds[next] === 'blank' || own.length > indent.length + 1) continue;
    const runsOn = kinds[next] === 'text' && kinds[next - 1] === 'text' && !bullet;
    const isNext = startsEntry(next) && (isItem ?? !bullet);
    if (isNext || kinds[next] === 'heading' || kinds[next] === 'rule' || (isItem && !runsOn)) return next;
  }
  return lines.length;
}

/** `end` is where its title starts, past the bullet and any date. */
export function readLines(
  text: string,
  { date, end }: { date: string | null; end: number },
  team: TeamWords,
): EntryContent {
  const scan = scanMarkdown(text.trimStart());
  const [opening = ''] = text
    .slice(end)
    .trimStart()
    .split(/\n(?=\s*(?:\n|[-*+#] |\*\*|\p{L}[\p{L} ]{0,24}:))/u, 1);
  const title = unescapeMarkdown(oneLine(opening).replaceAll('**', ''));
  const heading = wordsOf(`${text.slice(0, end)} ${title}`.replace(MARGIN, ''))
    .slice(0, NAMING_WORDS)
    .join(' ');
  const all = splitParts(scan, { index: 0, level: 0, text: heading, underlined: false }, scan.lines.length);
  const status = all.find(({ name }) => name === 'status');
  const parts = all.map((part): Part =>
    part.name === 'id' || (part.name === 'status' && part !== status) ? { ...part, name: 'note' } : part,
  );
  return {
    ...entryOf(parts, text, { date, kind: null, title: shorten(title, 200) }),
    ...statusIn(status, team),
    problems: markerProblems(scan, 0, scan.lines.length),
  };
}
