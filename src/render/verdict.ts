import { groupBy } from '../core/collections.ts';
import { isError, type Finding } from '../core/findings.ts';
import { countLevels, type Checked } from '../core/report.ts';
import { counted } from '../core/text.ts';

/** From this many warnings of one rule on, they are shown as one group. */
const GROUP_FROM = 3;

export function describeLevels(findings: Finding[]): string {
  const { errors, warnings } = countLevels(findings);
  return findings.length === 0 ? 'No errors' : `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`;
}

export function describeChecked({ logs, entries, changelogs, releases, commits }: Checked): string {
  const inLogs = `${counted(entries, 'entry', 'entries')} in ${counted(logs, 'log')}`;
  return `Checked ${inLogs}, ${counted(releases, 'release')} in ${counted(changelogs, 'changelog')}, and ${counted(commits, 'commit')}.`;
}

/** `path:line`, a short commit id, or both; empty for a finding with no place. */
export function describePlace({ path, line, commit }: Finding): string {
  const inCommit = commit && `commit ${commit.slice(0, 7)}`;
  return [path && (line ? `${path}:${line}` : path), inCommit].filter(Boolean).join(' in ');
}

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
