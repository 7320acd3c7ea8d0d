import { message, sentences, type Message } from '../messages/message.ts';
import { oneLine } from '../text/strings.ts';
import { check } from './check.ts';
import { COMPARISONS } from './operators/comparisons.ts';
import { parse } from './syntax/parse.ts';
import { Fault, readerOf } from './syntax/reader.ts';
import type { Condition } from './tree.ts';

const LONGEST = 2000;
/** How much of the text a refusal shows on each side of the place. */
const SHOWN = 60;

/** `at` is the place of the fault. */
export type Compiled = { condition: Condition; fault?: never } | { condition?: never; fault: Message; at: number };

function marked(text: string, at: number): Message {
  // Whole words, since half of a secret would not be masked.
  const from = at > SHOWN ? text.lastIndexOf(' ', at - SHOWN) + 1 : 0;
  const to = text.indexOf(' ', at + SHOWN);
  const before = `${from > 0 ? '… ' : ''}${text.slice(from, at)}`;
  return message('condition.place', { before, rest: to < 0 ? text.slice(at) : `${text.slice(at, to)} …` });
}

/** A condition in English or Indonesian as a checked tree, or what is wrong with it and where. */
export function compile(written: string): Compiled {
  if (written.length > LONGEST) return { fault: message('condition.tooLong', { limit: LONGEST }), at: LONGEST };
  const text = oneLine(written);
  try {
    return { condition: check(parse(text)) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { fault: sentences(error.why, marked(text, error.at)), at: error.at };
  }
}

const IN_FILES = /\b(?:in|dalam) (`[^`]+`|["“][^"“”]+["”]|\S+) ?/gi;
const EXPORT = /\.(?:csv|tsv|json|xlsx|zip|toml|txt|mod)\b|\/\*\*?[`"”']?$/i;

/**
 * Whether a text that does not compile was meant to: it names exports as a condition does, and it either compares
 * them or starts like a condition and has a number. Any other is a sentence for people.
 */
export function isNearMiss(written: string, compiled: Compiled): boolean {
  const text = oneLine(written.slice(0, LONGEST));
  // It reads well from words such as "count of files" to the end of its files, which no sentence does by chance.
  if (compiled.fault && /^\w.* (?:in|dalam) `[^`]+`/i.test(text.slice(0, compiled.at))) return true;
  const named = compiled.fault && [...text.matchAll(IN_FILES)].find(([, files = '']) => EXPORT.test(files));
  if (!named) return false;
  const rest = text.slice(named.index + named[0].length);
  const comparison = readerOf(rest).oneOf(COMPARISONS);
  const startsWell = compiled.at > 0 && /["“”„]/.test(text.slice(0, named.index + named[0].length));
  const isCompared = comparison !== null && comparison !== 'equal';
  return /\d/.test(rest) ? startsWell || (isCompared && named[0].includes('`')) : startsWell && isCompared;
}
