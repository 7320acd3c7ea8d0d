import { scanMarkdown } from '../../core/markdown/scan.ts';
import { markup, type Content, type Markup } from './markup.ts';

// Users' Markdown is shown nearly as typed. Code, bold and headings are set as such, and nothing in it becomes
// HTML, an image or a link off the page.

/** The anchor of the entry that a word cites, if it cites one. */
export type Citations = (word: string) => string | undefined;

/** Code, bold, or a word. The stars of a glob open no bold. */
const SPAN = /`([^`\n]{1,500})`|(?<![\w/])\*\*(?![\s/])([^*\n]{1,500})\*\*|([\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*)/gu;

export function inline(text: string, cite: Citations): Content[] {
  const pieces: Content[] = [];
  let done = 0;
  for (const { 0: whole, 1: code, 2: bold, index } of text.matchAll(SPAN)) {
    const anchor = !code && !bold && whole.includes('-') && cite(whole);
    if (!code && !bold && !anchor) continue;
    pieces.push(text.slice(done, index));
    if (code) pieces.push(markup`<code>${code}</code>`);
    else if (bold) pieces.push(markup`<b>${inline(bold, cite)}</b>`);
    else pieces.push(markup`<a href="#${anchor}">${whole}</a>`);
    done = index + whole.length;
  }
  return [...pieces, text.slice(done)];
}

interface Block {
  kind: 'heading' | 'verbatim' | 'item' | 'item nested' | 'paragraph';
  lines: string[];
}

const BULLET = /^\s*[-*+]\s+/;
/** Lines that keep to themselves, where others are the wrapped rest of a paragraph. */
const OWN_LINE = /^\s*(?:\d{1,9}[.)]\s|\*\*|>|[\p{L} ]{1,30}:\s)/u;

function blocksOf(markdown: string): Block[] {
  const { lines, kinds, headings } = scanMarkdown(markdown);
  const headingAt = new Map(headings.map(({ index, text }) => [index, text]));
  const blocks: Block[] = [];
  let open: Block | null = null;
  for (const [n, line] of lines.entries()) {
    const [kind, heading] = [kinds[n], headingAt.get(n)];
    const verbatim = kind === 'fence' || kind === 'hidden' || line.trimStart().startsWith('|');
    if (heading !== undefined) blocks.push({ kind: 'heading', lines: [heading] });
    if (heading !== undefined || kind === 'blank' || kind === 'rule') open = null;
    else if (verbatim && open?.kind === 'verbatim') open.lines.push(line);
    else if (verbatim) blocks.push((open = { kind: 'verbatim', lines: [line] }));
    else if (BULLET.test(line))
      blocks.push((open = { kind: /^\s\s/.test(line) ? 'item nested' : 'item', lines: [line.replace(BULLET, '')] }));
    else if (open && open.kind !== 'verbatim') open.lines.push(`${OWN_LINE.test(line) ? '\n' : ' '}${line.trim()}`);
    else blocks.push((open = { kind: 'paragraph', lines: [line.trim()] }));
  }
  return blocks;
}

export function prose(markdown: string, cite: Citations): Markup[] {
  return blocksOf(markdown).map(({ kind, lines }) => {
    if (kind === 'verbatim')
      return markup`<pre>${lines.filter((line) => !/^\s*(?:```|~~~)/.test(line)).join('\n')}</pre>\n`;
    const words = inline(lines.join(''), cite);
    if (kind === 'heading') return markup`<h4>${words}</h4>\n`;
    return kind === 'paragraph' ? markup`<p>${words}</p>\n` : markup`<p class="${kind}">${words}</p>\n`;
  });
}
