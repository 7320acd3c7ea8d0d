import { groupBy } from '../core/text/collections.ts';
import { isError, type Finding } from '../core/check/findings.ts';
import { message, type Message } from '../core/messages/message.ts';
import { countLevels, type Checked } from '../core/check/report.ts';

/** From this many warnings of one rule on, they are shown as one group. */
const GROUP_FROM = 3;

export const describeLevels = (findings: Finding[]): Message => message('check.levels', countLevels(findings));

export const describeChecked = (checked: Checked): Message => message('check.checked', { ...checked });

/** `path:line`, a short commit id, or both; empty for a finding with no place. */
export const describePlace = ({ path = '', line, commit = '' }: Finding): Message =>
  message('check.place', { file: line ? `${path}:${line}` : path, commit: commit.slice(0, 7) });

export type FindingGroup = [Finding, ...Finding[]];

/** Errors one by one, then warnings, where many of one rule make one group. */
export function groupFindings(findings: Finding[]): FindingGroup[] {
  const warnings = groupBy(findings, (finding) => (isError(finding) ? null : finding.rule));
  const singly = (some: Finding[]) => some.map((finding): FindingGroup => [finding]);
  return [
    ...singly(findings.filter(isError)),
    ...[...warnings.values()].flatMap((group) =>
      group.length >= GROUP_FROM ? [group as FindingGroup] : singly(group),
    ),
  ];
}
