import { sameStatus } from '../../core/decisions/compare.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { laterWrites, versionFinder, withLaterWrites } from '../../core/merge/later-writes.ts';
import type { Files } from '../../core/merge/renumber.ts';
import { UserError } from '../../core/messages/errors.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import { hasConflict, isMarker, withFirstSides, withLastSides } from '../../core/markdown/conflicts.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { mapSides, winner, type Sides } from '../../core/files/sides.ts';
import { quoted } from '../../core/text/strings.ts';
import { withEntriesSince } from '../../core/worklog/merge.ts';
import type { Repo } from '../../repo/git.ts';
import type { Merge } from '../../repo/merge.ts';
import { linesIn, sameLines, settled, withLaterEdits, type Merged } from './files.ts';
import type { VersionReader } from './versions.ts';

// Files are merged anew from the commits. What was written in the work tree since then is carried over, or else
// `resolve` refuses and changes nothing.

export interface MergeInputs {
  repo: Repo;
  merge: Merge;
  reader: VersionReader;
  /** As the commits have them, before any id is changed. */
  sides: Sides<Files>;
  onDisk: Files;
}

export type MergedFiles = Map<string, Merged>;

export const inTheWay = (problem: Message): UserError => new UserError(problem, message('resolve.inTheWay.fix'));

export async function withLaterWork(inputs: MergeInputs, merged: MergedFiles): Promise<MergedFiles> {
  const { repo, reader, sides, onDisk } = inputs;
  const typed = typedLines(inputs, merged);
  const logs = logsWithLaterWork(inputs, merged);
  const byHand = [...logs].flatMap(([path, { conflicts }]) => (typed.has(path) || conflicts.length > 0 ? path : []));
  if (byHand.length > 0 && [...logs].every(([path, log]) => isFinishedByHand(inputs, path, log)))
    for (const path of byHand) logs.set(path, settled(onDisk.get(path)));

  const result = new Map([...merged, ...logs]);
  for (const [path, file] of merged) {
    const [kind, written, texts] = [reader.kindOf(path), onDisk.get(path), mapSides(sides, (side) => side.get(path))];
    if (kind === 'log' || written === undefined || sameLines(written, file.text)) continue;
    const edited =
      kind === 'worklog' || kind === 'notes'
        ? { ...file, text: await withFormatter(() => withEntriesSince(file.text, written, texts)) }
        : await withLaterEdits(repo, file, written, texts);
    if (!edited) throw inTheWay(message('resolve.editedSince', { path }));
    result.set(path, edited);
  }
  requireKept(typed, result);
  return result;
}

/** By path, the lines of the work tree that neither a commit nor the merge has, so that git has no copy of them. */
function typedLines({ sides, onDisk }: MergeInputs, merged: MergedFiles): Map<string, string[]> {
  const known = linesIn(...textsOfSides(sides), ...textsOf(merged));
  const typed = [...merged.keys()].map((path): [string, string[]] => [
    path,
    [...linesIn(onDisk.get(path))].filter((line) => !known.has(line) && !isMarker(line)),
  ]);
  return new Map(typed.filter(([, lines]) => lines.length > 0));
}

const textsOfSides = ({ ancestor, ours, theirs }: Sides<Files>) =>
  [ancestor, ours, theirs].flatMap((files) => [...files.values()]);
const textsOf = (files: MergedFiles) => [...files.values()].map(({ text }) => text);

function requireKept(typed: Map<string, string[]>, result: MergedFiles): void {
  const kept = linesIn(...textsOf(result));
  for (const [path, lines] of typed) {
    const lost = lines.find((line) => !kept.has(line));
    if (lost) throw inTheWay(message('resolve.typedSince', { path, line: quoted(lost) }));
  }
}

/**
 * Whether the work tree's log is the merged one, reworded or with its conflicts settled: it has the same entries with
 * the same statuses, and every mention of an id that the merge has changed.
 */
function isFinishedByHand({ reader, sides, onDisk }: MergeInputs, path: string, { text = '' }: Merged): boolean {
  const written = onDisk.get(path);
  if (written === undefined || hasConflict(written)) return false;
  const [own = [], ...choices] = [written, withFirstSides(text), withLastSides(text)].map((version) =>
    reader.logEntriesOf(new Map([[path, version]])),
  );
  const isChoice = (entry: Entry, n: number) =>
    choices.some((merged) => merged[n]?.key === entry.key && sameStatus(merged[n], entry));
  const known = linesIn(written, ...textsOfSides(sides));
  const hasNewIds = [...linesIn(text)].every((line) => known.has(line) || isMarker(line));
  return own.length === choices[0]?.length && own.every(isChoice) && hasNewIds;
}

function logsWithLaterWork({ merge, reader, sides, onDisk }: MergeInputs, merged: MergedFiles): MergedFiles {
  const logs = [...merged].filter(([path]) => reader.kindOf(path) === 'log');
  const mergedEntries = reader.logEntriesOf(new Map(logs.map(([path, { text = '' }]) => [path, text])));
  const written = reader.logEntriesOf(new Map([...onDisk].map(([path, text]) => [path, withFirstSides(text)])));
  const writes = laterWrites(written, [sides.ours, sides.theirs].flatMap(reader.logEntriesOf), mergedEntries);
  const versionsOnDisk = versionFinder(written);

  const result: MergedFiles = new Map();
  for (const [path, file] of logs) {
    const [text, existing] = [onDisk.get(path), mergedEntries.filter((entry) => entry.path === path)];
    const versions = mapSides(sides, (side) => side.get(path));
    const changer = winner(versions, sameLines);
    // Where git had only to take one side's file, and that is the right one, all that differs is later work.
    const isLeftAlone =
      changer && sameLines(versions[changer], file.text) && existing.every((entry) => versionsOnDisk(entry).length > 0);
    const added = writes.find(({ entry, isNew }) => isNew && entry.path === path)?.entry;
    if (text !== undefined && isLeftAlone && !hasConflict(text)) result.set(path, settled(text));
    else if (added && (hasConflict(text ?? '') || merge.committed || file.text === undefined))
      throw inTheWay(message('resolve.unknownEntry', { path, title: quoted(added.title) }));
    else if (file.text !== undefined)
      result.set(path, { ...file, text: withLaterWrites(path, file.text, existing, writes) });
  }
  // An entry that has left a merged log must not be committed without the file that it went to.
  for (const { entry, merged: versions } of writes) {
    if (versions.length > 0 && !merged.has(entry.path)) result.set(entry.path, settled(onDisk.get(entry.path)));
  }
  return result;
}
