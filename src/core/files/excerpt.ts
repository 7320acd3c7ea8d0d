import { diffArrays } from 'diff';
import { commonEnds } from '../text/collections.ts';
import { message, type Message } from '../messages/message.ts';
import { oneLine, shorten } from '../text/strings.ts';

const CONTEXT_WORDS = 4;
/** A long address beside an edit must not crowd it out. */
const CONTEXT_WORD_CHARACTERS = 40;
/** For one change, and for all of them. */
const CHANGE_CHARACTERS = 300;
const EXCERPT_CHARACTERS = 1500;
/** Past either, aligning words takes long, and all from the first change to the last counts as one. */
const MAX_ALIGNED_WORDS = 5000;
const MAX_CHANGED_WORDS = 200;

export interface Edit {
  before: string;
  after: string;
}

/** Words that were replaced, and the unchanged ones that follow. */
interface Change {
  removed: string[];
  added: string[];
  kept: string[];
}

/**
 * Two versions of a text, cut down to the words that differ and a few around them. Both are cut at the same places,
 * so that a diff of the excerpts shows no unchanged word as changed.
 */
export function excerptEdit(before: string, after: string): Edit {
  const shown = oneLine(before) === oneLine(after) ? withSpacingShown : oneLine;
  const wordsIn = (text: string) => shown(text).split(' ').filter(Boolean);
  const [old, now] = [wordsIn(before), wordsIn(after)];
  const { start, end } = commonEnds(old, now);
  const changes = align(old.slice(start, old.length - end), now.slice(start, now.length - end));
  const opening = context(old.slice(0, start), 0, CONTEXT_WORDS);
  let edit = { before: opening, after: opening };
  for (const [n, { removed, added, kept }] of changes.entries()) {
    const isLast = n === changes.length - 1;
    const following = isLast
      ? context([...kept, ...old.slice(old.length - end)], CONTEXT_WORDS, 0)
      : context(kept, CONTEXT_WORDS, CONTEXT_WORDS);
    const room = EXCERPT_CHARACTERS - Math.max(edit.before.length, edit.after.length);
    if (n > 0 && room < CONTEXT_WORD_CHARACTERS) return extend(edit, '', '', '…');
    const cut = (words: string[]) => shorten(words.join(' '), Math.min(room, CHANGE_CHARACTERS));
    edit = extend(edit, cut(removed), cut(added), following);
  }
  return edit;
}

/** Where nothing but spacing changed, the diff would else show two equal texts. */
const withSpacingShown = (text: string) =>
  text.replace(/^[ \t]+|[ \t]{2,}/gm, (spaces) => '·'.repeat(spaces.length)).replaceAll('\n', ' ↵ ');

function extend({ before, after }: Edit, removed: string, added: string, following: string): Edit {
  const join = (...texts: string[]) => oneLine(texts.join(' ')).replace(/(?<!\S)…(?: …)+/g, '…');
  return { before: join(before, removed, following), after: join(after, added, following) };
}

/** The first and the last few of some unchanged words. */
function context(words: string[], first: number, last: number): string {
  const shown =
    words.length > first + last ? [...words.slice(0, first), '…', ...words.slice(words.length - last)] : words;
  return shown.map((word) => shorten(word, CONTEXT_WORD_CHARACTERS)).join(' ');
}

function align(old: string[], now: string[]): Change[] {
  const alignable = old.length + now.length <= MAX_ALIGNED_WORDS;
  const runs = alignable && diffArrays(old, now, { maxEditLength: MAX_CHANGED_WORDS });
  if (!runs) return [{ removed: old, added: now, kept: [] }];
  let change: Change = { removed: [], added: [], kept: [] };
  const changes = [change];
  for (const { value, added, removed } of runs) {
    if (change.kept.length > 0) changes.push((change = { removed: [], added: [], kept: [] }));
    change[added ? 'added' : removed ? 'removed' : 'kept'] = value;
  }
  return changes;
}

/** Says that the entry with this name was edited, and how. */
export function editedMessage(name: string | Message, { before, after }: Edit): Message {
  if (!before) return message('logs.edited.added', { name, after });
  return after ? message('logs.edited', { name, before, after }) : message('logs.edited.removed', { name, before });
}
