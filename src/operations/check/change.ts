import { waivesChangelog, type Commit } from '../../core/commits/commit.ts';
import { commitFaults, SQUASH_NOTE } from '../../core/commits/rules.ts';
import type { Config } from '../../core/config/config.ts';
import type { DecisionChange } from '../../core/decisions/change.ts';
import { hasEnded, isActive } from '../../core/decisions/entry.ts';
import {
  hasLabel,
  isError,
  OVERRIDE_LABEL,
  SKIP_CHANGELOG_LABEL,
  toFindings,
  type Fault,
} from '../../core/findings.ts';
import { pathMatcher } from '../../core/globs.ts';
import { overridden, type ChangeReport } from '../../core/report.ts';
import { concealEntry } from '../../core/secrets/conceal.ts';
import { taskOfPath, WORKLOG_GLOB } from '../../core/worklog/tasks.ts';
import type { Repo } from '../../repo/git.ts';
import { listFiles } from '../../repo/tree.ts';
import { noLogNote } from '../workspace.ts';
import { checkChangelogs } from './changelogs.ts';
import { chooseConfigs } from './configs.ts';
import { countChecked } from './counts.ts';
import { checkDecisions } from './decisions.ts';
import { checkJournal } from './journal.ts';
import { openRange, type Range, type RangeRequest } from './range.ts';
import { withSecretsChecked } from './secrets.ts';

export interface CheckRequest extends RangeRequest {
  today: string;
  labels?: string[];
  /** Replaces the configs of both the base and the head. */
  config?: Config;
  /**
   * How the change reaches the base, which decides what stands for its messages:
   * - `local`: not known yet. With `commits.check: squash`, the commits are skipped.
   * - a pull request: with `commits.check: squash`, its title and text stand in.
   * - `pushed`: the commits land as they are.
   * - `judged`: a pull request was checked already, so messages and a missing changelog item are not.
   */
  via?: 'local' | 'pushed' | 'judged' | { title: string; body: string; author: string };
}

/** The gate: everything that is wrong with a change. */
export async function checkChange(repo: Repo, request: CheckRequest): Promise<ChangeReport> {
  const { today, labels = [], via = 'local' } = request;
  const range = await openRange(repo, request);
  const configs = request.config
    ? { onBase: request.config, afterMerge: request.config, faults: [] }
    : await chooseConfigs(range);
  const config = configs.onBase;
  const squashed = config.commits.check === 'squash';
  const standIn = squashed && typeof via === 'object' ? asCommit(via, today) : null;
  const skipsCommits = via === 'judged' || (squashed && via === 'local');
  const waived = via === 'judged' || hasLabel(labels, SKIP_CHANGELOG_LABEL) || waivesChangelog(standIn?.message ?? '');

  const messages = standIn ? [standIn] : skipsCommits ? [] : range.commits;
  const [decisions, changelogs, journal, inMessages] = await Promise.all([
    checkDecisions(range, configs, today),
    checkChangelogs(range, configs, { needsItem: !waived }),
    checkJournal(range),
    checkMessages(range, messages, config),
  ]);
  const faults = [...configs.faults, ...decisions.faults, ...changelogs.faults, ...journal.faults, ...inMessages];
  const written = via === 'judged' ? [] : [...range.commits, ...(standIn ? [standIn] : [])];
  const findings = toFindings(await withSecretsChecked(range, configs, written, faults), config.rules);
  const overrides = hasLabel(labels, OVERRIDE_LABEL) && findings.some(isError);
  const notes = [
    decisions.change.after.entries.length === 0 ? noLogNote(config, decisions.change.after) : '',
    standIn ? "The pull request's title and text were checked in place of its commits." : '',
    squashed && via === 'local' ? SQUASH_NOTE : '',
    overrides ? `The label ${OVERRIDE_LABEL} turned errors into warnings.` : '',
  ];
  return {
    findings: overrides ? overridden(findings) : findings,
    checked: countChecked(decisions.change.after, changelogs.changelogs, messages.length),
    notes: notes.filter(Boolean),
    ...outline(decisions.change, range.changed),
    closedTasks: journal.closedTasks,
  };
}

const asCommit = ({ title, body, author }: { title: string; body: string; author: string }, date: string): Commit => ({
  sha: '',
  parents: [],
  author,
  date,
  message: `${title}\n\n${body}`,
});

async function checkMessages({ after }: Range, commits: Commit[], config: Config): Promise<Fault[]> {
  const tasks = new Set((await listFiles(after, [WORKLOG_GLOB])).map(taskOfPath));
  return commits.flatMap((commit) => commitFaults(commit, { exempt: config.commits.exempt, tasks }));
}

function outline(
  { fresh, earlier }: DecisionChange,
  changed: string[],
): Pick<ChangeReport, 'added' | 'ended' | 'governing'> {
  const old = [...earlier];
  const governing = old.flatMap(([entry]) => {
    const files = isActive(entry) && entry.paths ? changed.filter(pathMatcher(entry.paths)) : [];
    return files.length > 0 ? [{ entry: concealEntry(entry), files }] : [];
  });
  return {
    added: fresh.map(concealEntry),
    ended: old.filter(([entry, was]) => hasEnded(entry) && !hasEnded(was)).map(([entry]) => concealEntry(entry)),
    governing,
  };
}
