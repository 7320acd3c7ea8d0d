import { judgedMessages, mayBeCopilotsPlan, waivesChangelog, type Commit } from '../../core/commits/commit.ts';
import type { Config } from '../../core/config/config.ts';
import type { DecisionChange } from '../../core/decisions/change.ts';
import { nameOfFile } from '../../core/files/names.ts';
import { hasEnded } from '../../core/logs/entry.ts';
import type { Run } from '../../core/check/run.ts';
import { hasLabel, isError, OVERRIDE_LABEL, SKIP_CHANGELOG_LABEL, type Finding } from '../../core/check/findings.ts';
import type { Fix } from '../../core/rules/fix.ts';
import { errorMessage } from '../../core/messages/errors.ts';
import { message, sentences, type Message } from '../../core/messages/message.ts';
import { countChecked, overridden, type ChangeReport } from '../../core/check/report.ts';
import { maskPatterns } from '../../core/secrets/mask.ts';
import { once } from '../../core/text/remember.ts';
import { WORKLOG_GLOB } from '../../core/worklog/tasks.ts';
import type { Repo } from '../../repo/git.ts';
import { changesByCommit } from '../../repo/history.ts';
import { ownCommits } from '../../repo/default-branch.ts';
import { resolveCommits } from '../../repo/refs.ts';
import { listFiles } from '../../repo/tree.ts';
import { loadChangedNotes, loadStandingRules } from '../notes/changes.ts';
import { changeTies, NO_TIES } from '../ties/change.ts';
import { watchChanges } from '../watches/changes.ts';
import { filesWithoutItem, loadChangelogs, toolExcuses } from './changelogs.ts';
import { chooseConfigs } from './configs.ts';
import { editedInstructions, loadDecisions } from './decisions.ts';
import { loadJournal, parseMemories } from './journal.ts';
import { openRange, type Range, type RangeRequest } from './range.ts';
import { loadAndRun, loadMoodJudge, type Loaders } from './run.ts';
import { gainedSecrets, maskFindings } from './secrets.ts';

export interface CheckRequest extends RangeRequest, Pick<Run, 'today' | 'only'> {
  labels?: string[];
  /** Replaces the configs of both the base and the head. */
  config?: Config;
  /**
   * One of many past changes that the rules are tried on: its findings are only counted. So it reads no code, export
   * or older history, looks for no fix, and masks nothing.
   */
  isTrial?: true;
  /**
   * How the change reaches the base, which decides what stands for its messages:
   * - `local`: not known yet. With `commits.check: squash`, the commits are skipped.
   * - a pull request: with `commits.check: squash`, its title and text stand in.
   * - `pushed`: the commits arrive as they are.
   * - `judged`: a pull request was checked already, so messages and a missing changelog item are not.
   */
  via?: 'local' | 'pushed' | 'judged' | { title: string; body: string; author: string };
}

/** The gate: everything that is wrong with a change. */
export async function checkChange(repo: Repo, request: CheckRequest): Promise<ChangeReport> {
  const range = await openRange(repo, request);
  return withOwnCommits(await checkRange(range, request), range, request);
}

/**
 * On the default branch itself, a report covers only the uncommitted work. This adds the commits that nothing has checked.
 * Their findings are not for `--fix`, which would undo a correction that was approved and merged.
 */
export async function withOwnCommits(report: ChangeReport, range: Range, request: CheckRequest): Promise<ChangeReport> {
  if (request.base !== undefined || request.head !== undefined || range.commits.length > 0) return report;
  const own = await ownCommits(range.repo);
  if (!own || (await resolveCommits(range.repo, ['HEAD']))[0] !== range.tipCommit) return report;
  const wider = await checkRange(await openRange(range.repo, { base: own.base }), request);
  const placeOf = ({ rule, id, path, line, commit }: Finding) => JSON.stringify([rule, id, path, line, commit]);
  const known = new Set(report.findings.map(placeOf));
  const older = wider.findings.filter((finding) => !known.has(placeOf(finding)));
  const notes = [...wider.notes, ...report.notes, message(`check.ownCommits.${own.kind}`, { branch: own.branch })];
  return {
    ...wider,
    findings: [...older.map((finding) => ({ ...finding, fixable: false })), ...report.findings],
    notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()],
  };
}

/** The same for versions that are open already, of which the head may be one that is not written yet. */
export const checkRange = async (range: Range, request: CheckRequest): Promise<ChangeReport> =>
  (await judgeRange(range, request)).report;

/** A report, with what `check --fix` needs to mend it. Only the report has its secrets masked. */
export interface Judgement {
  report: ChangeReport;
  fixes: Map<Finding, Fix>;
  decisions: DecisionChange;
  range: Range;
}

