import { displayName } from '../../core/logs/entry.ts';
import { versionFinder } from '../../core/merge/later-writes.ts';
import { renumber, sideNearerTo, type Files } from '../../core/merge/renumber.ts';
import { UserError } from '../../core/messages/errors.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { mapSides, type Side, type Sides } from '../../core/files/sides.ts';
import { lineEndOf, quoted } from '../../core/text/strings.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { findMerge, stageSettled } from '../../repo/merge.ts';
import { resolveWithDefaultBranch } from '../../repo/default-branch.ts';
import { mergeBase } from '../../repo/refs.ts';
import { commitTree, workTree } from '../../repo/tree.ts';
import { removeFile, writeText } from '../../repo/write.ts';
import { openMask } from '../secrets.ts';
import { idsElsewhere } from '../write/taken-ids.ts';
import { mergeByLines, mergeChangelog, mergeJournal, mergeRulebook, sameLines, type Merged } from './files.ts';
import { inTheWay, withLaterWork, type MergedFiles, type MergeInputs } from './later-work.ts';
import { logMerger } from './logs.ts';
import { versionReader } from './versions.ts';

export interface Resolution {
  /** The files that changed. Those with nothing left to settle are staged. */
  paths: string[];
  /** Those of them that are gone, such as a renumbered record's old file. */
  removed: string[];
  renumbered: Message[];
  /** What is left for a person. */
  conflicts: { path: string; message: Message }[];
  /** The settled files, where a read-only git directory kept them from being staged. */
  unstaged: string[];
  /** The git command that goes on from here. */
  next: string;
}

/**
 * Merges the logs, notes, worklogs, rulebook, receipts and Unreleased items of a merge or rebase anew. `base` is the tip
 * of the branch whose ids stand, where that is not the default branch.
 */
export const resolve = (repo: Repo, { base }: { base?: string } = {}): Promise<Resolution> =>
  withLock(repo, async () => {
    const inputs = await readInputs(repo);
    const { merge, onDisk } = inputs;
    const target = await targetSide(inputs, base);
    const { sides, newIds } = await withIdsApart(inputs, target);
    const merged = await withLaterWork(inputs, await mergeFiles(inputs, sides, target));
    const changed = new Map([...merged].filter(([path, { text }]) => !sameLines(text, onDisk.get(path))));
    if (merge.committed) await requireAsCommitted(inputs, merge.committed, changed);

    write(repo, changed, onDisk);
    const settled = pathsOf(merge.committed ? changed : merged, ({ conflicts }) => conflicts.length === 0);
    const said = (await openMask(repo))({
      renumbered: newIds.map(({ entry, id }) =>
        message('resolve.renumbered', { old: displayName(entry), title: entry.title, id }),
      ),
      conflicts: [...merged].flatMap(([path, file]) => file.conflicts.map((one) => ({ path, message: one }))),
    });
    return {
      ...said,
      paths: [...changed.keys()],
      removed: pathsOf(changed, ({ text }) => text === undefined),
      unstaged: (await stageSettled(repo, settled)) ? [] : settled,
      next: merge.next,
    };
  });

const pathsOf = (files: MergedFiles, isWanted: (file: Merged) => boolean) =>
  [...files].flatMap(([path, file]) => (isWanted(file) ? path : []));

async function readInputs(repo: Repo): Promise<MergeInputs> {
  const merge = await findMerge(repo);
  const reader = await versionReader(repo, merge);
  const filesAt = (side: keyof Sides<unknown>) => reader.filesOf(commitTree(repo, merge.commits[side]));
  const [ancestor, ours, theirs, onDisk] = await Promise.all([
    filesAt('ancestor'),
    filesAt('ours'),
    filesAt('theirs'),
    reader.filesOf(workTree(repo)),
  ]);
  const isUntracked = ([path]: [string, string]) => [ancestor, ours, theirs].every((files) => !files.has(path));
  if (merge.stashed) for (const [path, text] of [...onDisk].filter(isUntracked)) theirs.set(path, text);
  return { repo, merge, reader, sides: { ancestor, ours, theirs }, onDisk };
}

