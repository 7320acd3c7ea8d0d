import { groupBy } from '../text/collections.ts';
import type { Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';
import { nameOfFile } from '../files/names.ts';
import { wordsOf } from '../text/strings.ts';
import { followEntry, formatOf } from '../formats/index.ts';
import { notesPath, ownerTitle, type NotesFile } from './notes.ts';

export const titleKey = (title: string) => wordsOf(ownerTitle(title)).join(' ');

/** Finds the decision that a notes file is about, though it has moved or its id has shifted. */
export function ownerFinder(entries: Entry[]): (file: NotesFile) => Entry | undefined {
  const byKey = groupBy(entries, ({ key }) => key);
  const byAddress = groupBy(entries, (entry) => formatOf(entry).address(entry));
  return ({ path, owner }) => {
    const namesakes = [owner?.id ?? '', nameOfFile(path)].flatMap((id) => byKey.get(idKey(id) ?? '') ?? []);
    if (!owner) return namesakes[0];
    const hasTitle = (entry: Entry) => titleKey(entry.title) === titleKey(owner.title);
    return (
      byAddress.get(owner.path)?.[0] ??
      namesakes.find(hasTitle) ??
      followEntry({ path: owner.path, hasTitle }, entries, namesakes)
    );
  };
}

/** Where a decision's first note goes. The file of its id may be another's, whose id has shifted since. */
export function freeNotesPath(id: string, taken: string[]): string {
  const folded = new Set(taken.map((path) => path.normalize('NFC').toLowerCase()));
  for (let n = 1; ; n += 1) {
    const path = notesPath(n === 1 ? id : `${id}.${n}`);
    if (!folded.has(path.normalize('NFC').toLowerCase())) return path;
  }
}
