import type { List, Nodes } from 'mdast';
import { commonEnds } from '../collections.ts';
import { oneLine } from '../text.ts';
import { unescapeMarkdown } from './escapes.ts';
import { spellCode } from './fenced-code.ts';
import { parseWithRemark } from './remark.ts';
import { scanMarkdown } from './scan.ts';

/** remark's time grows with the square of some inputs, so a larger block is compared as it was typed. */
const MAX_REMARK_CHARACTERS = 4000;
const MARKUP = /[*_\\`~<>[\]&|#+=]|^[^\S\n]*(?:-|\d+[.)])/m;
/** A character reference, a link in angle brackets or fenced code can have other letters and mean the same. */
const SPELLS_LETTERS = /&#?\w+;|<\w+:|```|~~~/;
const TICKED_BOX = /\[X\](?<=[-*+.)]\s{1,4}\[X\])/g;

/** Whether two pieces of Markdown differ in layout at most. Cheap tests settle most cases before remark is asked. */
export function sameWords(before: string, after: string): boolean {
  if (before === after) return true;
  const [old, now] = [plain(before), plain(after)];
  if (oneLine(old) === oneLine(now)) return true;
  if (!MARKUP.test(old) && !MARKUP.test(now)) return false;
  if (!SPELLS_LETTERS.test(old) && !SPELLS_LETTERS.test(now) && lettersOf(old) !== lettersOf(now)) return false;
  const [oldPieces, newPieces] = [pieces(old), pieces(now)];
  const { start, end } = commonEnds(oldPieces, newPieces);
  const differing = (all: string[]) => canonical(all.slice(start, all.length - end));
  return differing(oldPieces) === differing(newPieces);
}

const plain = (text: string) => text.normalize('NFC').replace(TICKED_BOX, '[x]');
const lettersOf = (text: string) => text.replace(/[^a-z\u00c0-\u1fff\u3040-\ud7ff]+/gi, '');

function canonical(blocks: string[]): string {
  const words = blocks.map((block) =>
    block.length > MAX_REMARK_CHARACTERS ? prose(unescapeMarkdown(block)) : spell(parseWithRemark(block)),
  );
  return oneLine(words.join(' ')).normalize('NFC');
}

/** The text without its indentation, which means nothing outside fences; a long one, block by block. */
function pieces(markdown: string): string[] {
  const { lines, kinds } = scanMarkdown(markdown);
  const long = markdown.length > MAX_REMARK_CHARACTERS;
  const blocks: string[][] = [[]];
  lines.forEach((line, index) => {
    if (long && kinds[index] === 'blank') blocks.push([]);
    else blocks.at(-1)?.push(oneLine(line));
  });
  return blocks.map((block) => block.join('\n')).filter(Boolean);
}

/** An underscore inside a word is a letter of it; any other may be a formatter's way to write a star. */
const prose = (text: string) =>
  text.replace(/[\p{L}\p{N}]_+(?=[\p{L}\p{N}])|(_)/gu, (inWord, mark?: string) => (mark ? '*' : inWord));

// Structure is spelled with control characters, so that escaped text cannot pass for it.
const marked = (kind: string, text: string) => `\u0001${kind}\u0002${text.trim()}\u0003`;

function spell(node: Nodes): string {
  const inner = (separator = '') => ('children' in node ? node.children.map(spell).join(separator) : '');
  switch (node.type) {
    case 'text':
      return prose(node.value);
    case 'break':
      return ' ';
    case 'inlineCode':
      return marked('code', node.value);
    case 'html':
      return marked('html', node.value);
    case 'code':
      return marked(
        `fence ${node.lang ?? ''} ${node.meta ?? ''}`,
        /^(?:md|markdown)$/i.test(node.lang ?? '') ? canonical([node.value]) : spellCode(node.lang ?? '', node.value),
      );
    case 'link':
      // markdownlint puts a bare address in angle brackets.
      if (!node.title && inner() === prose(node.url)) return inner();
      return marked(`link ${node.url} ${node.title ?? ''}`, inner());
    case 'image':
    case 'definition':
      return marked(
        `${node.type} ${node.url} ${node.title ?? ''}`,
        node.type === 'image' ? (node.alt ?? '') : node.identifier,
      );
    case 'linkReference':
      return marked(`reference ${node.identifier}`, inner());
    case 'imageReference':
      return marked(`image ${node.identifier}`, node.alt ?? '');
    case 'list':
      return spellList(node);
    case 'paragraph':
      return inner();
    case 'heading':
    case 'tableCell':
      return marked(node.type, inner());
    case 'blockquote':
    case 'thematicBreak':
    case 'tableRow':
      return marked(node.type, inner(' '));
    default:
      return inner(' ');
  }
}

/** Formatters renumber a list from its first number, and nesting is only indentation. */
const spellList = (list: List) =>
  list.children
    .map((item, n) => `${list.ordered ? `${n > 0 ? '#' : (list.start ?? 1)}.` : '-'} ${spell(item)}`)
    .join(' ');
