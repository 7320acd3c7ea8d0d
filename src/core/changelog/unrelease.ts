import type { Item } from './parse.ts';
import { scanMarkdown, type Scan } from '../markdown/scan.ts';
import { liftItems, withUnreleasedItems } from './merge-items.ts';
import { editLines, type LineEdit } from '../text/strings.ts';

/** The changelog with some of `all` the items of a release under Unreleased, each in its group. */
export const moveToUnreleased = (text: string, all: Item[], items: Item[]): string =>
  withUnreleasedItems(editLines(text, removals(scanMarkdown(text), all, items)), liftItems(text, items));

const isLabel = (line: string, name: string) => line.includes(name) && !/^\s*(?:[-*+]|\d+[.)])\s/.test(line);
const groupLine = ({ lines }: Scan, item: Item, name: string) =>
  lines.slice(0, item.line - 1).findLastIndex((line) => isLabel(line, name));

/** A group that is left empty goes too, and no two blank lines come together. */
function removals(scan: Scan, all: Item[], items: Item[]): LineEdit[] {
  const going = new Set<number>();
  const staying = all.filter((item) => !items.includes(item));
  for (const item of items) {
    for (let index = item.line - 1; index < item.endLine; index += 1) going.add(index);
    for (const name of item.groups) {
      const index = groupLine(scan, item, name);
      const hasItems = staying.some((other) => other.groups.includes(name) && groupLine(scan, other, name) === index);
      const next = scan.kinds.findIndex((kind, n) => n > index && kind !== 'blank');
      if (!hasItems && (going.has(next) || scan.kinds[next] === 'heading')) going.add(index);
    }
  }
  let [above, removed] = [-1, false];
  scan.kinds.forEach((kind, index) => {
    if (going.has(index)) removed = true;
    else if (removed && kind === 'blank' && scan.kinds[above] === 'blank')
      going.add(index === scan.kinds.length - 1 ? above : index);
    else [above, removed] = [index, false];
  });
  return [...going].map((start) => ({ start, end: start + 1, lines: [] }));
}
