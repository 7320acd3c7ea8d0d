import { dated } from './dated/heading.ts';
import type { HeadingShape, BlockShape } from './free/shape.ts';
import { listed } from './listed/items.ts';
import { monthly } from './monthly/heading.ts';
import { numbered } from './numbered/heading.ts';
import { stamped } from './stamped/shape.ts';
import { table } from './table/shape.ts';

/** The first that knows a heading reads it. */
export const HEADING_SHAPES: HeadingShape[] = [numbered, monthly, dated];

/** Where two start an entry on one line, the later one reads it. */
export const BLOCK_SHAPES: Record<string, BlockShape> = { listed, table, stamped };
