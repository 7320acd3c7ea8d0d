import { isText, type RepoFile } from '../../core/files/files.ts';
import { mergeText } from '../../repo/merge-text.ts';
import type { Tree } from '../../repo/tree.ts';
import type { Range } from './range.ts';

/** Files of one kind in every version that a check compares. `tip` is `before` itself unless the base has moved. */
export interface FileVersions {
  before: RepoFile[];
  after: RepoFile[];
  tip: RepoFile[];
  /** What a merge would give, where both sides changed such files. A file in conflict is as the tip has it. */
  afterMerge?: { files: RepoFile[]; clean: boolean };
}

const contentOf = (file: RepoFile | undefined) =>
  file && (isText(file) ? file.text.replaceAll('\r\n', '\n') : file.problem.id);
export const sameFile = (a: RepoFile | undefined, b: RepoFile | undefined): boolean => contentOf(a) === contentOf(b);
export const byPath = (files: RepoFile[]): Map<string, RepoFile> => new Map(files.map((file) => [file.path, file]));

export async function readVersions(range: Range, pathsIn: (tree: Tree) => Promise<string[]>): Promise<FileVersions> {
  const read = async (tree: Tree) => tree.read(await pathsIn(tree));
  const moved = range.tip !== range.before;
  const [before, after, tip, merged] = await Promise.all([
    read(range.before),
    read(range.after),
    moved ? read(range.tip) : null,
    range.merged && read(range.merged),
  ]);
  if (!tip) return { before, after, tip: before };
  if (merged) return { before, after, tip, afterMerge: { files: merged, clean: true } };
  const untouched =
    tip.length === before.length && tip.every((file, n) => file.path === before[n]?.path && sameFile(file, before[n]));
  return untouched
    ? { before, after, tip: before }
    : { before, after, tip, afterMerge: await merge(range, { before, after, tip }) };
}

async function merge({ repo }: Range, versions: FileVersions): Promise<FileVersions['afterMerge']> {
  const [before, after, tip] = [byPath(versions.before), byPath(versions.after), byPath(versions.tip)];
  const files: RepoFile[] = [];
  let clean = true;
  for (const path of new Set([...tip.keys(), ...after.keys()])) {
    const [ancestor, theirs, ours] = [before.get(path), after.get(path), tip.get(path)];
    let file = sameFile(ancestor, ours) ? theirs : ours;
    if (!sameFile(ancestor, ours) && !sameFile(ancestor, theirs) && !sameFile(ours, theirs)) {
      const mergeable = ancestor && ours && theirs && isText(ancestor) && isText(ours) && isText(theirs);
      const merged = mergeable
        ? await mergeText(repo, { ancestor: ancestor.text, ours: ours.text, theirs: theirs.text })
        : null;
      if (merged?.clean) file = { path, text: merged.text };
      else clean = false;
    }
    if (file) files.push(file);
  }
  return { files, clean };
}
