import type { Element, ElementContent, Root as HtmlTree } from 'hast';
import type { Root } from 'mdast';
import rehypeSanitize from 'rehype-sanitize';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { escapeInline } from '../../core/markdown/escapes.ts';
import { scanMarkdown } from '../../core/markdown/scan.ts';
import { spellControls } from '../printable.ts';
import { asText, text } from './as-text.ts';
import { markup, type Content, type Markup } from './markup.ts';

// Users' Markdown, rendered. Its HTML stays text and its images become links, so that the page loads nothing.

/** Where a text's references lead: each gives the anchor of an entry, if one is meant. */
export interface Targets {
  ofId: (word: string) => string | undefined;
  ofLink: (url: string) => string | undefined;
  /** For a link within the entry: the heading that it names, and the id that this may have on the page. */
  ofOwnHeading: (url: string) => { slug: string; id: string } | undefined;
}

const NO_TARGETS: Targets = { ofId: () => undefined, ofLink: () => undefined, ofOwnHeading: () => undefined };

const ALLOWED = {
  tagNames: 'a blockquote br code del em h4 h5 hr li ol p pre strong table tbody td th thead tr ul'.split(' '),
  attributes: { a: ['href'], ol: ['start'], td: ['align'], th: ['align'] },
  protocols: { href: ['http', 'https', 'mailto'] },
};
const processor = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(remarkRehype)
  .use(rehypeSanitize, ALLOWED)
  .use(rehypeStringify, { characterReferences: { useNamedReferences: true } });

/** remark's time grows with the square of the marks in a text, so past these limits it is shown as typed. */
const LONGEST = 200_000;
const MOST_MARKS_IN_A_PARAGRAPH = 1000;
const ID = /(?<![\p{L}\p{N}_-])([\p{L}\p{N}][\p{L}\p{M}\p{N}_]*-[\p{L}\p{M}\p{N}_-]+)/u;
/** Most fields have no Markdown in them, and thousands of them must not wait for remark. */
const MAY_BE_MARKDOWN = /[\n\\`*_~[<&@]|:\/\/|www\./;
/** Keeps a field's first characters from starting a list or a quote, as its label does in the file. */
const LABEL = '\u00a0';

/** A heading's anchor, as GitHub makes it. */
export const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const wordsIn = (node: ElementContent): string =>
  node.type === 'element' ? node.children.map(wordsIn).join('') : node.value;

/** Adds a text's own headings to its targets. Only one that a link leads to gets an id. */
function withHeadings(nodes: ElementContent[], targets: Targets): Targets {
  const headings = new Map<string, Element>();
  for (const node of nodes) {
    if (node.type !== 'element' || !/^h\d/.test(node.tagName)) continue;
    const slug = slugOf(wordsIn(node));
    let free = slug;
    for (let n = 1; headings.has(free); n += 1) free = `${slug}-${n}`;
    headings.set(free, node);
  }
  const ofLink = (url: string) => {
    const own = targets.ofOwnHeading(url);
    const heading = own && headings.get(own.slug);
    return heading ? (heading.properties.id = own.id) : targets.ofLink(url);
  };
  return { ...targets, ofLink };
}

const citations = (words: string, { ofId }: Targets) =>
  words.split(ID).map((piece, n) => ({ piece, anchor: n % 2 === 1 ? ofId(piece) : undefined }));

/** Leads links and cited ids to their entries. A link to any other file of the repository would lead nowhere. */
function linked(nodes: ElementContent[], targets: Targets, cites = true): ElementContent[] {
  return nodes.flatMap((node, n): ElementContent | ElementContent[] => {
    if (node.type === 'text') {
      const next = nodes[n + 1];
      // A wrapped line runs on, but one that starts with a label, such as "Date:", keeps to itself.
      const beforeLabel = next?.type === 'element' && next.tagName === 'strong' ? '|$' : '';
      const value = node.value.replace(new RegExp(`\\n(?![\\p{L} ]{1,30}:\\s${beforeLabel})`, 'gu'), ' ');
      return citations(value, cites ? targets : NO_TARGETS).map(({ piece, anchor }) =>
        anchor
          ? { type: 'element', tagName: 'a', properties: { href: `#${anchor}` }, children: [text(piece)] }
          : text(piece),
      );
    }
    if (node.type !== 'element' || node.tagName === 'code') return node;
    const element: Element = { ...node, children: linked(node.children, targets, cites && node.tagName !== 'a') };
    // A wide table scrolls, and the keyboard must reach it to do that.
    if (node.tagName === 'table') return { ...element, properties: { tabIndex: 0 } };
    if (node.tagName !== 'a') return element;
    const url = node.properties.href ?? '';
    if (/^(?:https?|mailto):/i.test(url)) return { ...element, properties: { href: url, rel: ['noreferrer'] } };
    const anchor = targets.ofLink(url);
    return anchor
      ? { ...element, properties: { href: `#${anchor}` } }
      : { ...element, tagName: 'span', properties: { title: url } };
  });
}

function rendered(markdown: string, targets: Targets): ElementContent[] | null {
  const isDense = (paragraph: string) => paragraph.split(/[*_[\]<~]/).length > MOST_MARKS_IN_A_PARAGRAPH;
  if (markdown.length > LONGEST || markdown.split('\n\n').some(isDense) || scanMarkdown(markdown).tooDeep !== null)
    return null;
  const tree: Root = processor.parse(markdown);
  asText(tree, markdown);
  const nodes = processor.runSync(tree).children as ElementContent[];
  return linked(nodes, withHeadings(nodes, targets));
}

function toMarkup(children: ElementContent[]): Markup {
  const tree: HtmlTree = { type: 'root', children };
  return { html: spellControls(processor.stringify(tree)) };
}

export const asTyped = (source: string): Markup => markup`<pre>${source}</pre>`;

/** A document, or a part of one. */
export function prose(markdown: string, targets: Targets): Markup {
  const nodes = rendered(markdown, targets);
  return nodes ? toMarkup(nodes) : asTyped(markdown);
}

/** What follows a label, on its line or below it. A single paragraph stands bare. */
export function inline(markdown: string, targets = NO_TARGETS): Content {
  if (!MAY_BE_MARKDOWN.test(markdown)) {
    return citations(markdown, targets).map(({ piece, anchor }) =>
      anchor ? markup`<a href="#${anchor}">${piece}</a>` : piece,
    );
  }
  const nodes = rendered(markdown.startsWith('\n') ? markdown : LABEL + markdown, targets);
  if (!nodes) return asTyped(markdown);
  const [first] = nodes;
  const { html } = toMarkup(
    nodes.length === 1 && first?.type === 'element' && first.tagName === 'p' ? first.children : nodes,
  );
  return { html: html.replace(LABEL, '') };
}

/** The same for a text whose escapes are undone already, such as a note, so that a backslash in it is text. */
export function stored(words: string, targets: Targets): Content {
  const { lines, kinds } = scanMarkdown(words);
  const escaped = lines.map((line, n) => (kinds[n] === 'text' ? escapeInline(line) : line));
  return inline((lines.length > 1 ? ['', ...escaped] : escaped).join('\n'), targets);
}
