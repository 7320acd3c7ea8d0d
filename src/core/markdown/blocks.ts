import type { Scan } from './scan.ts';

/** A paragraph, list item, heading, fence or comment. */
export interface Block {
  text: string;
  /** Line indexes: the first, and the one past the last. */
  start: number;
  end: number;
}

const ITEM = /^\s*(?:[-*+]|\d{1,9}[.)])\s/;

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
