import { compareText } from './collections.ts';
import type { Edit } from './excerpt.ts';

export type Level = 'error' | 'warning';

/** Every rule with its default level. A rule added after a release starts as a warning. */
export const RULE_LEVELS = {
  'decision-edited': 'error',
  'decision-deleted': 'error',
  'decision-order': 'error',
  'decision-duplicate-id': 'error',
  'decision-format': 'error',
  'decision-cancel-if': 'error',
  'decision-successor': 'error',
  'decision-hidden': 'error',
  'decision-vague': 'warning',
  'decision-incomplete': 'warning',
  'decision-not-archived': 'warning',
  'decision-reopened': 'warning',
  'decision-read-twice': 'warning',
  'decision-repeated': 'warning',
  'log-too-long': 'warning',
  'instructions-changed': 'warning',
  'changelog-missing': 'error',
  'changelog-released': 'error',
  'changelog-format': 'error',
  'commit-length': 'error',
  'commit-mood': 'error',
  'commit-why': 'warning',
  'commit-reference': 'warning',
  'config-invalid': 'error',
  'config-changed': 'warning',
  'file-unreadable': 'error',
  'worklog-edited': 'error',
  'worklog-format': 'error',
  'memory-format': 'error',
  'secret-found': 'error',
} as const satisfies Record<string, Level>;

export type RuleId = keyof typeof RULE_LEVELS;
export type RuleSettings = Partial<Record<RuleId, Level | 'off'>>;

/** What a rule reports. It becomes a finding once the config has given it a level. */
export interface Fault {
  rule: RuleId;
  message: string;
  hint?: string;
  path?: string;
  line?: number;
  id?: string;
  commit?: string;
  /** The line at fault, or a commit's subject. Shown to people, left out of the JSON. */
  source?: string;
  /** The words around an edit, for a word diff. Left out of the JSON. */
  edit?: Edit;
  /** A warning whatever the rule's level, as for a fault that this change did not bring. */
  advisory?: boolean;
}

export interface Finding extends Fault {
  level: Level;
}

export const OVERRIDE_LABEL = 'tinjau-override';
export const SKIP_CHANGELOG_LABEL = 'skip-changelog';

export const hasLabel = (labels: readonly string[], wanted: string): boolean =>
  labels.some((label) => label.trim().toLowerCase() === wanted);

export const isError = (finding: Finding): boolean => finding.level === 'error';
export const advisory = (fault: Fault): Fault => ({ ...fault, advisory: true });

/** Gives each fault its level and drops those of rules that are off. Errors come first, then files by place. */
export function toFindings(faults: Fault[], settings: RuleSettings): Finding[] {
  const findings = faults.flatMap((fault): Finding[] => {
    const level = settings[fault.rule] ?? RULE_LEVELS[fault.rule];
    return level === 'off' ? [] : [{ ...fault, level: fault.advisory ? 'warning' : level }];
  });
  return findings.sort(
    (a, b) =>
      compareText(a.level, b.level) ||
      compareText(a.path ?? '\uffff', b.path ?? '\uffff') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
}
