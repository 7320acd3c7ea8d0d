import { bodyHunks } from '../free/difference.ts';
import type { BlockShape } from '../free/shape.ts';
import { listedItems } from './items.ts';

/** A list with an item for each decision. */
export const listed: BlockShape = {
  blocks: listedItems,
  hunks: (before, after) => bodyHunks(before, after),
  body: ({ text }) => text.trimStart(),
};
