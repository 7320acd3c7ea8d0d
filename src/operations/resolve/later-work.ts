import { laterWrites, versionFinder, withLaterWrites } from '../../core/decisions/merge/later-writes.ts';
import type { Files } from '../../core/decisions/merge/renumber.ts';
import { UserError } from '../../core/errors.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import { hasConflict, withFirstSides } from '../../core/merge/conflicts.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { mapSides, winner, type Sides } from '../../core/sides.ts';
import { quoted } from '../../core/text.ts';
import { withEntriesSince } from '../../core/worklog/merge.ts';
import type { Repo } from '../../repo/git.ts';
import type { Merge } from '../../repo/merge.ts';
import { sameLines, settled, withLaterEdits, type Merged } from './files.ts';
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
  const result = new Map([...merged, ...logsWithLaterWork(inputs, merged)]);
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
  return result;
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
