import changelogFormat from './changelog-format.ts';
import changelogMissing from './changelog-missing.ts';
import changelogReleased from './changelog-released.ts';
import commitLength from './commit-length.ts';
import commitMood from './commit-mood.ts';
import commitReference from './commit-reference.ts';
import commitWhy from './commit-why.ts';
import configChanged from './config-changed.ts';
import configInvalid from './config-invalid.ts';
import decisionCancelIf from './decision-cancel-if.ts';
import decisionDeleted from './decision-deleted.ts';
import decisionDuplicateId from './decision-duplicate-id.ts';
import decisionEdited from './decision-edited.ts';
import decisionFormat from './decision-format.ts';
import decisionHidden from './decision-hidden.ts';
import decisionIncomplete from './decision-incomplete.ts';
import decisionNotArchived from './decision-not-archived.ts';
import decisionOrder from './decision-order.ts';
import decisionReadTwice from './decision-read-twice.ts';
import decisionReopened from './decision-reopened.ts';
import decisionRepeated from './decision-repeated.ts';
import decisionStaleCitation from './decision-stale-citation.ts';
import decisionStatusUnknown from './decision-status-unknown.ts';
import decisionSuccessor from './decision-successor.ts';
import decisionVague from './decision-vague.ts';
import fileUnreadable from './file-unreadable.ts';
import instructionsChanged from './instructions-changed.ts';
import logTextChanged from './log-text-changed.ts';
import logTooLong from './log-too-long.ts';
import memoryFormat from './memory-format.ts';
import noteEdited from './note-edited.ts';
import noteFormat from './note-format.ts';
import ruleChanged from './rule-changed.ts';
import secretFound from './secret-found.ts';
import watchChanged from './watch-changed.ts';
import watchFormat from './watch-format.ts';
import worklogEdited from './worklog-edited.ts';
import worklogFormat from './worklog-format.ts';
import type { Rule, Tag } from './rule.ts';

/** Every rule. Findings in one place come in this order. */
export const RULES = [
  decisionEdited,
  decisionDeleted,
  decisionOrder,
  decisionDuplicateId,
  decisionFormat,
  decisionCancelIf,
  watchFormat,
  watchChanged,
  decisionSuccessor,
  decisionStatusUnknown,
  decisionHidden,
  decisionVague,
  decisionIncomplete,
  decisionNotArchived,
  decisionReopened,
  decisionReadTwice,
  decisionRepeated,
  decisionStaleCitation,
  logTooLong,
  logTextChanged,
  instructionsChanged,
  noteEdited,
  noteFormat,
  ruleChanged,
  changelogMissing,
  changelogReleased,
  changelogFormat,
  commitLength,
  commitMood,
  commitWhy,
  commitReference,
  worklogEdited,
  worklogFormat,
  memoryFormat,
  secretFound,
  configInvalid,
  configChanged,
  fileUnreadable,
];

export type RuleId = (typeof RULES)[number]['id'];

const BY_ID = Object.fromEntries(RULES.map((rule) => [rule.id, rule])) as Record<RuleId, Rule<RuleId>>;

export const ruleOf = (finding: { rule: RuleId }): Rule<RuleId> => BY_ID[finding.rule];
export const hasTag = (finding: { rule: RuleId }, tag: Tag): boolean => ruleOf(finding).tags?.includes(tag) ?? false;
export const rulesTagged = (tag: Tag): RuleId[] => RULES.filter(({ tags }) => tags?.includes(tag)).map(({ id }) => id);