/** The side that the default branch has: its ids stand, and its entries come first. */
async function targetSide({ repo, merge, reader, sides }: MergeInputs, base?: string): Promise<Side> {
  const tip = base ?? (await resolveWithDefaultBranch(repo, []))[0];
  if (!tip) return 'ours';
  const isMerged = async (commit: string) => (await mergeBase(repo, commit, tip)) === commit;
  const [ours, theirs] = await Promise.all([isMerged(merge.commits.ours), isMerged(merge.commits.theirs)]);
  if (ours !== theirs) return ours ? 'ours' : 'theirs';
  const onTip = reader.entriesOf(await reader.filesOf(commitTree(repo, tip)));
  return sideNearerTo(onTip, mapSides(sides, reader.entriesOf));
}

async function withIdsApart({ repo, reader, sides, onDisk }: MergeInputs, target: Side) {
  const [{ entriesOf }, taken] = [reader, await idsElsewhere({ repo, sources: reader.sources })];
  return withFormatter(() => renumber({ sides, entriesOf, target, onDisk: entriesOf(onDisk), taken }));
}

/** What neither side touched is no part of the merge, and may have uncommitted work in it. */
async function mergeFiles(inputs: MergeInputs, renumbered: Sides<Files>, target: Side): Promise<MergedFiles> {
  const { repo, reader, sides } = inputs;
  const mergeLog = await logMerger(repo, renumbered, mapSides(renumbered, reader.logEntriesOf), target);
  const mergeOne = (path: string): Promise<Merged | null> | null => {
    const [kind, texts] = [reader.kindOf(path), mapSides(renumbered, (side) => side.get(path))];
    const isRenumbered = Object.values(mapSides(sides, (side, name) => side.get(path) !== texts[name])).includes(true);
    if (kind === 'log') return mergeLog(path);
    if (kind === 'rulebook') return mergeRulebook(repo, texts);
    if (kind === 'notes' || kind === 'worklog') return mergeJournal(repo, texts, target, { isNotes: kind === 'notes' });
    // Git follows a renamed file, so it is left what it does better.
    const bothChanged = texts.ours !== texts.ancestor && texts.theirs !== texts.ancestor;
    if (kind === 'changelog') return bothChanged || isRenumbered ? mergeChangelog(repo, texts, target) : null;
    return isRenumbered ? mergeByLines(repo, texts) : null;
  };

  const asCommitted = [sides.ancestor, sides.ours, sides.theirs];
  const paths = [...asCommitted, renumbered.ours, renumbered.theirs].flatMap((files) => [...files.keys()]);
  const merged: MergedFiles = new Map();
  for (const path of new Set(paths)) {
    const file = await mergeOne(path);
    if (file && asCommitted.some((files) => files.get(path) !== file.text)) merged.set(path, file);
  }
  return merged;
}

/** A finished merge is mended only where nothing was done to it since, and nothing was left out on purpose. */
async function requireAsCommitted({ repo, merge, reader, onDisk }: MergeInputs, commit: string, changed: MergedFiles) {
  const committed = await reader.filesOf(commitTree(repo, commit));
  const path = [...changed.keys()].find((one) => !sameLines(onDisk.get(one), committed.get(one)));
  if (path) throw inTheWay(message('resolve.changedSinceCommit', { path }));
  if (!merge.rebased) return;
  const versionsOf = versionFinder(reader.logEntriesOf(committed));
  const entries = reader.logEntriesOf(new Map([...changed].map(([one, { text = '' }]) => [one, text])));
  const leftOut = entries.find((entry) => versionsOf(entry).length === 0);
  if (leftOut)
    throw new UserError(message('resolve.leftOut', { title: quoted(leftOut.title) }), message('resolve.leftOut.fix'));
}

/** Files that go are removed last, so that a crash leaves a copy too many and never one too few. */
function write(repo: Repo, changed: MergedFiles, onDisk: Files): void {
  for (const [path, { text }] of changed) {
    if (text !== undefined)
      writeText(repo, { path, text: text.replace(/\r?\n/g, lineEndOf(onDisk.get(path) ?? text)) });
  }
  for (const [path, { text }] of changed) if (text === undefined) removeFile(repo, path);
}
