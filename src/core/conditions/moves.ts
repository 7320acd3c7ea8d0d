import { pathMatcher } from '../text/globs.ts';

// When a folder is renamed, a watch is set again with the new path. It is the same watch, on the same exports.

/** Two patterns for the same files. */
export type Move = Record<'from' | 'to', string>;

/** The patterns that differ between two conditions, where nothing else does. */
export function movesBetween(before: string, after: string): Move[] {
  const [old, now] = [before.split('`'), after.split('`')];
  if (old.length !== now.length || old.some((part, n) => n % 2 === 0 && part !== now[n])) return [];
  return old.flatMap((from, n) => (from === now[n] ? [] : { from, to: now[n] ?? '' }));
}

/** The folders before a pattern's first wildcard. */
const inside = (pattern: string) => /^(?:\.?\/)?((?:[^*?[{/]+\/)*)/.exec(pattern)?.[1] ?? '';

/** The paths that a file had before these moves, the latest first. */
export function formerPaths(path: string, moves: Move[]): string[] {
  const paths = [path];
  for (const { from, to } of moves.toReversed())
    for (const later of paths.filter(pathMatcher([to])))
      paths.push(later === to ? from : inside(from) + later.slice(inside(to).length));
  return [...new Set(paths)].slice(1);
}
