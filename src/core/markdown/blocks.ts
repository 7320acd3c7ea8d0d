import type { Scan } from './scan.ts';

/** A paragraph, list item, heading, fence or comment. */
export interface Block {
  text: string;
  /** Line indexes: the first, and the one past the last. */
  start: number;
  end: number;
}

const ITEM = /^\s*(?:[-*+]|\d{1,9}[.)])\s/;
/** A longer list is given to remark some items at a time. */
const LONG_LIST_LINES = 300;

export function blocksOf({ lines, kinds }: Scan, from = 0, to = lines.length): Block[] {
  const blocks: Block[] = [];
  for (let index = from; index < to; index += 1) {
    const [line = '', kind, open] = [lines[index], kinds[index], blocks.at(-1)];
    if (kind === 'blank') continue;
    const continues = kind === kinds[index - 1] && kind !== 'heading' && !(kind === 'text' && ITEM.test(line));
    if (open && continues) {
      open.text += `\n${line}`;
      open.end += 1;
    } else {
      blocks.push({ text: line, start: index, end: index + 1 });
    }
  }
  return blocks;
}

/** The blocks as one text, with an empty line wherever they stood apart. */
export const textOf = (blocks: Block[]) =>
  blocks.map(({ text, start }, n) => (n > 0 && blocks[n - 1]?.end !== start ? `\n${text}` : text)).join('\n');

/** The blocks in groups that mean the same alone as they do in their text: a list stays whole, with all that is in it. */
export function passagesOf(scan: Scan): Block[][] {
  const passages: Block[][] = [];
  let inList = false;
  for (const block of blocksOf(scan)) {
    const open = passages.at(-1) ?? [];
    const [first, above] = [open[0], open.at(-1)];
    const isItem = ITEM.test(block.text);
    const isHeading = (one?: Block) => one && scan.kinds[one.start] === 'heading' && one.text.startsWith('#');
    const touches = above?.end === block.start && !isHeading(block) && !isHeading(above);
    const belongs = /^[ \t]/.test(block.text) || touches || (isItem && inList);
    const isCut = isItem && /^\S/.test(block.text) && block.start - (first?.start ?? 0) > LONG_LIST_LINES;
    if (first && belongs && !isCut) {
      open.push(block);
      inList ||= isItem;
    } else {
      passages.push([block]);
      inList = isItem;
    }
  }
  return passages;
}
