import { diffArrays } from 'diff';
import type { Edit } from '../excerpt.ts';
import { oneLine } from '../text.ts';
import { blocksOf, textOf, type Block } from './blocks.ts';
import { scanMarkdown } from './scan.ts';
import { sameWords } from './words.ts';

/** A run of paragraphs whose words changed. */
export interface Hunk extends Edit {
  /** The index of its first line in the later text, or of the line that now follows what was removed. */
  line: number;
}

/** Past this many changed paragraphs, aligning them takes long, and all that lies between counts as one change. */
const MAX_ALIGNED = 400;

/** Where two long texts differ in their words. A formatter's work beside an edit is left out. */
export function changedHunks(before: string, after: string): Hunk[] {
  // With a line in front, a leading `---` opens no front matter.
  const [old, now] = [blocksOf(scanMarkdown(`\n${before}`)), blocksOf(scanMarkdown(`\n${after}`))];
  const flat = (blocks: Block[]) => blocks.map(({ text }) => oneLine(text));
  const runs = diffArrays(flat(old), flat(now), { maxEditLength: MAX_ALIGNED });
  const hunks: Hunk[] = [];
  let [oldStart, nowStart, oldEnd, nowEnd] = [0, 0, 0, 0];
  const close = () => {
    const same = (a?: Block, b?: Block) =>
      oldStart < oldEnd && nowStart < nowEnd && a && b && sameWords(a.text, b.text);
    while (same(old[oldStart], now[nowStart])) [oldStart, nowStart] = [oldStart + 1, nowStart + 1];
    let [oldLast, nowLast] = [oldEnd, nowEnd];
    while (oldLast > oldStart && nowLast > nowStart && same(old[oldLast - 1], now[nowLast - 1]))
      [oldLast, nowLast] = [oldLast - 1, nowLast - 1];
    const [was, is] = [textOf(old.slice(oldStart, oldLast)), textOf(now.slice(nowStart, nowLast))];
    if (!sameWords(was, is))
      hunks.push({ before: was, after: is, line: ((now[nowStart] ?? now.at(-1))?.start ?? 1) - 1 });
  };

  for (const { added, removed, count } of runs ?? []) {
    if (!added && !removed) close();
    if (!added) oldEnd += count;
    if (!removed) nowEnd += count;
    if (!added && !removed) [oldStart, nowStart] = [oldEnd, nowEnd];
  }
  [oldEnd, nowEnd] = [old.length, now.length];
  close();
  return hunks;
}
