import type { List, Nodes } from 'mdast';
import { oneLine } from '../text/strings.ts';
import { unescapeMarkdown } from './escapes.ts';
import { spellLine, type Code } from './fenced-code.ts';
import { parseWithRemark } from './remark.ts';

/** Markdown in a form that formatters do not change, and apart from it what has to be compared in pairs. */
export interface Spelling {
  text: string;
  code: (Code & { meta: string })[];
  /** The number of each numbered item that starts a list, and null for the others. */
  numbers: (number | null)[];
}

/** remark's time grows with the square of the marks and lines in a passage. Past this many, it is spelled as typed. */
const MAX_REMARK_MARKS = 3000;
const MARK = /[[\]<`|\\\n]/g;

// Structure is spelled with control characters, so that escaped text cannot pass for it.
const marked = (kind: string, text: string) => `\u0001${kind}\u0002${text.trim()}\u0003`;
/** Around a list item, and around what follows its first paragraph. */
export const ITEM_MARKS = ['\u0004', '\u0005'] as const;
export const NESTED_MARKS = ['\u0006', '\u000f'] as const;

/** An underscore inside a word is a letter of it; any other may be a formatter's way to write a star. */
const prose = (text: string) =>
  text
    .replace(/[\p{L}\p{N}]_+(?=[\p{L}\p{N}])|(_)/gu, (inWord, mark?: string) => (mark ? '*' : inWord))
    .replace(/\p{Cc}/gu, ' ')
    .replace(/<(www\.[^\s<>]{1,999})>/g, '$1');

/** Footnotes as the list items that they are laid out like, and `#Heading` and `(text)[url]` as markdownlint mends them. */
const mended = (markdown: string) =>
  markdown
    .replace(/^( {0,3})\[(\^[^\]\s]{1,998})\]:\s*/gm, '$1-   $2: ')
    .replace(/^(#{1,6})(?=\p{L})/gmu, '$1 ')
    .replace(
      /`[^`\n]{0,999}`|(?<![\\\]])\(([^()\n]{1,999})\)\[(?!\^)([^\]\s]{1,999})\](?!\()/g,
      (code, text?: string, url?: string) => (text ? `[${text}](${url})` : code),
    );

export function spellPassages(passages: string[]): Spelling {
  const spelling: Spelling = { text: '', code: [], numbers: [] };
  const texts = passages.map((passage) =>
    (passage.match(MARK)?.length ?? 0) > MAX_REMARK_MARKS
      ? asTyped(passage)
      : spell(parseWithRemark(/```|~~~/.test(passage) ? passage : mended(passage)), spelling),
  );
  // markdownlint takes the spaces out of `** bold **`.
  const text = oneLine(texts.join(' ')).replace(/ ?\* ?/g, '*');
  return { ...spelling, text: text.normalize('NFC') };
}

/** With the indentation of each line, since nothing tells whether it matters. A table's padding does not. */
const asTyped = (passage: string) =>
  prose(unescapeMarkdown(passage.replace(/^[ \t]+(?=\S)/gm, (space) => `⇥${space.length}`)))
    .replace(/ {2,}/g, ' ')
    .replace(/ ?\| ?(?:(:?)-+(:?)(?= ?\|))?/g, '|$1$2');

function spell(node: Nodes, into: Spelling): string {
  const inner = (separator = '') =>
    'children' in node ? node.children.map((child) => spell(child, into)).join(separator) : '';
  switch (node.type) {
    case 'text':
      return prose(node.value);
    case 'break':
      return ' ';
    case 'inlineCode':
      return marked(
        'code',
        spellLine(node.value.replace(/\n\s*/g, ' ')).replaceAll(' ', '\u0007').replaceAll('*', '\b'),
      );
    case 'html':
      if (!/^\s*<pre\b/i.test(node.value)) return marked('html', node.value);
      into.code.push({ language: '', meta: '', text: node.value });
      return marked('pre', '');
    case 'code':
      into.code.push({ language: node.lang ?? '', meta: oneLine(node.meta ?? ''), text: node.value });
      return marked('fence', '');
    case 'link': {
      const text = inner();
      // markdownlint puts a bare address in angle brackets.
      if (!node.title && [node.url, node.url.replace(/^mailto:/, '')].some((url) => prose(url) === text)) return text;
      return marked(`link ${node.url.startsWith('#') ? node.url.toLowerCase() : node.url} ${node.title ?? ''}`, text);
    }
    case 'image':
      return marked(`image ${node.url} ${node.title ?? ''}`, prose(node.alt ?? ''));
    case 'definition':
      return marked(`definition ${node.url} ${node.title ?? ''}`, node.identifier);
    case 'linkReference':
      return marked(`reference ${node.identifier}`, inner());
    case 'imageReference':
      return marked(`image ${node.identifier}`, node.alt ?? '');
    case 'list':
      return spellList(node, into);
    case 'paragraph':
      return inner();
    case 'heading':
      return marked(`heading ${node.depth}`, withoutEndMark(inner()));
    case 'tableCell':
      return marked(node.type, inner());
    case 'tableRow':
      // Formatters fill a short row with empty cells.
      return marked(
        node.type,
        inner(' ').split(marked('tableCell', '')).join('\t').trimEnd().replaceAll('\t', '\u000e'),
      );
    case 'blockquote':
    case 'thematicBreak':
      return marked(node.type, inner(' '));
    default:
      return inner(' ');
  }
}

/** markdownlint takes these off the end of a heading. */
export const withoutEndMark = (heading: string): string => heading.replace(/\s?[.,;:!。，；：！]{1,9}$/, '');

function spellList(list: List, into: Spelling): string {
  const items = list.children.map(({ children }, n) => {
    if (list.ordered) into.numbers.push(n === 0 ? (list.start ?? 1) : null);
    const [first = '', ...rest] = children.map((child) => spell(child, into));
    const goesOn = rest.length > 0 ? ` ${NESTED_MARKS.join(rest.join(' '))}` : '';
    return ITEM_MARKS.join(`${list.ordered ? '#.' : '-'} ${first}${goesOn}`);
  });
  return items.join(' ');
}
