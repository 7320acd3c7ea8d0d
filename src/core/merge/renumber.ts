import { groupBy } from '../text/collections.ts';
import { formatOf } from '../formats/index.ts';
import { freeNotesPath, ownerFinder } from '../notes/owners.ts';
import { formatOwner, NOTES_FOLDER, parseNotes } from '../notes/notes.ts';
import { mapSides, otherSide, type Side, type Sides } from '../files/sides.ts';
import { splitLines } from '../text/strings.ts';
import { sameEntryWords } from '../decisions/compare.ts';
import { historyKey, type Entry } from '../logs/entry.ts';
import { idDispenser } from '../logs/ids.ts';
import type { NewId } from '../formats/format.ts';

/** Texts by path. */
export type Files = Map<string, string>;

interface Renumbering {
  sides: Sides<Files>;
  entriesOf: (files: Files) => Entry[];
  /** The side whose ids stand. */
  target: Side;
  /** What the work tree has, where an earlier run may have given ids already. */
  onDisk: Entry[];
  /** The ids in use beyond the two sides. */
  taken: string[];
}

/** The three versions of a merge with no id that stands for two entries, and no notes file that is about two. */
export function renumber(request: Renumbering): { sides: Sides<Files>; newIds: NewId[] } {
  const { entriesOf, target } = request;
  const sides = { ...request.sides };
  for (const side of ['ours', 'theirs'] as const) {
    const earlier = renumberedOn(entriesOf(sides.ancestor), entriesOf(sides[side]));
    for (const other of ['ancestor', otherSide(side)] as const)
      sides[other] = withNewIds(sides[other], entriesOf(sides[other]), earlier);
  }
  const [entries, yielding] = [mapSides(sides, entriesOf), otherSide(target)];
  const nextId = idGiver(entries, request);
  const newIds = clashing(entries, yielding).map((entry) => ({ entry, id: nextId(entry) }));
  sides[yielding] = withNewIds(sides[yielding], entries[yielding], newIds, sides.ancestor);
  sides[yielding] = withNotesApart(sides, target, entriesOf);
  return { sides, newIds };
}

/** By the id, or for a numbered record its folder and number. */
const byNumber = (entries: Entry[]) => groupBy(entries, (entry) => (entry.key ? historyKey(entry) : null));

export const gistOf = (entry: Entry): string => formatOf(entry).gist(entry).replace(/-\d+/g, '-');

/**
 * The ids that a side has given to another entry, having moved the old holder to a fresh one. A rebase meets
 * these when an earlier step of it was resolved.
 */
function renumberedOn(ancestor: Entry[], side: Entry[]): NewId[] {
  const [known, holders] = [byNumber(ancestor), byNumber(side)];
  const fresh = groupBy(side, (entry) => (entry.key === null || known.has(historyKey(entry)) ? null : gistOf(entry)));
  return [...known].flatMap(([key, [entry, twin]]) => {
    const displaced = entry && !twin && holders.get(key)?.every((holder) => gistOf(holder) !== gistOf(entry));
    const id = displaced && fresh.get(gistOf(entry))?.at(-1)?.id;
    return id ? { entry, id } : [];
  });
}

/** Which side has more of its new entries on the default branch. Ours, where that does not tell. */
export function sideNearerTo(onDefault: Entry[], sides: Sides<Entry[]>): Side {
  const [known, merged] = [byNumber(sides.ancestor), byNumber(onDefault)];
  const isMerged = (entry: Entry) =>
    !known.has(historyKey(entry)) && merged.get(historyKey(entry))?.some((twin) => sameEntryWords(twin, entry));
  return sides.theirs.filter(isMerged).length > sides.ours.filter(isMerged).length ? 'theirs' : 'ours';
}

/** The new entries of one side whose id the other side gave to a different entry. */
function clashing(sides: Sides<Entry[]>, side: Side): Entry[] {
  const [known, rivals] = [byNumber(sides.ancestor), byNumber(sides[otherSide(side)])];
  const isSame = (a: Entry, b: Entry) => formatOf(a).sharePlace(a, b) || sameEntryWords(a, b);
  return [...byNumber(sides[side])].flatMap(([key, [entry]]) =>
    entry && !known.has(key) && rivals.get(key)?.every((rival) => !isSame(rival, entry)) ? entry : [],
  );
}

