import { commonEnds } from '../text/collections.ts';
import { oneLine } from '../text/strings.ts';
import { passagesOf, textOf } from './blocks.ts';
import { sameCode } from './fenced-code.ts';
import { scanMarkdown } from './scan.ts';
import { ITEM_MARKS, NESTED_MARKS, spellPassages, type Spelling } from './spell.ts';

const MARKUP = /[*_\\`~<>[\]&|#+=]|^[^\S\n]*(?:-|\d+[.)])/m;
/** Where spacing may be meaning: in code, and at the start of a block. */
const SPACING_MATTERS = /`|~~~|<pre|(?:^|\n[ \t]*\n)[ \t]+\S|^[ \t>]+(?:[-*+]|\d+[.)])\s|^[ \t]*#/im;
/** A character reference, a link in angle brackets or fenced code can have other letters and mean the same. */
const SPELLS_LETTERS = /&#?\w+;|<\w+:|\]\(<?#|```|~~~/;
const REFERENCE = /&#?\w+;/;
/** A formatter may name a fence's language, and mend a link to a heading. */
const RESPELLED = /(?:```|~~~).*|\]\(<?#[^)]*/g;
const TICKED_BOX = /\[X\](?<=[-*+.)]\s{1,4}\[X\])/g;
const MARKDOWN = /^(?:md|markdown|mdx)$/i;

/** Whether two pieces of Markdown differ in layout at most. Cheap tests settle most cases before remark is asked. */
export function sameWords(before: string, after: string): boolean {
  if (before === after) return true;
  const [old, now] = [plain(before), plain(after)];
  const neither = (pattern: RegExp) => !pattern.test(old) && !pattern.test(now);
  const sameMarks = oneLine(old) === oneLine(now);
  if (sameMarks && neither(SPACING_MATTERS)) return true;
  if (!sameMarks && (neither(MARKUP) || (neither(SPELLS_LETTERS) && lettersOf(old) !== lettersOf(now)))) return false;
  if (!sameMarks && neither(REFERENCE) && (losesWord(old, now) || losesWord(now, old))) return false;
  return [...new Set([old, withListsAtMargin(old)])].some((text) => samePassages(passages(text), passages(now)));
}

/** Whether a word of a text is nowhere in another. No change of layout does that. */
export function losesWord(before: string, after: string): boolean {
  const kept = lettersOf(after).toLowerCase();
  const words = new Set(before.replace(RESPELLED, '').match(/[a-z]{3,}/gi));
  return [...words].some((word) => !kept.includes(word.toLowerCase()));
}

function samePassages(old: string[], now: string[]): boolean {
  const { start, end } = commonEnds(old, now);
  const differing = (all: string[]) => spellPassages(all.slice(start, all.length - end));
  return sameSpelling(differing(old), differing(now));
}

/** markdownlint moves an indented list to the margin. What stood level with its bullets then belongs to its items. */
function withListsAtMargin(markdown: string): string {
  const { lines, items } = scanMarkdown(`\n${markdown}`);
  for (const index of items) lines[index] = lines[index]?.replace(/^ +(?=[-*+])/, '') ?? '';
  return lines.slice(1).join('\n');
}

const plain = (text: string) => text.normalize('NFC').replace(TICKED_BOX, '[x]');
export const lettersOf = (text: string): string => text.replace(/[^a-z\u00c0-\u1fff\u3040-\ud7ff]+/gi, '');
/** With a line in front, a leading `---` opens no front matter. */
const passages = (markdown: string) => passagesOf(scanMarkdown(`\n${markdown}`)).map(textOf);

function sameSpelling(old: Spelling, now: Spelling): boolean {
  const without = ([open, close]: readonly [string, string], { text }: Spelling) =>
    oneLine(text.replaceAll(open, '').replaceAll(close, '')).replace(/ ?\* ?/g, '*');
  // Either marks show nesting. Without the one pair, a dash may be wrapped to the start of a line; without the other,
  // an item's paragraph may be split.
  if (![ITEM_MARKS, NESTED_MARKS].some((marks) => without(marks, old) === without(marks, now))) return false;
  // markdownlint starts every list from 1.
  const keepsNumber = (number: number | null, n: number) =>
    number === null || [number, 1, null].includes(now.numbers[n] ?? null);
  // Not `every`, so that one round of questions to Prettier covers them all.
  const edited = old.code.filter((code, n) => {
    const later = now.code[n];
    if (later?.meta !== code.meta) return true;
    return !(MARKDOWN.test(code.language) ? sameWords(code.text, later.text) : sameCode(code, later));
  });
  return old.numbers.every(keepsNumber) && edited.length === 0;
}
