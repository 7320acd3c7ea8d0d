import { DEFAULT_CONFIG, type Config } from '../../core/config/config.ts';
import { isError, type Finding } from '../../core/check/findings.ts';
import { message, type Message } from '../../core/messages/message.ts';
import commitLength from '../../core/rules/commit-length.ts';
import { rulesTagged, type RuleId } from '../../core/rules/index.ts';

/** The rules on a team's style. Those on decisions are never lowered. */
const FITTED_RULES = rulesTagged('style');

const USUAL_LENGTH = DEFAULT_CONFIG.commits['max-length'];
const WIDER_LENGTH = 100;
/** One failure in this many changes is let pass. */
const ONE_IN = 20;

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
export type Lowering = { rule: RuleId; maxLength?: number; why: Message };

/** What to loosen, of the fitted rules that are errors in the config. */
export function lowerings(changes: TriedChange[], { rules, commits }: Config): Lowering[] {
  return FITTED_RULES.filter((rule) => (rules[rule] ?? 'error') === 'error').flatMap((rule) => {
    const { met, passed, total } = score(changes, rule, commits['max-length']);
    if (met) return [];
    const wider = score(changes, rule, WIDER_LENGTH);
    if (!wider.met) return { rule, why: message('init.lowered.level', { rule, passed, total }) };
    const values = { total, passed, usual: commits['max-length'], widerPassed: wider.passed, wider: WIDER_LENGTH };
    return { rule, maxLength: WIDER_LENGTH, why: message('init.lowered.length', values) };
  });
}

/** The rules that the config has loosened, and that the team meets by now. */
export function rulesNowMet(changes: TriedChange[], { rules, commits }: Config): Message[] {
  return FITTED_RULES.flatMap((rule) => {
    const lowered = (rules[rule] ?? 'error') !== 'error';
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
  const levels = all.filter((lowering) => !lowering.maxLength).map(({ rule }) => [rule, 'warning'] as const);
  return {
    ...config,
    commits: { ...config.commits, 'max-length': maxLength },
    rules: { ...config.rules, ...Object.fromEntries(levels) },
  };
}

/** The findings of a tried change, as this config would give them. */
export const findingsUnder = ({ rules, commits }: Config, { findings }: TriedChange): Finding[] =>
  findings.flatMap((finding) => {
    const level = rules[finding.rule];
    if (level === 'off' || isWithin(commits['max-length'], finding)) return [];
    return level === 'warning' ? { ...finding, level } : finding;
  });
