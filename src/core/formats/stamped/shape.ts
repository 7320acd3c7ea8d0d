import { bodyHunks } from '../free/difference.ts';
import type { BlockShape } from '../free/shape.ts';
import { stampedLines } from './lines.ts';
import type { Entry } from '../../logs/entry.ts';

/** Lines like `[2026-03-01 10:00:00] - Fire at night.` */
export const stamped: BlockShape = {
  blocks: stampedLines,
  hunks: (before, after) => bodyHunks(after.sharesParts ? withoutParts(before) : before, after),
};

const withoutParts = (entry: Entry): Entry => ({ ...entry, text: entry.text.split(/\n+#{1,6} /, 1)[0] ?? '' });
