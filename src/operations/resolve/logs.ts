import type { Entry } from '../../core/logs/entry.ts';
import { mergeEntries, type MergedEntry } from '../../core/merge/entries.ts';
import type { Files } from '../../core/merge/renumber.ts';
import { editLog, type DraftEntry } from '../../core/decisions/write/edit-log.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import { mapSides, otherSide, type Side, type Sides } from '../../core/files/sides.ts';
import type { Repo } from '../../repo/git.ts';
import { mergeByLines, settled, type Merged } from './files.ts';

/**
 * Merges the entries of all logs, and gives the function that merges one log's file. With the same entries put into all
 * three versions of a file, git merges the text around them.
 */
export async function logMerger(repo: Repo, files: Sides<Files>, entries: Sides<Entry[]>, target: Side) {
  const byFile = await withFormatter(() => mergeEntries(entries, target));
  return async (path: string): Promise<Merged> => {
    const merged = byFile.get(path) ?? [];
    const texts = mapSides(files, (side, name) => {
      const text = side.get(path);
      const existing = entries[name].filter((entry) => entry.path === path);
      return text === undefined ? undefined : editLog(text, existing, asEntriesOf(merged, name, path));
    });
    // A log that one side lacks, or that both began, has no common text around its entries.
    const { text, conflicts } =
      merged.length > 0 && Object.values(texts).includes(undefined)
        ? settled(texts[target] ?? texts[otherSide(target)])
        : await mergeByLines(repo, texts, { same: sameApartFromGaps });
    return { text, conflicts: [...merged.flatMap(({ conflict }) => conflict ?? []), ...conflicts] };
  };
}

const withoutGaps = (text: string) => text.replace(/^[-*_ ]{3,}\r?$|\s+/gm, '');
const sameApartFromGaps = (a: string, b: string) => withoutGaps(a) === withoutGaps(b);

/** An entry stays where a version has it, as long as that keeps the merged order. */
function asEntriesOf(merged: MergedEntry[], side: keyof Sides<unknown>, path: string): DraftEntry[] {
  let line = 0;
  return merged.map(({ text, versions }) => {
    const own = versions[side];
    const stays = own?.path === path && own.line > line;
    if (stays) line = own.line;
    return { text, existing: stays ? own : undefined, links: (versions.ours ?? versions.theirs)?.links };
  });
}
