import { posix } from 'node:path';
import type { Move } from '../../files/moves.ts';
import type { Hunk } from '../../markdown/changes.ts';
import { groupBy } from '../../text/collections.ts';
import { LINK_TARGET } from '../adr/references.ts';

// Links and paths that changed between two versions of a text. Whether they followed a file, only the repository shows.

interface Mention {
  /** A link's target, or a path among the words. */
  value: string;
  isLink: boolean;
  at: number;
  /** The letters in front of it in its paragraph, by which it is known in the other version. */
  context: string;
}

interface Version {
  text: string;
  path: string;
}

const NAME = String.raw`[\w@$.-]{0,99}[\w$]`;
const PATH = String.raw`(?<![\w@$/.-])/?(?:(?:${NAME}|\.\.?)/){0,20}(?:${NAME}/?)`;
const MENTION = new RegExp(
  String.raw`(?<link>(?:${LINK_TARGET.source})(?:#[^\s()<>[\]"\x60]{0,200})?|https?://[^\s()<>[\]"\x60]{0,500}[\w/])|${PATH}`,
  'g',
);
const PARAGRAPH_START = /^[^]*\n[ \t>]*(?:\n|[-*+|] |\d+[.)] |(?=\[[^\]]*\]:))/;
const CONTEXT_LETTERS = 30;
/** A whole link in Markdown, reStructuredText or AsciiDoc, from the text before its target and the text after it. */
const LINK_FORMS = [
  [/(?<!!)\[((?:[^[\]]|\[[^[\]]*\])+)\]\(<?$/, /^>?(?: "[^"]*")?\)/],
  [/`([^`<>]+?)\s<$/, /^>`__?/],
  [/(?:link|xref):$/, /^\[([^[\]]+)\]/],
] as const;

/** `and/or` and `400/day` are words. */
const looksLikePath = (value: string, inCode: boolean) =>
  /\w\.[a-z]\w{0,9}$|\/.*\/|\/$/i.test(value) || (inCode && value.includes('/'));

function mentionsIn(text: string): Mention[] {
  const mentions: Mention[] = [];
  let [words, end] = ['', 0];
  for (const { 0: value, index: at, groups } of text.matchAll(MENTION)) {
    const isLink = !!groups?.link;
    if (!(isLink ? /[/.]/.test(value) : looksLikePath(value, text[at - 1] === '`'))) continue;
    words = (words + text.slice(end, at)).slice(-9 * CONTEXT_LETTERS);
    end = at + value.length;
    const letters = words.replace(PARAGRAPH_START, '').replace(/\[x\]|[^\p{L}\p{N}]/giu, '');
    mentions.push({ value, isLink, at, context: `${String(isLink)} ${letters.slice(-CONTEXT_LETTERS)}` });
  }
  return mentions;
}

/** Those of some mentions that the other version does not have. */
function missingFrom(others: Mention[], mentions: Mention[]): Mention[] {
  const keyOf = ({ context, value }: Mention) => `${context} ${value}`;
  const twins = groupBy(others, keyOf);
  return mentions.filter((mention) => !twins.get(keyOf(mention))?.pop());
}

/** The earlier text with its links and paths as the later one has them, and a hunk for each that now leads elsewhere. */
export function withPathsMoved(
  before: Version,
  after: Version,
  isFrozen: (mention: string) => boolean,
): { text: string; moves: Hunk[] } {
  const [old, now] = [mentionsIn(before.text), mentionsIn(after.text)];
  const arrived = groupBy(missingFrom(old, now), ({ context }) => context);
  const folders = { from: posix.dirname(before.path), to: posix.dirname(after.path) };
  const moves: Hunk[] = [];
  let text = before.text;
  // From the end, so that offsets hold.
  for (const mention of missingFrom(now, old).reverse()) {
    const { value, isLink, at } = mention;
    const next = arrived.get(mention.context)?.pop();
    const words = !next && isLink ? linkAround(text, mention) : undefined;
    if (!isFrozen(value) || !(next ?? words)) continue;
    const move: Move = { from: value, to: next?.value ?? null, folders: isLink ? folders : null };
    const line = (next ? after.text.slice(0, next.at) : text.slice(0, at)).split('\n').length - 1;
    if (next) {
      text = text.slice(0, at) + next.value + text.slice(at + value.length);
      if (!leadsToSameFile(move)) moves.push({ before: value, after: next.value, line, move });
    } else if (words) {
      moves.push({ before: text.slice(words.from, words.to), after: words.text, line, move });
      // Padded, since a path among the link's words may be next.
      text = text.slice(0, words.from) + GONE.repeat(words.at - words.from) + words.text + text.slice(words.to);
    }
  }
  return { text: text.replaceAll(GONE, ''), moves };
}

const GONE = '\uFDD1';

/** As when the entry has moved to another folder. */
const leadsToSameFile = ({ from, to, folders }: Move) =>
  !!folders && !/^(?:\w+:|\/)/.test(from) && posix.join(folders.from, from) === posix.join(folders.to, to ?? '');

function linkAround(text: string, { at, value }: Mention) {
  const [start, end] = [Math.max(at - 600, 0), at + value.length];
  for (const [opening, closing] of LINK_FORMS) {
    const [head, tail] = [opening.exec(text.slice(start, at)), closing.exec(text.slice(end, end + 600))];
    const from = start + (head?.index ?? 0);
    if (head && tail) return { from, at: from + 1, to: end + tail[0].length, text: head[1] ?? tail[1] ?? '' };
  }
  return undefined;
}
