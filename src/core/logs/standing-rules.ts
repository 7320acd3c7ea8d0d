import type { TextFile } from '../files/files.ts';
import { blocksOf, type Block } from '../markdown/blocks.ts';
import { unescapeMarkdown } from '../markdown/escapes.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { oneLine } from '../text/strings.ts';
import type { Entry } from './entry.ts';
import { citedKeys } from './ids.ts';

/** A list item or paragraph of a rulebook, however it is wrapped and with the exceptions below it, or a row of a table there. */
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

const QUALIFIES =
  /^[\s>*_+-]*(?:>|(?:except(?:ions?)?|unless|but|however|this (?:rule|does not|no longer|only)|kecuali|pengecualian|tetapi|tapi|namun|aturan ini)\b)/i;
const indentOf = ({ text }: Block) => text.length - text.trimStart().length;

/** Whether a block goes on with the rule above it: nested, quoted or worded as an exception, and from no decision. */
const continues = (rule: Block, block: Block) =>
  (indentOf(block) > indentOf(rule) + 1 || QUALIFIES.test(block.text)) &&
  citedKeys(SOURCE.exec(unescapeMarkdown(oneLine(block.text)))?.[1] ?? '').size === 0;

export function rulesIn({ path, text }: TextFile): StandingRule[] {
  const scan = scanMarkdown(text);
  const rules: StandingRule[] = [];
  let open: { rule: StandingRule; block: Block } | null = null;
  for (const block of blocksOf(scan)) {
    const { start, end } = block;
    if (scan.kinds[start] !== 'text') {
      open = null;
    } else if (block.text.trimStart().startsWith('|')) {
      rules.push(...block.text.split('\n').map((row, n) => ruleAt(path, start + n, start + n + 1, row)));
      open = null;
    } else if (open && continues(open.block, block)) {
      const more = oneLine(block.text.replace(/^\s*>/gm, '')).replace(BULLET, '');
      open.rule.text += ` ${unescapeMarkdown(more)}`;
      open.rule.written += ` ${more}`;
      open.rule.endLine = end;
    } else {
      const rule = ruleAt(path, start, end, block.text);
      rules.push(rule);
      open = rule.keys.length > 0 ? { rule, block } : null;
    }
  }
  return rules;
}

/** Whether an entry that a rule comes from lives on as that rule. `promote` leaves it done; a hand may only archive it. */
export const livesOnAsRule = ({ status, archived }: Entry): boolean =>
  status === 'done' || (status === 'active' && archived);
