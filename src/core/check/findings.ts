import type { Level, Problem } from '../files/problem.ts';
import type { RuleId } from '../rules/index.ts';

export interface Finding extends Problem {
  rule: RuleId;
  level: Level;
  /** `check --fix` can mend it. */
  fixable?: boolean;
}

export const OVERRIDE_LABEL = 'tinjau-override';
export const SKIP_CHANGELOG_LABEL = 'skip-changelog';

export const hasLabel = (labels: readonly string[], wanted: string): boolean =>
  labels.some((label) => label.trim().toLowerCase() === wanted);

export const isError = (finding: Pick<Finding, 'level'>): boolean => finding.level === 'error';
