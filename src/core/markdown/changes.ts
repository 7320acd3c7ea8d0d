import { diffArrays } from 'diff';
import { commonEnds } from '../text/collections.ts';
import type { Edit } from '../files/excerpt.ts';
import type { Move } from '../files/moves.ts';
import { passagesOf, textOf, type Block } from './blocks.ts';
import { withInlineLinks } from './references.ts';
import { scanMarkdown } from './scan.ts';
import { lettersOf, sameWords } from './words.ts';

/** A run of paragraphs whose words changed. */
export interface Hunk extends Edit {
  /** The index of its first line in the later text, or of the line that now follows what was removed. */
  line: number;
  /** Set where it is only a link or a path that leads elsewhere. */
  move?: Move;
  /** It only adds something dated. */
  isAmendment?: boolean;
}

/** Past this many changed paragraphs, aligning them takes long, and all that lies between counts as one change. */
const MAX_ALIGNED = 400;

/** Items of two lists that do not pair up, and the index of what follows them in the later list. */
interface Run<Item> {
  old: Item[];
  now: Item[];
  next: number;
}

/** Aligns two lists by the keys of their items, and gives what is not the same. */
export function differingRuns<Item>(
  old: Item[],
  now: Item[],
  keyOf: (item: Item) => string,
  same: (a: Item, b: Item) => boolean = () => true,
): Run<Item>[] {
  const keys = (items: Item[]) => items.map(keyOf);
  const steps = (old.length > 1 || now.length > 1) && diffArrays(keys(old), keys(now), { maxEditLength: MAX_ALIGNED });
  if (!steps) return [{ old, now, next: now.length }];
  let run: Run<Item> = { old: [], now: [], next: 0 };
  const runs = [run];
  let [oldAt, nowAt] = [0, 0];
  for (const { added, removed, count } of steps) {
    for (let n = 0; n < count; n += 1) {
      const [a, b] = [added ? undefined : old[oldAt++], removed ? undefined : now[nowAt++]];
      if (a && b && same(a, b)) {
        runs.push((run = { old: [], now: [], next: nowAt }));
        continue;
      }
      if (a) run.old.push(a);
      if (b) run.now.push(b);
      run.next = nowAt;
    }
  }
  return runs.filter((one) => one.old.length + one.now.length > 0);
}

/** Where two long texts differ in their words. A formatter's work beside an edit is left out. */
export function changedHunks(before: string, after: string): Hunk[] {
  if (before === after) return [];
  // With a line in front, a leading `---` opens no front matter.
  const read = (text: string) => passagesOf(scanMarkdown(`\n${withInlineLinks(text)}`));
  const [old, now] = [read(before), read(after)];
  const samePassage = (a?: Block[], b?: Block[]) => !!a && !!b && sameWords(textOf(a), textOf(b));

  // Formatters leave letters alone.
  return differingRuns(old, now, (passage) => lettersOf(textOf(passage)), samePassage).flatMap((run) => {
    if (samePassage(run.old.flat(), run.now.flat())) return [];
    const { start, end } = commonEnds(run.old, run.now, samePassage);
    const [was, is] = [run.old, run.now].map((side) => side.slice(start, side.length - end).flat());
    const following = now[run.next - end]?.[0] ?? now.at(-1)?.at(-1);
    return narrowed(was ?? [], is ?? [], following);
  });
}

/** Of a list that changed, only the items that did. Where none did by itself, their nesting has. */
function narrowed(old: Block[], now: Block[], following: Block | undefined): Hunk[] {
  const indentOf = (text = '') => text.length - text.trimStart().length;
  const shift = indentOf(now[0]?.text) - indentOf(old[0]?.text);
  const same = ({ text: a }: Block, { text: b }: Block) =>
    indentOf(a) + shift === indentOf(b) && sameWords(a.trim(), b.trim());
  const runs = differingRuns(old, now, ({ text }) => lettersOf(text), same);
  return (runs.length > 0 ? runs : [{ old, now, next: now.length }]).map((run) => ({
    before: textOf(run.old),
    after: textOf(run.now),
    line: ((run.now[0] ?? now[run.next] ?? following)?.start ?? 1) - 1,
  }));
}
