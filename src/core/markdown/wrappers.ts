import { oneLine } from '../text/strings.ts';
import { scanMarkdown, type Scan } from './scan.ts';

/** The elements that can strike out, fold away or restyle what stands in them. */
const NAMES =
  'a|article|aside|b|blockquote|center|code|del|details|dialog|div|em|font|i|ins|kbd|mark|noscript|q|s|section|small|span|strike|strong|sub|summary|sup|table|template|u';
const TAG = new RegExp(`\`[^\`]{0,999}\`|\\\\.|<(/?)(${NAMES})(?=[\\s>]|$)([^<>]{0,999})`, 'gi');
/** A tag in mid-line ends with its paragraph, unless it is one that browsers carry on. */
const MAY_WRAP = new RegExp(`^[ \\t]*</?(?:${NAMES})(?=[\\s>]|$)|<(?:s|strike|del|details)[\\s>]`, 'im');

export const hasWrappers = (text: string): boolean => text.includes('<') && MAY_WRAP.test(text);

/** Whether such an element would go on around what follows the text. */
export function leavesWrapperOpen(text: string): boolean {
  const scan = scanMarkdown(text);
  return wrapperFinder(scan)(scan.lines.length) !== '';
}

/** Gives the opening tags of the HTML elements that are open at a line index. Ask from the top of the file down. */
export function wrapperFinder({ lines, kinds }: Scan): (index: number) => string {
  const open: { name: string; tag: string }[] = [];
  let next = 0;
  return (index) => {
    for (; next < index; next += 1) {
      const line = lines[next] ?? '';
      if (kinds[next] === 'fence' || !line.includes('<')) continue;
      const visible = kinds[next] === 'hidden' ? (/-->((?:(?!-->).)*)$/.exec(line.slice(-999))?.[1] ?? '') : line;
      const mayOpen = MAY_WRAP.test(visible.replace(/`[^`]{0,999}`/g, '`'));
      for (const [, closes, spelled, attributes = ''] of visible.matchAll(TAG)) {
        const name = spelled?.toLowerCase();
        const at = closes ? open.findLastIndex((element) => element.name === name) : -1;
        if (at >= 0) open.splice(at, 1);
        else if (name && !closes && mayOpen) open.push({ name, tag: `<${oneLine(name + attributes)}>` });
        // No page nests so deep, and each entry keeps a copy.
        if (open.length > 20) open.shift();
      }
    }
    return open.map(({ tag }) => tag).join(' ');
  };
}
