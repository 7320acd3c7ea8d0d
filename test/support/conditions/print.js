import { ARITHMETIC } from '../../../src/core/conditions/operators/arithmetic.ts';
import { BASELINES, DIRECTIONS } from '../../../src/core/conditions/operators/change.ts';
import { COMPARISONS } from '../../../src/core/conditions/operators/comparisons.ts';
import { printTableFigure } from '../../../src/core/conditions/sources/tables/figure.ts';
import { printName as quoted } from '../../../src/core/conditions/syntax/literals.ts';
import { JOINS, WORDS } from '../../../src/core/conditions/syntax/words.ts';
import { UNITS } from '../../../src/core/conditions/window/calendar.ts';
import { periodKey } from '../../../src/core/facts/period.ts';
import { printVersion } from '../../../src/core/facts/versions.ts';

const both = (en, id) => ({ en, id });

/** A text that parses to the same tree. It takes a tree as `parse` gives it, before it is checked. */
export function print({ logic, run, except, ...days }, language) {
  const say = (...parts) =>
    parts
      .filter(Boolean)
      .map((part) => (part.words ?? part)[language]?.split('|')[0] ?? part)
      .join(' ');
  const inFiles = ({ files }) => files && say(WORDS.in, `\`${files}\``);
  const containing = (node) => node?.containing && say(WORDS.containing, quoted(node.containing));

  const NODES = {
    amount({ value, percent, currency }) {
      const digits = value.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 20 });
      // Three decimals would look like thousands.
      return say(currency, `${digits.replace(/[.,]\d{3}$/, '$&0')}${percent ? '%' : ''}`);
    },
    arithmetic({ operator, left, right }, weakest = 0) {
      const { words, strength } = ARITHMETIC[operator];
      const whole = say(text(left, strength), words, text(right, strength + 1));
      return strength < weakest ? `(${whole})` : whole;
    },
    table: (node) => printTableFigure(node, language),
    count: (node) =>
      say(
        node.of === 'files' ? both('count of files', 'banyak berkas') : both('count of lines', 'banyak baris teks'),
        containing(node),
        inFiles(node),
      ),
    join: ({ join, operands }) =>
      operands.map((one) => (one.kind === 'join' ? `(${text(one)})` : text(one))).join(` ${say(JOINS[join])} `),
    compare: ({ left, comparison, right }) => say(text(left), COMPARISONS[comparison], text(right)),
    change: ({ left, direction, by, baseline }) =>
      say(text(left), DIRECTIONS[direction], by && say(WORDS.byAmount, text(by)), WORDS.than, BASELINES[baseline]),
    after: ({ day }) => say(both('after', 'setelah'), day),
    github: ({ event, repository, number, version }) =>
      event === 'released'
        ? say(repository, both('has released', 'sudah merilis'), version)
        : say(`${repository}#${number}`, both(`is ${event}`, event === 'closed' ? 'sudah ditutup' : 'sudah digabung')),
    version: (node) =>
      say(
        both('version of', 'versi'),
        quoted(node.name),
        inFiles(node),
        COMPARISONS[node.comparison],
        printVersion(node.version) + (node.isLine ? '.x' : ''),
      ),
  };
  const text = (node, weakest) => NODES[node.kind](node, weakest);

  const length = ({ needed, among, unit }) =>
    say(needed === among ? WORDS.for : say(WORDS.in, needed, WORDS.outOf), among, UNITS[unit] ?? WORDS.periods);
  return say(
    text(logic),
    run && length(run),
    ...['from', 'by', 'on'].map((key) => days[key] && say(WORDS[key], days[key].day)),
    except.length > 0 && say(WORDS.except, except.map(periodKey).join(', ')),
  );
}
