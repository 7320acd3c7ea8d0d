import { message, type Message } from '../../messages/message.ts';
import { oncePer } from '../../text/remember.ts';
import { spoken, type Words } from './words.ts';

/** What is wrong with a condition, and where. */
export class Fault extends Error {
  constructor(
    readonly at: number,
    readonly why: Message,
  ) {
    super(why.id);
  }
}

/** Reads a text from left to right. What takes nothing leaves the place as it was, and is noted as wanted there. */
export interface Reader {
  at: () => number;
  /** `wanted` names it for a person. Without that it is not offered in a refusal. */
  match: (pattern: RegExp, wanted?: Message) => RegExpExecArray | null;
  /** The same for a grammar that is kept elsewhere. `find` gives the text that it takes at an offset. */
  take: (find: (text: string, at: number) => string | undefined, wanted: Message) => string | null;
  /** It takes no start of a longer word, unless the rest is what `runsInto` matches in lower case. */
  word: (words: Words, offered?: boolean, runsInto?: RegExp) => boolean;
  /** The key of the entry whose words stand here. The longest wins, so `is above` is not read as `is`. */
  oneOf: <Key extends string>(
    entries: Record<Key, { words: Words }>,
    offered?: boolean,
    runsInto?: RegExp,
  ) => Key | null;
  /** Goes back to where it was if nothing comes of it. */
  attempt: <Value>(read: () => Value | null | false) => Value | null;
  /** The furthest place that was reached, with what could stand there. */
  stuck: () => Fault;
}

export const pattern = (source: string): RegExp => new RegExp(source, 'iuy');

/** The words of both languages, the longest first. */
const spellingsOf = oncePer(({ en, id }: Words) => `${en}|${id}`.split('|').sort((a, b) => b.length - a.length));
const isLetter = (sign = '') => sign >= 'a' && sign <= 'z';

/** The text must be on one line, with single spaces. */
export function readerOf(text: string): Reader {
  const lower = text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  let position = 0;
  let furthest = 0;
  let wantedThere = new Set<Message | Words>();

  function advance(length: number) {
    position += length;
    if (text[position] === ' ') position += 1;
  }

  function want(what: Message | Words) {
    if (position > furthest) [furthest, wantedThere] = [position, new Set<Message | Words>()];
    if (position === furthest) wantedThere.add(what);
  }

  function lengthHere(words: Words, runsInto?: RegExp): number {
    // A Markdown formatter puts a backslash before a sign such as *.
    const start = text[position] === '\\' ? position + 1 : position;
    const spellings = spellingsOf(words);
    for (let n = 0; n < spellings.length; n += 1) {
      const spelling = spellings[n] as string;
      if (!lower.startsWith(spelling, start)) continue;
      const end = start + spelling.length;
      if (!isLetter(lower[end - 1]) || !isLetter(lower[end]) || runsInto?.test(lower.slice(end))) return end - position;
    }
    return 0;
  }

  return {
    at: () => position,
    match(sticky, wanted) {
      sticky.lastIndex = position;
      const match = sticky.exec(text);
      if (match) advance(match[0].length);
      else if (wanted) want(wanted);
      return match;
    },
    take(find, wanted) {
      const found = find(text, position);
      if (found) advance(found.length);
      else want(wanted);
      return found ?? null;
    },
    word(words, offered = true, runsInto) {
      const length = lengthHere(words, runsInto);
      if (length > 0) advance(length);
      else if (offered) want(words);
      return length > 0;
    },
    oneOf(entries, offered = true, runsInto) {
      let found = null;
      let longest = 0;
      for (const key in entries) {
        const length = lengthHere(entries[key].words, runsInto);
        if (length > longest) [found, longest] = [key, length];
      }
      if (found !== null) advance(longest);
      else if (offered) for (const key in entries) want(entries[key].words);
      return found;
    },
    attempt(read) {
      const start = position;
      const value = read();
      if (value !== null && value !== false) return value;
      position = start;
      return null;
    },
    stuck() {
      const all = [...wantedThere];
      const parts = all.flatMap((one) => ('en' in one ? [] : [one]));
      const words = all.flatMap((one) => ('en' in one ? [spoken(one)] : []));
      return new Fault(furthest, message('condition.wanted', { parts, words }));
    },
  };
}
