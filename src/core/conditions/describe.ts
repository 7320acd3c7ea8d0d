import { message, type Message } from '../messages/message.ts';
import { ARITHMETIC } from './operators/arithmetic.ts';
import { BASELINES, DIRECTIONS, unitNeededBy } from './operators/change.ts';
import { COMPARISONS } from './operators/comparisons.ts';
import { sourceOf, type Figure } from './sources/index.ts';
import { isTableFigure } from './sources/tables/inherit.ts';
import { JOINS, spoken, WORDS } from './syntax/words.ts';
import { figuresOf, isFigureTest, testsIn } from './tree.ts';
import type { Change, Compare, Condition, Expression, Logic, Test } from './tree.ts';
import { dayName, nameOf, UNITS, type Unit } from './window/calendar.ts';

/** How long a test's periods are: a unit, a number of days, or null where that is not known. */
export type Grain = (test: Compare | Change) => Unit | number | null;

const phrase = (...parts: (Message | null)[]) =>
  message('condition.phrase', { parts: parts.flatMap((part) => part ?? []) });
const enclosed = (text: Message) => message('condition.enclosed', { text });
const unitName = (unit: Unit) => spoken(UNITS[unit].words);

/** Says one part after another, and remembers the last figure so as not to repeat its files. */
function teller(within: (test: Compare | Change) => Message | null = () => null) {
  let before: Figure | undefined;

  function expression(node: Expression): Message {
    if (node.kind === 'amount')
      return message('condition.amount', {
        value: node.value,
        percent: node.percent,
        currency: node.currency,
        bound: null,
      });
    if (node.kind === 'rowOrColumn') return expression(node.row);
    if (node.kind !== 'arithmetic') {
      const text = sourceOf(node).describe(node, before?.kind === node.kind ? before : undefined);
      before = node;
      return text;
    }
    const { operator, left, right } = node;
    const isShare = operator === '*' && left.kind === 'amount' && left.percent;
    // Words have no order of strength, so every inner calculation is in parentheses.
    const operand = (inner: Expression) =>
      inner.kind === 'arithmetic' && !(inner === left && inner.operator === operator)
        ? enclosed(expression(inner))
        : expression(inner);
    return phrase(operand(left), spoken(isShare ? WORDS.shareOf : ARITHMETIC[operator].plainly), operand(right));
  }

  function claim(node: Compare | Change): Message {
    const left = expression(node.left);
    if (node.kind === 'compare')
      return phrase(left, spoken(COMPARISONS[node.comparison].words), expression(node.right));
    const [direction, baseline] = [spoken(DIRECTIONS[node.direction].words), spoken(BASELINES[node.baseline].plainly)];
    return message('condition.change', { left, direction, by: node.by && expression(node.by), baseline });
  }

  function logic(node: Logic): Message {
    if (node.kind === 'anyRow') return logic(node.body);
    if (node.kind === 'join') {
      const isJoin = (operand: Logic) => (operand.kind === 'anyRow' ? operand.body : operand).kind === 'join';
      const operands = node.operands.map((operand) => (isJoin(operand) ? enclosed(logic(operand)) : logic(operand)));
      return phrase(...operands.flatMap((operand, n) => (n > 0 ? [spoken(JOINS[node.join].words), operand] : operand)));
    }
    if (!isFigureTest(node)) return sourceOf(node).describe(node);
    return phrase(claim(node), within(node));
  }
  return { expression, logic };
}

export const describeTest = (test: Test): Message => teller().logic(test);
export const describeExpression = (expression: Expression): Message => teller().expression(expression);

/** "In a single day": what shows someone at once that a figure is not a month's. */
function spanOf(test: Compare | Change, grain: Grain): Message | null {
  if (test.kind === 'change' && unitNeededBy(test.baseline)) return null;
  const length = grain(test);
  if (typeof length === 'number') return message('condition.inDays', { days: length });
  const reachesBack = figuresOf(test).some((figure) => isTableFigure(figure) && figure.over?.reach);
  const form = reachesBack ? 'atEndOf' : test.kind === 'change' ? 'byUnit' : 'inOne';
  return length && message(`condition.${form}`, { unit: unitName(length) });
}

/** A checked condition in plain words, with all that it left out spelled out. */
export function describe({ logic, run, from, by, on, except }: Condition, grain: Grain): Message {
  const [first, last, only] = [from, by, on].map((one) => one && dayName(one.day));
  const within = (test: Test) => (isFigureTest(test) && !run?.unit ? spanOf(test, grain) : null);
  const spans = testsIn(logic).map(within);
  const isShared = spans.length > 1 && new Set(spans.map((span) => JSON.stringify(span))).size === 1;
  return message('condition.meaning', {
    tests: teller(isShared ? undefined : within).logic(logic),
    within: (isShared && spans[0]) || null,
    needed: run?.needed ?? 1,
    among: run?.among ?? 1,
    unit: run?.unit ? unitName(run.unit) : null,
    from: first ?? null,
    by: last ?? null,
    on: only ?? null,
    except: except.map(nameOf),
  });
}
