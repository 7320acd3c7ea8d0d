import { isDefinition } from '../../core/logs/links.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import { itemChanges, sameUnreleased, withItemChanges } from '../../core/changelog/merge-items.ts';
import { hasConflict, withFirstSides } from '../../core/markdown/conflicts.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { mapSides, otherSide, winner, type Side, type Sides } from '../../core/files/sides.ts';
import { splitLines } from '../../core/text/strings.ts';
import { mergeWorklog, openingOf } from '../../core/worklog/merge.ts';
import type { Repo } from '../../repo/git.ts';
import { mergeText } from '../../repo/merge-text.ts';

/** The three versions of one file. Undefined where a version lacks it. */
type Texts = Sides<string | undefined>;

export interface Merged {
  /** Undefined for a file that the merge removes. */
  text: string | undefined;
  /** What is left for a person. */
  conflicts: Message[];
}

export const settled = (text: string | undefined): Merged => ({ text, conflicts: [] });

export const sameLines = (a: string | undefined, b: string | undefined): boolean =>
  a?.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');

/** As git would. With `union`, both sides of a conflict stay. */
export async function mergeByLines(
  repo: Repo,
  texts: Texts,
  { same = (a: string, b: string) => sameLines(a, b), union = false } = {},
): Promise<Merged> {
  const side = winner(texts, (a, b) => (a === undefined || b === undefined ? a === b : same(a, b)));
  if (side) return settled(texts[side]);
  const versions = mapSides(texts, (version) => version ?? '');
  const { text, clean } = await mergeText(repo, versions, { union });
  return { text, conflicts: clean ? [] : [message('resolve.bothChanged')] };
}

export const linesIn = (...texts: (string | undefined)[]): Set<string> =>
  new Set(texts.flatMap((text) => splitLines(text ?? '')).filter((line) => line.trim()));

/** Two promotions both add a line at the end. A rule that one side withdrew goes, unless the other side reworded it. */
export async function mergeRulebook(repo: Repo, texts: Texts): Promise<Merged> {
  const { ancestor, ours, theirs } = mapSides(texts, (text) => linesIn(text));
  const gone = (side: Set<string>) => [...ancestor].filter((line) => !side.has(line));
  const adds = (side: Set<string>) => [...side].some((line) => !ancestor.has(line));
  const isContested = gone(ours).some((line) => !theirs.has(line)) && (adds(ours) || adds(theirs));
  const merged = await mergeByLines(repo, texts);
  if (merged.conflicts.length === 0 || isContested) return merged;
  const withdrawn = new Set([...gone(ours), ...gone(theirs)]);
  const without = (text?: string) =>
    text?.replace(/[^\r\n]+(?:\r?\n|$)/g, (line) => (withdrawn.has(line.replace(/[\r\n]/g, '')) ? '' : line));
  return mergeByLines(repo, mapSides(texts, without), { union: true });
}

/** Every entry of both sides stays. */
export async function mergeJournal(repo: Repo, texts: Texts, target: Side, { isNotes = false }): Promise<Merged> {
  const side = winner(texts, sameLines);
  if (side) return settled(texts[side]);
  const { ours, theirs } = texts;
  // One side cleared a complete task away while the other reopened it.
  if (ours === undefined || theirs === undefined) return settled(ours ?? theirs);
  // Each side's first line names the file in which it found the decision. The target's will do.
  const ancestor = texts.ancestor ?? (isNotes ? openingOf({ ours, theirs }[otherSide(target)]) : '');
  const text = await withFormatter(() => mergeWorklog({ ancestor, ours, theirs }, target));
  return text === null ? mergeByLines(repo, texts) : settled(text);
}

/** One side's new items go under Unreleased, whatever the other has added or released. Null leaves the file to git. */
export async function mergeChangelog(repo: Repo, texts: Texts, target: Side): Promise<Merged | null> {
  const { ancestor = '', ours, theirs } = texts;
  const changer = winner(texts, sameLines);
  if (changer) return settled(texts[changer]);
  if (ours === undefined || theirs === undefined) return null;
  const withItemsOf = async (side: Side) => {
    const other = { ours, theirs }[otherSide(side)];
    const changes = itemChanges(ancestor, { ours, theirs }[side], other);
    if (!changes) return null;
    // Where both sides began the file, one copy of the text around the items is enough.
    const isCopy = texts.ancestor === undefined && linesIn(changes.rest, other).size === linesIn(other).size;
    // Items bring the definitions of their links along, and both sides put those at the foot.
    const [old, rest] = [linesIn(ancestor), linesIn(changes.rest)];
    const union =
      [...old].every((line) => rest.has(line)) && [...rest].every((line) => old.has(line) || isDefinition(line));
    const versions = { ...texts, [side]: isCopy ? undefined : changes.rest };
    const { text = '', conflicts } = await mergeByLines(repo, versions, { union });
    return conflicts.length > 0 ? null : settled(withItemChanges(text, changes));
  };
  const [byItems, byLines] = [await withItemsOf(otherSide(target)), await mergeByLines(repo, texts)];
  if (byLines.conflicts.length > 0) return byItems ?? withItemsOf(target);
  // Git's own result keeps each item's place, and is wrong only where an item slid into a release.
  return byItems && !sameUnreleased(byItems.text ?? '', byLines.text ?? '') ? byItems : byLines;
}

/** A merged file with the edits that were made to it in the work tree since git merged it. Null where they clash. */
export async function withLaterEdits(repo: Repo, merged: Merged, onDisk: string, sides: Texts): Promise<Merged | null> {
  if (merged.text === undefined && [sides.ours, sides.theirs].some((text) => sameLines(text, onDisk))) return merged;
  // An earlier run made this file, as for a record with a new number.
  if (sides.ours === undefined && sides.theirs === undefined) return settled(onDisk);
  const byGit = await mergeByLines(repo, sides);
  const [known, written] = [linesIn(sides.ours, sides.theirs), withFirstSides(onDisk)];
  const hasNewLines = [...linesIn(written)].some((line) => !known.has(line));
  if (byGit.conflicts.length > 0 && !hasConflict(onDisk)) {
    // Someone has settled it. Taking one side whole, or both, is no edit.
    const both = (await mergeByLines(repo, sides, { union: true })).text;
    const isWhole = (text?: string) =>
      linesIn(text, onDisk).size === Math.min(linesIn(text).size, linesIn(onDisk).size);
    return [sides.ours, sides.theirs, both].some(isWhole) ? merged : settled(onDisk);
  }
  if (hasConflict(onDisk) && !hasNewLines) return merged;
  const ancestor = byGit.text && withFirstSides(byGit.text);
  const { text, conflicts } = await mergeByLines(repo, { ancestor, ours: merged.text, theirs: written });
  return conflicts.length > 0 ? null : { ...merged, text };
}
