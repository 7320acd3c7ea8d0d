import type { Scan } from '../markdown/scan.ts';
import { quoted } from '../text.ts';
import type { EntryContent, Defect } from './entry.ts';
import { fieldWord, type FieldName } from './vocabulary.ts';

export const JOINED: Defect = {
  message: 'has its fields joined into one paragraph',
  hint: 'Put each field on a line of its own. If Prettier joined them, set `proseWrap: preserve` for this file, and leave a blank line below a quote or table.',
  offset: 0,
};

const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/;

const EXAMPLES = {
  id: 'Write a prefix, a hyphen and a number: `id: ads-001`.',
  why: 'Add a line with the facts behind it: `why: …`.',
  review: 'Write a month, year first: `review: 2027-03`.',
  status: 'The status is `active`, `done`, `cancelled` or `superseded by ID`, with nothing else on its line.',
};

/** Conflict markers and a block left open, between two line indexes. */
export function markerProblems({ lines, kinds, unclosed }: Scan, start: number, end: number): Defect[] {
  const problems: Defect[] = [];
  for (let index = start; index < end && problems.length === 0; index += 1) {
    if (kinds[index] === 'text' && CONFLICT_MARKER.test(lines[index] ?? '')) {
      const hint = 'Finish the merge: `tinjau resolve` keeps the entries of both sides.';
      problems.push({ message: 'has merge conflict markers', hint, offset: index - start });
    }
  }
  if (unclosed && unclosed.index >= start && unclosed.index < end) {
    const message = `leaves ${unclosed.kind === 'fence' ? 'a code fence' : 'an HTML comment or block'} open`;
    problems.push({ message, hint: 'Close it: it hides every entry below.', offset: unclosed.index - start });
  }
  return problems;
}

export function fieldProblems(entry: EntryContent): Defect[] {
  const problems: Defect[] = [];
  if (!entry.date) {
    problems.push({
      message: 'has no real date in its heading',
      hint: 'Start it like `## [2026-09-01] Title`.',
      offset: 0,
    });
  }
  const seen: FieldName[] = [];
  for (const { name, offset } of entry.parts) {
    if (name === 'heading' || name === 'note') continue;
    if (seen.includes(name)) {
      const hint = `Keep one. If this line is running text, write \`${fieldWord(name)}\\:\` or wrap it elsewhere.`;
      problems.push({ message: `has the field "${fieldWord(name)}" twice`, hint, offset });
    } else {
      seen.push(name);
    }
  }
  for (const name of ['id', 'why', 'review', 'status'] as const) {
    if (entry[name] !== null) continue;
    const part = entry.parts.findLast((candidate) => candidate.name === name);
    const value = part?.text.trim();
    if (!value && name === 'review') continue;
    const message = value ? `has an unreadable ${name}, ${quoted(value, 200)}` : `has no ${name}`;
    problems.push({ message, hint: EXAMPLES[name], offset: part?.offset ?? 0 });
  }
  return problems;
}
