import { hasEnded, type Entry, type Part } from '../../logs/entry.ts';
import { fieldLabel, parseStatus } from '../../logs/vocabulary.ts';
import { changedHunks, type Hunk } from '../../markdown/changes.ts';
import { withInlineLinks } from '../../markdown/references.ts';
import { sameWords } from '../../markdown/words.ts';
import { startsWithStatus, statusRemainder } from '../foreign/status.ts';
import { logDifference } from '../fields/difference.ts';
import { bareValue } from '../../logs/parts.ts';
import { STATUS_IN_LINE } from './parse-entry.ts';

/** One word, or two that stand alone, as "In progress" does. */
const UNKNOWN_STATUS = /\p{L}+(?: \p{L}+(?! ?\p{L}))?/u;

const statusOf = (entry: Entry) => entry.parts.find(({ name }) => name === 'status');

/** The body as one text, with empty lines for the heading and the given parts, so that offsets hold. */
function bodyOf({ text, links }: Entry, without: (Part | undefined)[] = []): string {
  const lines = text.split('\n');
  lines.fill('', 0, text.trimStart().startsWith('#') ? 1 : 2);
  for (const part of without) {
    if (!part) continue;
    const line = lines[part.offset] ?? '';
    if (part.name === 'status' && fieldLabel(line)?.name !== 'status')
      lines[part.offset] = line.replace(STATUS_IN_LINE, '');
    else lines.fill('', part.offset, part.offset + part.text.split('\n').length);
  }
  return withInlineLinks(lines.join('\n'), links);
}

/** All is frozen but the word on the entry's own Status line, with its successor and a date. */
export const freeDifference = logDifference((before, after) => {
  // A wrap may bring the word "status" to the start of a line.
  if (changedHunks(bodyOf(before), bodyOf(after)).length === 0) return [];
  // An entry may be given an id, or a fresh one for one that it shares.
  const idOf = (entry: Entry) =>
    entry.key && before.key !== after.key && entry.parts[1]?.name === 'id' ? entry.parts[1] : undefined;
  const [old = '', now = ''] = [before, after].map((entry) => bodyOf(entry, [statusOf(entry), idOf(entry)]));
  return [...statusHunks(before, after), ...changedHunks(old, now)];
});

function statusHunks(before: Entry, after: Entry): Hunk[] {
  const [was, is] = [statusOf(before), statusOf(after)];
  const [old, now] = [besideStatus(was), besideStatus(is)];
  // The change that ends an entry may say why.
  const ends = hasEnded(after) && before.status !== after.status;
  if (sameWords(old, now) || (ends && now.startsWith(old))) return [];
  const shown = (part?: Part) => (part ? `${part.word}: ${part.text.trim()}` : '');
  return [{ before: shown(was), after: shown(is), line: is?.offset ?? 0 }];
}

/** A word that is not known as a status is one all the same. */
function besideStatus(part: Part | undefined): string {
  const value = bareValue(part);
  if (parseStatus(value)) return '';
  const rest = statusRemainder(startsWithStatus(value) ? value : value.replace(UNKNOWN_STATUS, 'accepted'));
  return rest.replace(/^(?:(?!-\d)[\s\p{P}])+/u, '');
}
