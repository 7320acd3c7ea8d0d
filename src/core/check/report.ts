import { countReleases, type Changelog } from '../changelog/parse.ts';
import type { Entry } from '../logs/entry.ts';
import type { Decisions } from '../decisions/reader.ts';
import { isError, type Finding } from './findings.ts';
import type { Message } from '../messages/message.ts';
import type { Related } from '../ties/rank.ts';

/** Counts, at the head. */
export interface Checked {
  logs: number;
  entries: number;
  changelogs: number;
  releases: number;
  commits: number;
}

export interface CheckReport {
  findings: Finding[];
  checked: Checked;
  /** Set where one commit message was all that there was to check. */
  messageOnly?: true;
  related?: Related[];
  /** What a reader must know to trust the result, such as that no log was found. */
  notes: Message[];
}

export interface ClosedTask {
  id: string;
  path: string;
  summary: string;
}

/** The check of a change, with what the change does to decisions. */
export interface ChangeReport extends CheckReport {
  added: Entry[];
  ended: Entry[];
  /** Active entries, older than the change, that it is tied to: the best few, then the rest whose `paths` it touches. */
  related: Related[];
  /** The tasks that the change closes, with secrets masked. */
  closedTasks: ClosedTask[];
}

export function countLevels(findings: Finding[]): { errors: number; warnings: number } {
  const errors = findings.filter(isError).length;
  return { errors, warnings: findings.length - errors };
}

/** The override label's effect. `applies` narrows it to some of the errors. */
export const overridden = (findings: Finding[], applies: (finding: Finding) => boolean = () => true): Finding[] =>
  findings.map((finding) => (isError(finding) && applies(finding) ? { ...finding, level: 'warning' } : finding));

export const countChecked = ({ logs, entries }: Decisions, changelogs: Changelog[], commits: number): Checked => ({
  logs: logs.filter((log) => log.entries.length > 0).length,
  entries: entries.length,
  changelogs: changelogs.length,
  releases: changelogs.reduce((sum, changelog) => sum + countReleases(changelog), 0),
  commits,
});
