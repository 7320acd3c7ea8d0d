import type { TextFile } from '../files/files.ts';
import { blocksOf } from '../markdown/blocks.ts';
import { unescapeMarkdown } from '../markdown/escapes.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { oneLine } from '../text/strings.ts';
import type { Entry } from './entry.ts';
import { citedKeys } from './ids.ts';

/** A list item or paragraph of a rulebook, however it is wrapped, or a row of a table there. */
export interface StandingRule {
  path: string;
  /** First and last line, from 1. */
  line: number;
  endLine: number;
  /** On one line, without its bullet and the ids in brackets at its end. */
  text: string;
  /** The same as written, with those ids. */
  written: string;
  /** The keys of the decisions that it comes from: the ids in brackets at its end, or else all that it cites. */
  keys: string[];
}

const BULLET = /^(?:[-*+]|\d{1,9}[.)]) /;
const SOURCE = / ?\(([^()]{1,200})\)\.?$/;

function ruleAt(path: string, start: number, end: number, markdown: string): StandingRule {
  const written = oneLine(markdown).replace(BULLET, '');
  const plain = unescapeMarkdown(written);
  const source = SOURCE.exec(plain);
  const sources = [...citedKeys(source?.[1] ?? '')];
  const text = sources.length > 0 ? plain.slice(0, source?.index) : plain;
  const keys = sources.length > 0 ? sources : [...citedKeys(plain)];
  return { path, line: start + 1, endLine: end, text, written, keys };
}

export function rulesIn({ path, text }: TextFile): StandingRule[] {
  const scan = scanMarkdown(text);
  return blocksOf(scan).flatMap(({ text: block, start, end }) => {
    if (scan.kinds[start] !== 'text') return [];
    if (!block.trimStart().startsWith('|')) return ruleAt(path, start, end, block);
    return block.split('\n').map((row, n) => ruleAt(path, start + n, start + n + 1, row));
  });
}

/** Whether an entry that a rule comes from lives on as that rule. `promote` leaves it done; a hand may only archive it. */
export const livesOnAsRule = ({ status, archived }: Entry): boolean =>
  status === 'done' || (status === 'active' && archived);
