import type { Config } from '../../core/config/config.ts';
import { rulesIn } from '../../core/logs/standing-rules.ts';
import type { Inputs } from '../../core/rules/inputs.ts';
import { isText, isUnreadable, type RepoFile, type UnreadableFile } from '../../core/files/files.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import { compareNotes, type NotesChange } from '../../core/notes/compare.ts';
import { NOTES_GLOB } from '../../core/notes/notes.ts';
import { readFiles, type Tree } from '../../repo/tree.ts';
import type { Range } from '../check/range.ts';
import { byPath, sameFile } from '../check/versions.ts';

// Notes files and rulebooks, as the rules of the check take them.

interface NotesChanges {
  notes: NotesChange[];
  unreadable: UnreadableFile[];
}

function compared(before: RepoFile[], after: RepoFile[]): NotesChanges {
  const unreadable = after.filter(isUnreadable);
  const old = before.filter(isText).filter(({ path }) => !unreadable.some((file) => file.path === path));
  const changes = compareNotes(old, after.filter(isText));
  return {
    notes: changes.filter(({ tooDeep }) => !tooDeep),
    unreadable: [...unreadable, ...changes.flatMap(({ tooDeep }) => tooDeep ?? [])],
  };
}

/** The notes files that a change touches. */
export async function loadChangedNotes(range: Range): Promise<NotesChanges> {
  const paths = range.changed.filter(pathMatcher([NOTES_GLOB]));
  const read = async (tree: Tree) => {
    if (paths.length > 0) await tree.candidates([NOTES_GLOB]);
    return byPath(await tree.read(paths));
  };
  const [before, after, tip] = await Promise.all([read(range.before), read(range.after), read(range.tip)]);
  // What the base has too, as after a squash merge of the branch below, is not this change's doing.
  const own = paths.filter((path) => !sameFile(after.get(path), tip.get(path)));
  const among = (files: Map<string, RepoFile>) => own.flatMap((path) => files.get(path) ?? []);
  return compared(among(before), among(after));
}

/** All of them, as if they were new. */
export const loadAllNotes = async (tree: Tree): Promise<NotesChanges> =>
  compared([], await readFiles(tree, [NOTES_GLOB]));

/** The rules before and after a change that touches a rulebook. Those that the base has dropped too are left out. */
export async function loadStandingRules(range: Range, config: Config): Promise<Inputs['standingRules']> {
  const { rulebook } = config.decisions;
  if (!range.changed.some(pathMatcher(rulebook))) return { before: [], after: [] };
  const rulesOf = async (tree: Tree) => (await readFiles(tree, rulebook)).filter(isText).flatMap(rulesIn);
  const [before, after, tip] = await Promise.all([rulesOf(range.before), rulesOf(range.after), rulesOf(range.tip)]);
  const onTip = new Set(tip.map(({ written }) => written));
  return { before: before.filter(({ written }) => onTip.has(written)), after };
}