export async function judgeRange(range: Range, request: CheckRequest): Promise<Judgement> {
  const { today, only, labels = [], via = 'local' } = request;
  const configs = await chooseConfigs(range, request.config);
  const config = configs.onBase;

  const squashed = config.commits.check === 'squash';
  const standIn = squashed && typeof via === 'object' ? asCommit(via, today) : null;
  const skipsCommits = via === 'judged' || (squashed && via === 'local');
  const messages = standIn ? [standIn] : skipsCommits ? [] : range.commits;
  const written = via === 'judged' ? [] : [...range.commits, ...(standIn ? [standIn] : [])];
  const waived = via === 'judged' || hasLabel(labels, SKIP_CHANGELOG_LABEL) || waivesChangelog(standIn?.message ?? '');

  const decisions = once(() => loadDecisions(range, configs, request.isTrial ? null : range.tipCommit));
  const changelogs = once(() => loadChangelogs(range, configs));
  const journal = once(() => loadJournal(range));
  const notesFiles = once(() => loadChangedNotes(range));
  const ties = once(async () => (request.isTrial ? NO_TIES : changeTies(range, config, (await decisions()).change)));
  const failures: Message[] = [];
  const loaders: Loaders = {
    async watchChanges() {
      if (request.isTrial) return [];
      // An export that cannot be fetched must not cost the verdict.
      return watchChanges(range, config, (await decisions()).change, today).catch((error: unknown) => {
        failures.push(sentences(message('check.watchesUnknown'), maskPatterns(errorMessage(error))));
        return [];
      });
    },
    staleCitations: async () => (await ties()).stale(),
    decisions: async () => (await decisions()).change,
    editedInstructions: () => editedInstructions(range, config.decisions.instructions),
    changelogs,
    filesWithoutItem: async () => (waived ? new Map() : filesWithoutItem(range, config, await changelogs())),
    notes: async () => (await notesFiles()).notes,
    standingRules: () => loadStandingRules(range, config),
    toolWritten: () => new Set(),
    commits: () => range.commits,
    messages: async () => judgedMessages(await withoutEmptyPlans(range.repo, messages), config.commits.exempt),
    tasks: async () => new Set((await listFiles(range.after, [WORKLOG_GLOB])).map(nameOfFile)),
    judgeMood: loadMoodJudge,
    worklogs: async () => (await journal()).worklogs,
    memories: async () => parseMemories((await journal()).memories),
    secrets: () => gainedSecrets(range, configs, written),
    config: () => configs,
    async unreadable() {
      const [{ change }, ...others] = await Promise.all([decisions(), changelogs(), journal(), notesFiles()]);
      const files = [change.after, ...others].flatMap(({ unreadable }) => unreadable);
      return files.map((file) => ({ file, changed: range.changed.includes(file.path) }));
    },
  };
  const [found, related] = await Promise.all([
    loadAndRun(loaders, { mode: 'change', config, today, only }, async (first) => ({
      ...(await (await decisions()).excuses(first)),
      ...(await toolExcuses(range.tip, first)),
    })),
    only
      ? []
      : ties().then((all) =>
          all.related([...range.commits, ...(typeof via === 'object' ? [asCommit(via, today)] : [])]),
        ),
  ]);
  const findings = request.isTrial ? found : await maskFindings(range, configs, written, found);

  const [{ change, notes }, { atHead, changes }, { closedTasks }] = await Promise.all([
    decisions(),
    changelogs(),
    journal(),
  ]);
  const overrides = hasLabel(labels, OVERRIDE_LABEL) && findings.some(isError);
  const fixes = new Map<Finding, Fix>();
  const judged = overrides ? overridden(findings) : findings;
  if (!request.isTrial && judged.some(({ path }) => path)) {
    const { findFixes } = await import('../fix/find.ts');
    const inputs = { decisions: change, changelogs: changes, changed: range.changed };
    for (const [finding, fix] of await findFixes(range.repo, judged, inputs))
      fixes.set(Object.assign(finding, { fixable: true }), fix);
  }
  const report = {
    findings: judged,
    checked: countChecked(change.after, atHead, messages.length),
    notes: [
      ...notes,
      ...failures,
      ...(only ? [] : (await ties()).notes),
      ...(standIn ? [message('check.pullRequestText')] : []),
      ...(squashed && via === 'local' ? [message('check.commitsSkipped')] : []),
      ...(overrides ? [message('check.overridden', { label: OVERRIDE_LABEL })] : []),
    ],
    ...maskPatterns({ ...outline(change), related, closedTasks }),
  };
  return { report, fixes, decisions: change, range };
}

const asCommit = ({ title, body, author }: { title: string; body: string; author: string }, date: string): Commit => ({
  sha: '',
  parents: [],
  author,
  date,
  message: `${title}\n\n${body}`,
});

async function withoutEmptyPlans(repo: Repo, commits: Commit[]): Promise<Commit[]> {
  const plans = commits.filter((commit) => commit.sha && mayBeCopilotsPlan(commit));
  const changes = await changesByCommit(repo, plans);
  return commits.filter((commit) => !plans.includes(commit) || changes.has(commit.sha));
}

/** What the change does to decisions. */
function outline({ fresh, earlier }: DecisionChange): Pick<ChangeReport, 'added' | 'ended'> {
  const ended = [...earlier].filter(([entry, old]) => hasEnded(entry) && !hasEnded(old));
  return { added: fresh, ended: ended.map(([entry]) => entry) };
}
