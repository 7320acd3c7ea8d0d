import { winner, mapSides, type Sides } from '../../core/sides.ts';
import { splitLines } from '../../core/text.ts';
import type { Repo } from '../../repo/git.ts';
import { mergeText } from '../../repo/merge-text.ts';

/** Texts by path. */
export type Files = Map<string, string>;

export interface MergedFile {
  path: string;
  /** Undefined for a file that the merge removes. */
  text: string | undefined;
  /** What is left for a person. */
  conflicts: string[];
}

export async function mergeFile(
  repo: Repo,
  path: string,
  texts: Sides<string | undefined>,
  { same = (a: string, b: string) => a === b, union = false } = {},
): Promise<MergedFile> {
  const side = winner(texts, (a, b) => (a === undefined || b === undefined ? a === b : same(a, b)));
  if (side) return { path, text: texts[side], conflicts: [] };
  const { text, clean } = await mergeText(
    repo,
    mapSides(texts, (version) => version ?? ''),
    { union },
  );
  return { path, text, conflicts: clean ? [] : ['Both sides changed the same text.'] };
}

/** Where both sides only added lines, as two promotions do, the rulebook gets them all. */
export function mergeRulebook(repo: Repo, path: string, files: Sides<Files>): Promise<MergedFile> {
  const texts = mapSides(files, (side) => side.get(path));
  const lines = mapSides(texts, (text) => new Set(splitLines(text ?? '')));
  const union = [...lines.ancestor].every((line) => line === '' || (lines.ours.has(line) && lines.theirs.has(line)));
  return mergeFile(repo, path, texts, { union });
}
