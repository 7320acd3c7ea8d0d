/** The three versions in a merge. */
export interface Sides<Version> {
  ancestor: Version;
  ours: Version;
  theirs: Version;
}

export type Side = 'ours' | 'theirs';

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours');

export const mapSides = <From, To>(
  sides: Sides<From>,
  map: (version: From, side: keyof Sides<From>) => To,
): Sides<To> => ({
  ancestor: map(sides.ancestor, 'ancestor'),
  ours: map(sides.ours, 'ours'),
  theirs: map(sides.theirs, 'theirs'),
});

/** The side whose version a merge keeps, or null where both changed it, and differently. */
export function winner<Version>(
  { ancestor, ours, theirs }: Sides<Version>,
  same: (a: Version, b: Version) => boolean,
): Side | null {
  if (same(ours, theirs) || same(ancestor, theirs)) return 'ours';
  return same(ancestor, ours) ? 'theirs' : null;
}
