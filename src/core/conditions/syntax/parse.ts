import { message } from '../../messages/message.ts';
import { ARITHMETIC, type Operator } from '../operators/arithmetic.ts';
import { BASELINES, DIRECTIONS } from '../operators/change.ts';
import { COMPARISONS } from '../operators/comparisons.ts';
import { readEvent, readFigure } from '../sources/index.ts';
import type { Change, Compare, Condition, Expression, Logic, Run } from '../tree.ts';
import { UNITS } from '../window/calendar.ts';
import { MONEY, readAmount, readCount, readDate } from './literals.ts';
import { Fault, pattern, readerOf, type Reader } from './reader.ts';
import { JOINS, WORDS } from './words.ts';

// Each function gives null where the text does not fit it. `depth` counts the parentheses around the place.

const DEEPEST = 50;
const END = pattern(String.raw`\.?$`);

function inParentheses<Node>(reader: Reader, depth: number, read: (depth: number) => Node | null): Node | null {
  const at = reader.at();
  return reader.attempt(() => {
    if (!reader.word(WORDS.open)) return null;
    if (depth >= DEEPEST) throw new Fault(at, message('condition.tooDeep', { limit: DEEPEST }));
    const node = read(depth + 1);
    return node && reader.word(WORDS.close) && node;
  });
}

/** `40% of` and `2 times` hold on to what follows more tightly than any sign. */
function readFactor(reader: Reader, depth: number): Expression | null {
  const figure = readFigure(reader);
  if (figure) return figure;
  const left = readAmount(reader);
  if (!left) return inParentheses(reader, depth, (deeper) => readExpression(reader, deeper));
  if (!reader.word(left.percent ? WORDS.shareOf : WORDS.times)) return left;
  const right = readFactor(reader, depth);
  return right && { kind: 'arithmetic', at: left.at, operator: '*', left, right };
}

function readExpression(reader: Reader, depth: number, weakest = 0): Expression | null {
  let left = readFactor(reader, depth);
  while (left) {
    const operator = reader.attempt((): Operator | null => {
      const next = reader.oneOf(ARITHMETIC);
      return next && ARITHMETIC[next].strength >= weakest ? next : null;
    });
    if (!operator) break;
    const right = readExpression(reader, depth, ARITHMETIC[operator].strength + 1);
    left = right && { kind: 'arithmetic', at: left.at, operator, left, right };
  }
  return left;
}

function readFigureTest(reader: Reader, depth: number): Compare | Change | null {
  const at = reader.at();
  const left = readExpression(reader, depth);
  if (!left) return null;
  const comparison = reader.oneOf(COMPARISONS, true, MONEY);
  if (comparison) {
    const right = readExpression(reader, depth);
    return right && { kind: 'compare', at, comparison, left, right };
  }
  const direction = reader.oneOf(DIRECTIONS);
  if (!direction) return null;
  const needsAmount = reader.word(WORDS.byAmount);
  const by = readAmount(reader);
  const baseline = (by !== null || !needsAmount) && reader.word(WORDS.than) && reader.oneOf(BASELINES);
  return baseline ? { kind: 'change', at, direction, left, by, baseline } : null;
}

const readOperand = (reader: Reader, depth: number): Logic | null =>
  readEvent(reader) ??
  reader.attempt(() => readFigureTest(reader, depth)) ??
  inParentheses(reader, depth, (deeper) => readLogic(reader, deeper));

function readLogic(reader: Reader, depth: number): Logic | null {
  const first = readOperand(reader, depth);
  const join = first && reader.oneOf(JOINS);
  if (!join) return first;
  const operands = [first];
  for (;;) {
    const operand = readOperand(reader, depth);
    if (!operand) return null;
    operands.push(operand);
    const at = reader.at();
    const next = reader.oneOf(JOINS);
    if (!next) return { kind: 'join', at: first.at, join, operands };
    if (next !== join) throw new Fault(at, message('condition.andWithOr'));
  }
}

function readRun(reader: Reader): Run | null {
  const at = reader.at();
  const form = reader.oneOf({ for: { words: WORDS.for }, in: { words: WORDS.in } });
  const needed = form && readCount(reader);
  const among = form === 'for' ? needed : needed && reader.word(WORDS.outOf) && readCount(reader);
  if (!needed || !among) return null;
  reader.word(WORDS.consecutive, false);
  const unit = reader.oneOf(UNITS);
  if (!unit && !reader.word(WORDS.periods)) return null;
  reader.word(form === 'for' ? WORDS.inARow : WORDS.last, form === 'for');
  return { at, needed, among, unit };
}

/** One more of the parts that may end a condition, in any order and each once. */
function readEnding(reader: Reader, sofar: Condition): Partial<Condition> | null {
  const run = !sofar.run && reader.attempt(() => readRun(reader));
  if (run) return { run };
  for (const key of ['from', 'by', 'on'] as const) {
    const date = !sofar[key] && reader.attempt(() => reader.word(WORDS[key]) && readDate(reader));
    if (date) return { [key]: { at: date.at, day: key === 'from' ? date.start : date.end } };
  }
  const lead = sofar.except.length === 0 ? WORDS.except : WORDS.comma;
  const except = reader.attempt(() => reader.word(lead) && readDate(reader));
  return except && { except: [...sofar.except, except] };
}

/** The tree of a condition as it is written. It throws a `Fault`. */
export function parse(text: string): Condition {
  const reader = readerOf(text);
  const logic = readLogic(reader, 0);
  if (!logic) throw reader.stuck();
  let condition: Condition = { logic, run: null, from: null, by: null, on: null, except: [] };
  for (let ending; (ending = readEnding(reader, condition));) condition = { ...condition, ...ending };
  if (!reader.match(END, message('condition.part.end'))) throw reader.stuck();
  return condition;
}
