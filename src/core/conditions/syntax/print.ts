import { periodKey } from '../../facts/period.ts';
import type { Language } from '../../text/language.ts';
import { ARITHMETIC } from '../operators/arithmetic.ts';
import { BASELINES, DIRECTIONS } from '../operators/change.ts';
import { COMPARISONS } from '../operators/comparisons.ts';
import { sourceOf } from '../sources/index.ts';
import type { Condition, Expression, Logic, Run } from '../tree.ts';
import { printUnits } from '../window/calendar.ts';
import { printAmount } from './literals.ts';
import { JOINS, wordIn, WORDS, type Words } from './words.ts';

/** A text that parses to the same tree. It takes a tree as `parse` gives it, before it is checked. */
export function print({ logic, run, except, ...days }: Condition, language: Language): string {
  const say = (...parts: (Words | string | null | false)[]) =>
    parts.flatMap((part) => (!part ? [] : typeof part === 'string' ? part : wordIn(part, language))).join(' ');

  function expression(node: Expression, weakest = 0): string {
    if (node.kind === 'amount') return printAmount(node, language);
    if (node.kind === 'rowOrColumn') return expression(node.column, weakest);
    if (node.kind !== 'arithmetic') return sourceOf(node).print(node, language);
    const { words, strength } = ARITHMETIC[node.operator];
    const text = say(expression(node.left, strength), words, expression(node.right, strength + 1));
    return strength < weakest ? `(${text})` : text;
  }

  function test(node: Logic): string {
    switch (node.kind) {
      case 'join':
        return node.operands
          .map((operand) => (operand.kind === 'join' ? `(${test(operand)})` : test(operand)))
          .join(` ${say(JOINS[node.join].words)} `);
      case 'anyRow':
        return test(node.body);
      case 'compare':
        return say(expression(node.left), COMPARISONS[node.comparison].words, expression(node.right));
      case 'change': {
        const by = node.by && say(WORDS.byAmount, expression(node.by));
        return say(
          expression(node.left),
          DIRECTIONS[node.direction].words,
          by,
          WORDS.than,
          BASELINES[node.baseline].words,
        );
      }
      default:
        return sourceOf(node).print(node, language);
    }
  }

  function length({ needed, among, unit }: Run): string {
    const periods = unit ? printUnits(among, unit, language) : say(String(among), WORDS.periods);
    return needed === among ? say(WORDS.for, periods) : say(WORDS.in, String(needed), WORDS.outOf, periods);
  }

  return say(
    test(logic),
    run && length(run),
    ...(['from', 'by', 'on'] as const).map((key) => days[key] && say(WORDS[key], days[key].day)),
    except.length > 0 && say(WORDS.except, except.map(periodKey).join(', ')),
  );
}
