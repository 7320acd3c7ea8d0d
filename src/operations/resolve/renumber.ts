import type { Entry } from '../../core/decisions/entry.ts';
import { idDispenser } from '../../core/decisions/ids.ts';
import {
  landedSide,
  renameInLines,
  renumberClashes,
  renumberedOn,
  type Renames,
} from '../../core/decisions/merge/renumber.ts';
import { mapSides, otherSide, type Side, type Sides } from '../../core/sides.ts';
import { splitLines } from '../../core/text.ts';
import type { Files } from './files.ts';

export interface Renumbered {
  files: Sides<Files>;
  /** The side that the default branch has, whose ids stand. */
  landed: Side;
  /** A sentence for each id that changed. */
  said: string[];
}

const renamed = (files: Files, renames: Renames, older?: Files): Files =>
  new Map(
    [...files].map(([path, text]) => [path, renameInLines(text, renames, new Set(splitLines(older?.get(path) ?? '')))]),
  );

/** The three versions with no id that stands for two entries. */
export function renumber(
  versions: Sides<Files>,
  entriesOf: (files: Files) => Entry[],
  onDefault: Entry[],
  taken: string[],
): Renumbered {
  const files = { ...versions };
  for (const side of ['ours', 'theirs'] as const) {
    const renames = renumberedOn(entriesOf(files.ancestor), entriesOf(files[side]));
    if (renames.size === 0) continue;
    files.ancestor = renamed(files.ancestor, renames);
    files[otherSide(side)] = renamed(files[otherSide(side)], renames);
  }

  const entries = mapSides(files, entriesOf);
  const landed = landedSide(entries, onDefault);
  const yielding = otherSide(landed);
  const inUse = [...taken, ...[...entries.ours, ...entries.theirs].flatMap(({ id }) => id ?? [])];
  const renames = renumberClashes(entries, yielding, idDispenser(inUse));
  if (renames.size > 0) files[yielding] = renamed(files[yielding], renames, files.ancestor);
  const said = entries[yielding].flatMap(({ key, id, title }) => {
    const fresh = renames.get(key ?? '');
    return fresh ? `${id ?? ''} was taken on both sides: "${title}" is now ${fresh}.` : [];
  });
  return { files, landed, said };
}
