import type { Entry, Part } from '../../logs/entry.ts';
import { bareValue } from '../../logs/parts.ts';
import { isPlaceholder } from '../../logs/vague.ts';
import type { Hunk } from '../../markdown/changes.ts';
import { withInlineLinks } from '../../markdown/references.ts';
import { overwritten } from '../foreign/overwritten.ts';
import { isStatusRewritten } from '../foreign/status-line.ts';
import type { BlockShape } from '../free/shape.ts';
import { rowsOf, roleOf } from './rows.ts';

/** A table with a row for each decision. */
export const table: BlockShape = {
  blocks: rowsOf,
  hunks: (before, after) => pairedCells(before.parts, after.parts).flatMap((cells) => cellHunks(before, after, cells)),
  body: ({ parts }) =>
    parts.flatMap(({ word, text }) => (text && !isShownAbove(word) ? `**${word}:** ${text}` : [])).join('\n\n'),
};

const isShownAbove = (name: string) => name === '' || name === 'decision';

type Cells = [old: Part | undefined, now: Part | undefined];

/** By the column's name, so that columns may be added or change places. A renamed one is known by its place. */
function pairedCells(old: Part[], now: Part[]): Cells[] {
  const left = new Set(now);
  const take = (cell: Part | undefined) => (cell && left.delete(cell) ? cell : undefined);
  const byName = old.map(({ word }) => take([...left].find((cell) => cell.word === word)));
  const pairs = old.map((cell, n): Cells => [cell, byName[n] ?? take(now[n])]);
  return [...pairs, ...[...left].map((cell): Cells => [undefined, cell])];
}

function cellHunks(before: Entry, after: Entry, [old, now]: Cells): Hunk[] {
  const [was, is] = [old?.text ?? '', now?.text ?? ''];
  const role = roleOf((old ?? now)?.word ?? '');
  // Numbers are compared as rows are followed. A new column changes the table's head, which has a finding of its own.
  const isNewColumn = !old && !now?.word.startsWith('column ') && role !== 'status';
  if (was === is || isNewColumn || (role === 'number' && after.key !== null && before.key !== after.key)) return [];
  if (role === 'status' || role === 'successor') {
    const [oldValue = '', newValue = ''] = [old, now].map((cell) => {
      const value = isPlaceholder(bareValue(cell)) ? '' : bareValue(cell);
      return role === 'successor' && value ? `superseded by ${value}` : value;
    });
    return isStatusRewritten(before, after, [oldValue, newValue]) ? [{ before: was, after: is, line: 0 }] : [];
  }
  // With a word in front, a cell that starts with `+` or `#` is no bullet or heading.
  const version = (entry: Entry, text: string) => ({
    entry,
    text: withInlineLinks(`${old?.word || 'cell'}: ${text}`, entry.links),
  });
  return overwritten(version(before, was), version(after, is)).map((hunk) => ({ ...hunk, line: 0 }));
}
