import type { Entry } from '../../core/decisions/entry.ts';
import { mergeEntries, type MergedEntry } from '../../core/decisions/merge/entries.ts';
import { editLog } from '../../core/decisions/write/edit-log.ts';
import { mapSides, otherSide, type Side, type Sides } from '../../core/sides.ts';
import type { Repo } from '../../repo/git.ts';
import { mergeFile, type Files, type MergedFile } from './files.ts';

/** Merges the entries first. With the same entries put into all three versions of a file, git merges the rest. */
export async function mergeLogs(
  repo: Repo,
  files: Sides<Files>,
  entries: Sides<Entry[]>,
  paths: string[],
  landed: Side,
): Promise<MergedFile[]> {
  const byFile = mergeEntries(entries, landed);
  return Promise.all(
    paths.map(async (path) => {
      const merged = byFile.get(path) ?? [];
      const texts = mapSides(files, (side, name) => {
        const text = side.get(path);
        const present = entries[name].filter((entry) => entry.path === path);
        return text === undefined ? undefined : editLog(text, present, slotsFor(merged, name, path));
      });
      // A log that one side lacks, or that both began, has no common text around its entries.
      const hasNoCommonText = merged.length > 0 && Object.values(texts).includes(undefined);
      const file = hasNoCommonText
        ? { path, text: texts[landed] ?? texts[otherSide(landed)], conflicts: [] }
        : await mergeFile(repo, path, texts, { same: sameApartFromGaps });
      return { ...file, conflicts: [...merged.flatMap(({ conflict }) => conflict ?? []), ...file.conflicts] };
    }),
  );
}

const withoutGaps = (text: string) => text.replace(/^[-*_ ]{3,}\r?$|\s+/gm, '');
const sameApartFromGaps = (a: string, b: string) => withoutGaps(a) === withoutGaps(b);

/** An entry stays where a version has it, as long as that keeps the merged order. */
function slotsFor(merged: MergedEntry[], side: keyof Sides<unknown>, path: string) {
  let line = 0;
  return merged.map(({ text, versions }) => {
    const own = versions[side];
    const stays = own?.path === path && own.line > line;
    if (stays) line = own.line;
    return { text, existing: stays ? own : undefined, links: (versions.ours ?? versions.theirs)?.links };
  });
}
