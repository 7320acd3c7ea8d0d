import { compareText } from '../text/collections.ts';
import type { Finding } from './findings.ts';
import { RULES, type RuleId } from '../rules/index.ts';
import type { Inputs } from '../rules/inputs.ts';
import type { Context, Rule } from '../rules/rule.ts';

export interface Run extends Context {
  /** Leaves all other rules out. */
  only?: readonly RuleId[];
}

/** Whatever the config says of a rule, no command may do harm that the rule would refuse. */
const levelOf = ({ id, level }: Rule, { config, mode }: Run) =>
  mode === 'write' && level === 'error' ? level : (config.rules[id] ?? level);

const rulesFor = (run: Run): Rule<RuleId>[] =>
  RULES.filter(
    (rule) => rule.modes.includes(run.mode) && levelOf(rule, run) !== 'off' && (run.only?.includes(rule.id) ?? true),
  );

export const needsOf = (run: Run): Set<keyof Inputs> => new Set(rulesFor(run).flatMap(({ needs }) => needs));

/** The findings of the rules that are on. Errors come first, then files by place, then commits in their order. */
export function runRules(inputs: Partial<Inputs>, run: Run): Finding[] {
  const findings = rulesFor(run).flatMap((rule) => {
    const missing = rule.needs.find((need) => !inputs[need]);
    if (missing) throw new Error(`The rule ${rule.id} needs ${missing}, which the mode ${run.mode} does not load.`);
    const fails = levelOf(rule, run) === 'error' && (run.mode !== 'all' || rule.alwaysFails);
    return Array.from(rule.check(inputs as Inputs, run), (problem): Finding => ({
      ...problem,
      rule: rule.id,
      level: fails && !problem.advisory ? 'error' : 'warning',
    }));
  });
  const order = new Map(inputs.messages?.map(({ place }, n) => [place.commit, n]));
  return findings.sort(
    (a, b) =>
      compareText(a.level, b.level) ||
      compareText(a.path ?? '\uffff', b.path ?? '\uffff') ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (order.get(a.commit) ?? order.size) - (order.get(b.commit) ?? order.size),
  );
}
