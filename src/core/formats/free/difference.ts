import type { Entry, Part } from '../../logs/entry.ts';
import { fieldLabel } from '../../logs/vocabulary.ts';
import { changedHunks, type Hunk } from '../../markdown/changes.ts';
import { withInlineLinks } from '../../markdown/references.ts';
import { overwritten } from '../foreign/overwritten.ts';
import { isStatusRewritten } from '../foreign/status-line.ts';
import { bareValue } from '../../logs/parts.ts';
import { STATUS_IN_LINE } from './section.ts';

const statusOf = (entry: Entry) => entry.parts.find(({ name }) => name === 'status');

/** The body as one text, with empty lines for the heading and the given parts, so that offsets hold. */
function bodyOf({ text, links, shape }: Entry, without: (Part | undefined)[] = []): string {
  const lines = text.split('\n');
  if (!shape) lines.fill('', 0, text.trimStart().startsWith('#') ? 1 : 2);
  for (const part of without) {
    if (!part) continue;
    const line = lines[part.offset] ?? '';
    if (part.name === 'status' && fieldLabel(line)?.name !== 'status')
      lines[part.offset] = line.replace(STATUS_IN_LINE, '');
    else lines.fill('', part.offset, part.offset + part.text.split('\n').length);
  }
  return withInlineLinks(lines.join('\n'), links);
}

/** All is frozen but the word on the entry's own Status line, with its successor and a date, and what overwrites nothing. */
export function bodyHunks(before: Entry, after: Entry): Hunk[] {
  // A wrap may bring the word "status" to the start of a line.
  if (changedHunks(bodyOf(before), bodyOf(after)).length === 0) return [];
  // An entry may be given an id, or a fresh one for one that it shares.
  const idOf = (entry: Entry) =>
    entry.key && before.key !== after.key && entry.parts[1]?.name === 'id' ? entry.parts[1] : undefined;
  const [old = '', now = ''] = [before, after].map((entry) => bodyOf(entry, [statusOf(entry), idOf(entry)]));
  return [...statusHunks(before, after), ...overwritten({ entry: before, text: old }, { entry: after, text: now })];
}

function statusHunks(before: Entry, after: Entry): Hunk[] {
  const [was, is] = [statusOf(before), statusOf(after)];
  if (!isStatusRewritten(before, after, [bareValue(was), bareValue(is)])) return [];
  const shown = (part?: Part) => (part ? `${part.word}: ${part.text.trim()}` : '');
  return [{ before: shown(was), after: shown(is), line: is?.offset ?? 0 }];
}