/** An entry keeps the id that an earlier run gave it, though its title or its reason has been reworded since. */
function idGiver({ ours, theirs }: Sides<Entry[]>, { onDisk, taken }: Renumbering): (entry: Entry) => string {
  const onSides = byNumber([...ours, ...theirs]);
  const given = new Set(onDisk.filter((entry) => entry.key && !onSides.has(historyKey(entry))));
  const ids = [...taken, ...[...ours, ...theirs, ...onDisk].flatMap(({ id }) => id ?? [])];
  // A record that is named by its day has no number to count on from.
  const nextId = idDispenser(ids.filter((id) => !/adr-\d{8}$/.test(id)));
  return (entry) => {
    const isSame = (other: Entry) => gistOf(other) === gistOf(entry);
    const isReworded = ({ path, heading, why }: Entry) =>
      path === entry.path && (heading === entry.heading || (why !== null && why === entry.why));
    const earlier = [...given].find(onDisk.some(isSame) ? isSame : isReworded);
    if (earlier) given.delete(earlier);
    return earlier?.id ?? nextId(entry.id ?? '');
  };
}

const notesIn = (files: Files) =>
  [...files].flatMap(([path, text]) => (path.startsWith(`${NOTES_FOLDER}/`) ? parseNotes({ path, text }) : []));

/** One version's files with the new ids. Lines that `older` has are older than an id, and so cannot mean it. */
export function withNewIds(files: Files, entries: Entry[], newIds: NewId[], older?: Files): Files {
  if (newIds.length === 0) return files;
  const [moved, own, ownerOf] = [new Map(files), byNumber(entries), ownerFinder(entries)];
  const move = (from: string, { path, text }: { path: string; text: string }) => {
    moved.delete(from);
    moved.set(path, text);
    return path;
  };
  const wanted = newIds.flatMap(
    ({ entry: old, id }) =>
      own
        .get(historyKey(old))
        ?.slice(0, 1)
        .map((entry) => ({ entry, id })) ?? [],
  );
  const results = [...groupBy(wanted, ({ entry }) => formatOf(entry).renumber)].map(([renumberAll, some]) =>
    renumberAll(some, (path) => files.get(path) ?? ''),
  );
  const newPaths = new Map(
    results.flatMap((result) => [...result.moved].map(([from, file]) => [from, move(from, file)])),
  );
  for (const { entry, id } of wanted) {
    for (const notes of notesIn(files).filter((file) => ownerOf(file)?.key === entry.key)) {
      const text = files.get(notes.path) ?? '';
      const firstLine =
        notes.owner && formatOwner({ ...notes.owner, id, path: newPaths.get(entry.path) ?? notes.owner.path });
      const renamed = firstLine ? text.replace(/^(\uFEFF?)# .*/m, (_, mark: string) => mark + firstLine) : text;
      move(notes.path, { path: freeNotesPath(id, [...moved.keys()]), text: renamed });
    }
  }
  const rewritten = (line: string) => results.reduce((text, { rewrite }) => rewrite(text), line);
  return new Map(
    [...moved].map(([path, text]) => {
      const old = new Set(splitLines(older?.get(path) ?? ''));
      return [path, text.replace(/[^\r\n]+/g, (line) => (old.has(line) ? line : rewritten(line)))];
    }),
  );
}

/** Two records of one day share an id until they meet, so both sides may have begun one notes file for two of them. */
function withNotesApart(sides: Sides<Files>, target: Side, entriesOf: Renumbering['entriesOf']): Files {
  const files = new Map(sides[otherSide(target)]);
  const begunTwice = notesIn(files).filter(({ path }) => sides[target].has(path) && !sides.ancestor.has(path));
  if (begunTwice.length === 0) return files;
  const [ownerOf, rivalOf] = [ownerFinder(entriesOf(files)), ownerFinder(entriesOf(sides[target]))];
  for (const notes of begunTwice) {
    const [owner, rival] = [
      ownerOf(notes),
      rivalOf(parseNotes({ ...notes, text: sides[target].get(notes.path) ?? '' })),
    ];
    if (!owner?.id || !rival || historyKey(owner) === historyKey(rival)) continue;
    files.set(freeNotesPath(owner.id, [...files.keys(), ...sides[target].keys()]), files.get(notes.path) ?? '');
    files.delete(notes.path);
  }
  return files;
}
