import { message, type Message } from '../../messages/message.ts';
import { oncePer } from '../../text/remember.ts';
import { escapeRegExp } from '../../text/strings.ts';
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
  word: (words: Words, offered?: boolean) => boolean;
  /** The key of the entry whose words stand here. The longest wins, so `is above` is not read as `is`. */
  oneOf: <Key extends string>(entries: Record<Key, { words: Words }>, offered?: boolean) => Key | null;
  /** Goes back to where it was if nothing comes of it. */
  attempt: <Value>(read: () => Value | null | false) => Value | null;
  /** The furthest place that was reached, with what could stand there. */
  stuck: () => Fault;
}

export const pattern = (source: string): RegExp => new RegExp(source, 'iuy');

/** Any of the words in either language, the longest first, and not the start of a longer word. */
const patternOf = oncePer(({ en, id }: Words) => {
  const all = `${en}|${id}`.split('|').sort((a, b) => b.length - a.length);
  return new RegExp(`(?:${all.map(escapeRegExp).join('|')})(?!(?<=[a-z])[a-z])`, 'iy');
});

/** The text must be on one line, with single spaces. */
export function readerOf(text: string): Reader {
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

  function lengthHere(words: Words): number {
    // A Markdown formatter puts a backslash before a sign such as *.
    const start = text[position] === '\\' ? position + 1 : position;
    const standsHere = patternOf(words);
    standsHere.lastIndex = start;
    return standsHere.test(text) ? standsHere.lastIndex - position : 0;
  }

  const oneOf: Reader['oneOf'] = (entries, offered = true) => {
    const keys = Object.keys(entries) as (keyof typeof entries)[];
    const lengths = keys.map((key) => lengthHere(entries[key].words));
    const longest = Math.max(...lengths);
    if (longest === 0) {
      if (offered) for (const key of keys) want(entries[key].words);
      return null;
    }
    advance(longest);
    return keys[lengths.indexOf(longest)] ?? null;
  };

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
    word: (words, offered) => oneOf({ only: { words } }, offered) !== null,
    oneOf,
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
