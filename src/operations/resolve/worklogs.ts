import { mapSides, winner, type Sides } from '../../core/sides.ts';
import { matchSteps } from '../../core/worklog/compare.ts';
import { mergeWorklog, withEntriesSince } from '../../core/worklog/merge.ts';
import { parseWorklog } from '../../core/worklog/parse.ts';
import type { Repo } from '../../repo/git.ts';
import { currentText } from '../write/draft.ts';
import { mergeFile, type Files, type MergedFile } from './files.ts';

/** Every entry of both sides stays, and any written since the merge began. `onDefault` is the default branch's text. */
export async function mergeWorklogFile(
  repo: Repo,
  path: string,
  files: Sides<Files>,
  onDefault = '',
): Promise<MergedFile> {
  const texts = mapSides(files, (side) => side.get(path));
  const side = winner(texts, (a, b) => a === b);
  if (side && texts.ancestor === texts[side]) return { path, text: texts[side], conflicts: [] };
  const text = side ? texts[side] : mergeBoth(texts, onDefault);
  const merged = text === null ? await mergeFile(repo, path, texts) : { path, text, conflicts: [] };
  return { ...merged, text: withEntriesSince(merged.text, currentText(repo, path) ?? '', texts) };
}

function mergeBoth({ ancestor = '', ours, theirs }: Sides<string | undefined>, onDefault: string) {
  // One side cleared a complete task away while the other reopened it.
  if (ours === undefined || theirs === undefined) return ours ?? theirs;
  const landedSteps = (text: string) => matchSteps(parseWorklog(onDefault), parseWorklog(text)).size;
  return mergeWorklog({ ancestor, ours, theirs }, landedSteps(theirs) > landedSteps(ours) ? 'theirs' : 'ours');
}
