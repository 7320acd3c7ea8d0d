import { DEFAULT_CONFIG, type Config } from '../../core/config/config.ts';
import { isError, type Finding } from '../../core/check/findings.ts';
import { message, type Message } from '../../core/messages/message.ts';
import commitLength from '../../core/rules/commit-length.ts';
import { hasTag, ruleOf, rulesTagged, type RuleId } from '../../core/rules/index.ts';

/** The rules on a team's style. Those on decisions are never lowered. */
export const FITTED_RULES = [...new Set([...rulesTagged('style'), ...rulesTagged('strict')])];

const USUAL_LENGTH = DEFAULT_CONFIG.commits['max-length'];
const WIDER_LENGTH = 100;
/** One failure in this many changes is let pass. */
const ONE_IN = 20;
/** Fewer changes than this do not show that a team has no use for a rule. */
const ENOUGH_TO_TURN_OFF = 10;

/** A past change, checked by `demanding` rules. */
export interface TriedChange {
  /** The fitted rules that had something to judge in it. */
  applied: RuleId[];
  findings: Finding[];
}

/** The config with every fitted rule at its strictest, so that one replay tells how any looser setting would fare. */
export const demanding = (config: Config): Config => ({
  ...config,
  commits: { ...config.commits, 'max-length': Math.min(config.commits['max-length'], USUAL_LENGTH) },
  rules: { ...config.rules, ...Object.fromEntries(FITTED_RULES.map((rule) => [rule, 'error'])) },
});

const isWithin = (maxLength: number, { rule, message: { values } }: Finding) =>
  rule === commitLength.id && Number(values?.typed) <= maxLength;

function score(changes: TriedChange[], rule: RuleId, maxLength: number) {
  const fails = ({ findings }: TriedChange) =>
    findings.some((finding) => finding.rule === rule && isError(finding) && !isWithin(maxLength, finding));
  const total = changes.filter((change) => change.applied.includes(rule) || fails(change)).length;
  const failed = changes.filter(fails).length;
  return { rule, passed: total - failed, total, met: failed * ONE_IN <= total };
}

/** A setting that the team's history calls for, with the figure behind it. */
export type Lowering = { rule: RuleId; why: Message } & (
  { level: 'warning' | 'off'; maxLength?: undefined } | { maxLength: number; level?: undefined }
);

const levelIn = ({ rules }: Config, rule: RuleId) => rules[rule] ?? ruleOf({ rule }).level;

/** What to loosen. A warning on most changes is read by nobody, so such a rule goes off, unless it guards the past. */
export function lowerings(changes: TriedChange[], config: Config): Lowering[] {
  const { commits } = config;
  return FITTED_RULES.filter((rule) => levelIn(config, rule) !== 'off').flatMap((rule): Lowering | [] => {
    const { met, passed, total } = score(changes, rule, commits['max-length']);
    if (met) return [];
    const wider = score(changes, rule, WIDER_LENGTH);
    const values = { total, passed, usual: commits['max-length'], widerPassed: wider.passed, wider: WIDER_LENGTH };
    if (wider.met) return { rule, maxLength: WIDER_LENGTH, why: message('init.lowered.length', values) };
    if (total >= ENOUGH_TO_TURN_OFF && passed * 2 < total && !hasTag({ rule }, 'appendOnly'))
      return { rule, level: 'off', why: message('init.lowered.off', { rule, passed, total }) };
    if (levelIn(config, rule) === 'warning') return [];
    return { rule, level: 'warning', why: message('init.lowered.level', { rule, passed, total }) };
  });
}

/** The rules that the config has loosened, and that the team meets by now. */
export function rulesNowMet(changes: TriedChange[], config: Config): Message[] {
  const { commits } = config;
  return FITTED_RULES.flatMap((rule) => {
    const lowered = !['error', ruleOf({ rule }).level].includes(levelIn(config, rule));
    if (!lowered && (rule !== commitLength.id || commits['max-length'] <= USUAL_LENGTH)) return [];
    const { met, passed, total } = score(changes, rule, lowered ? commits['max-length'] : USUAL_LENGTH);
    if (!met || total === 0) return [];
    return lowered
      ? message('init.met.level', { rule, passed, total })
      : message('init.met.length', { passed, total, usual: USUAL_LENGTH });
  });
}

export function withLowerings(config: Config, all: Lowering[]): Config {
  const maxLength = all.find((lowering) => lowering.maxLength)?.maxLength ?? config.commits['max-length'];
  const levels = all.flatMap(({ rule, level }) => (level ? [[rule, level] as const] : []));
  return {
    ...config,
    commits: { ...config.commits, 'max-length': maxLength },
    rules: { ...config.rules, ...Object.fromEntries(levels) },
  };
}

/** The findings of a tried change, as this config would give them. */
export const findingsUnder = (config: Config, { findings }: TriedChange): Pick<Finding, 'rule' | 'level'>[] =>
  findings.flatMap((finding) => {
    const { rule } = finding;
    const level = levelIn(config, rule);
    if (level === 'off' || isWithin(config.commits['max-length'], finding)) return [];
    return { rule, level: level === 'warning' ? level : finding.level };
  });
