import type { EntryContent, Part } from '../../logs/entry.ts';
import { idKey } from '../../logs/ids.ts';
import { bareValue } from '../../logs/parts.ts';
import { parseStatus } from '../../logs/vocabulary.ts';
import type { TeamWords } from '../foreign/status-words.ts';
import { recordStatus, readPhrase, unknownWordAfter } from '../foreign/status.ts';
import { isPlaceholder } from '../../logs/vague.ts';

/** `D-007` for `D007`: an id has a hyphen. */
const idOfNumber = (number: string) => number.replace(/(?<=\p{L})[ #]*(?=\d+$)/u, '-');

/** The id that an entry has by its number. */
export function numberedAs(number: string | undefined): Pick<EntryContent, 'id' | 'key' | 'number'> {
  const id = number === undefined ? null : idOfNumber(number);
  const key = idKey(id ?? '');
  return key ? { id, key, number } : { id: null, key: null };
}

/** What a status says. With none, or one that is not known, an entry is in force. */
export function statusIn(
  part: Part | undefined,
  team: TeamWords,
): Pick<EntryContent, 'status' | 'supersededBy' | 'undecided' | 'unknownStatus'> {
  const value = bareValue(part);
  const { status, supersededBy } = parseStatus(value) ?? { status: recordStatus(value, team), supersededBy: null };
  const phrase = readPhrase(value, 0, team);
  const isKnown = phrase.words.length > 0 || phrase.hasLink || parseStatus(value) !== null || isPlaceholder(value);
  const word = isKnown ? undefined : unknownWordAfter(value, phrase);
  return { status, supersededBy, undecided: status === null, unknownStatus: word && value.slice(word.start, word.end) };
}
