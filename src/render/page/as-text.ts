import type { Emphasis, Nodes, RootContent, Strong } from 'mdast';

export const text = (value: string) => ({ type: 'text' as const, value });

/** Chinese and Japanese have no spaces, so only other letters tie a mark to a word. */
const LETTER = String.raw`\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}`;
const TIED_BEFORE = new RegExp(String.raw`[${LETTER})\]%._]$`, 'u');
const TIED_AFTER = new RegExp(`^[${LETTER}(]`, 'u');
const EXTENSION = /^\.[a-z]{1,4}\b/;

/** Whether marks that Markdown takes for emphasis belong to a sum, a glob or a name: `2*3*4`, `__init__.py`. */
function isPartOfWords({ type }: Emphasis | Strong, written: string, before: string, after: string): boolean {
  if (/^\*+[./]/.test(written) && /[/.]\*+$/.test(written)) return true;
  if (/^__[a-z\d_]+__$/.test(written) || EXTENSION.test(after)) return true;
  const ties = [TIED_BEFORE.test(before.slice(-2)), TIED_AFTER.test(after)];
  // People do set the first letters of a word in bold.
  return type === 'strong' ? ties.every(Boolean) : ties.some(Boolean);
}

/** Turns into text what the page may not have, or would lose: HTML, footnotes, checkboxes, and stars that are no emphasis. */
export function asText(node: Nodes, source: string, topLevel: { depth?: number } = {}): void {
  if (!('children' in node)) return;
  const holdsBlocks = ['root', 'blockquote', 'listItem', 'footnoteDefinition'].includes(node.type);
  const wordsAt = (n: number, sibling = node.children[n]) => (sibling?.type === 'text' ? sibling.value : '');
  const children = node.children.flatMap((child, n): RootContent | RootContent[] => {
    asText(child, source, topLevel);
    const { start, end } = child.position ?? {};
    const written = () => source.slice(start?.offset, end?.offset);
    switch (child.type) {
      case 'html':
        return holdsBlocks ? { type: 'paragraph', children: [text(child.value)] } : text(child.value);
      case 'footnoteReference':
        return text(written());
      case 'footnoteDefinition':
        return [{ type: 'paragraph', children: [text(`[^${child.label ?? ''}]:`)] }, ...child.children];
      case 'image':
        return { type: 'link', url: child.url, children: [text(`🖼 ${child.alt ? child.alt : child.url}`)] };
      case 'imageReference':
        return { ...child, type: 'linkReference', children: [text(`🖼 ${child.alt ? child.alt : child.identifier}`)] };
      case 'strong':
      case 'emphasis': {
        const marks = text(written().slice(0, child.type === 'strong' ? 2 : 1));
        return isPartOfWords(child, written(), wordsAt(n - 1), wordsAt(n + 1))
          ? [marks, ...child.children, marks]
          : child;
      }
      case 'heading':
        // An entry's own title is the third level.
        return { ...child, depth: child.depth <= (topLevel.depth ??= child.depth) ? 4 : 5 };
      case 'listItem': {
        const [first] = child.children;
        if (typeof child.checked === 'boolean' && first?.type === 'paragraph')
          first.children.unshift(text(child.checked ? '☑ ' : '☐ '));
        return { ...child, checked: null };
      }
      default:
        return child;
    }
  });
  node.children = children;
}
