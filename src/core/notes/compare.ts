import type { TextFile } from '../files/files.ts';
import { compareWorklogs, type WorklogChange } from '../worklog/compare.ts';
import { parseNotes, type NotesFile } from './notes.ts';

/** A notes file before and after a change. */
export interface NotesChange extends WorklogChange {
  before?: NotesFile;
  after?: NotesFile;
}

/** Pairs files by their paths. One that went is followed to a new one that has all its notes, as when an id changes. */
export function compareNotes(before: TextFile[], after: TextFile[]): NotesChange[] {
  const compare = (old?: TextFile, now?: TextFile): NotesChange => ({
    ...compareWorklogs(old, now),
    before: old && parseNotes(old),
    after: now && parseNotes(now),
  });
  const unpaired = new Map(after.map((file) => [file.path, file]));
  const pairs = before.map((old) => ({ old, now: unpaired.get(old.path) }));
  for (const { old } of pairs) unpaired.delete(old.path);
  const followed = pairs.map(({ old, now }) => {
    if (now) return compare(old, now);
    const times = parseNotes(old).notes.map(({ time }) => time);
    const moved = [...unpaired.values()]
      .filter(({ text }) => times.every((time) => text.includes(time)))
      .map((file) => compare(old, file))
      .find((change) => change.kept.size === change.old.length);
    unpaired.delete(moved?.path ?? '');
    return moved ?? compare(old);
  });
  return [...followed, ...[...unpaired.values()].map((file) => compare(undefined, file))];
}
