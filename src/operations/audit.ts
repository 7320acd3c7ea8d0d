import { english } from '../core/messages/say.ts';
import type { Commit } from '../core/commits/commit.ts';
import { CONFIG_PATH, type LogSource } from '../core/config/config.ts';
import { logFinder } from '../core/decisions/locations.ts';
import { replay } from '../core/decisions/replay.ts';
import { describeUnreadable } from '../core/files.ts';
import { toFindings, type Finding } from '../core/findings.ts';
import type { CheckReport } from '../core/report.ts';
import { existsOnDisk } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { listCommits, revisions } from '../repo/history.ts';
import { deepen, resolveCommits, unknownRef } from '../repo/refs.ts';
import { workTree } from '../repo/tree.ts';
import { isPointer, sourcesIn, sourcesNamedBy } from './adr-folders.ts';
import { countChecked } from './check/counts.ts';
import { workTreeConfig } from './config.ts';
import { describeSource, findOtherSources } from './find-records.ts';
import { logGlobs, noLogNote } from './workspace.ts';

export interface AuditRequest {
  /** Judge only the commits after this one. */
  since?: string;
  /** Counts the commits that touch the logs. */
  onProgress?: (done: number, total: number) => void;
}

/** The findings are in the order of their commits, oldest first. */
export interface AuditReport extends CheckReport {
  /** Those that have findings. */
  commits: Commit[];
}

/** Replays the branch by first parents, and finds every rewrite, deletion and id clash in its past. */
export async function audit(repo: Repo, { since, onProgress }: AuditRequest): Promise<AuditReport> {
  const config = await workTreeConfig(repo);
  const [head] = await resolveCommits(repo, ['HEAD']);
  if (head) await deepen(repo, [head]);
  const [start] = since === undefined ? [] : await resolveCommits(repo, [since]);
  if (since !== undefined && !start) throw unknownRef(since);

  const tree = workTree(repo);
  const present = await sourcesIn(tree, config);
  const found = existsOnDisk(repo, CONFIG_PATH) ? [] : await findOtherSources(tree, present);
  const isCovered = logFinder(present);
  const restyled = found.filter(({ path }) => isCovered(path));
  const branch = ['--first-parent', '--ignore-missing', head ?? 'HEAD'];
  const [inRange, pointed] = await Promise.all([
    listCommits(repo, [...branch, ...(start ? [`^${start}`] : [])]),
    everPointedAt(repo, branch),
  ]);
  const sources = [...restyled, ...present, ...pointed];
  const kindOf = logFinder(sources);

  // The walk starts at the first commit whatever the range, since a repair is known by an entry's first words.
  const history = replay(kindOf);
  const judged = new Set(inRange.map(({ sha }) => sha));
  const findings: Finding[] = [];
  const commits: Commit[] = [];
  for await (const step of revisions(repo, branch, logGlobs(sources), (path) => kindOf(path) !== null)) {
    const { commit } = step;
    const faults = history.advance(step.written, step.removed).map((fault) => ({ ...fault, commit: commit.sha }));
    const inCommit = judged.has(commit.sha) ? toFindings(faults, config.rules) : [];
    if (inCommit.length > 0) commits.push(commit);
    for (const finding of inCommit) findings.push(finding);
    onProgress?.(step.position, step.total);
  }

  const decisions = history.decisions();
  const notes = [
    ...(decisions.entries.length === 0 && findings.length === 0 ? [noLogNote(config, decisions)] : []),
    ...decisions.unreadable.map(
      (file) => `${describeUnreadable(file)} Its latest changes are left out. ${english(file.fix)}`,
    ),
    ...found.map((source) => foundNote(source, restyled.includes(source))),
  ];
  const report = { findings, commits, notes, checked: countChecked(decisions, [], inRange.length) };
  return findings.length > 0 ? withoutSecrets(report, history.quotable()) : report;
}

/** Records that `.adr-dir` has left behind have a history too. */
async function everPointedAt(repo: Repo, branch: string[]): Promise<LogSource[]> {
  const sources: LogSource[] = [];
  for await (const { written } of revisions(repo, branch, [], isPointer)) sources.push(...sourcesNamedBy(written));
  return sources;
}

function foundNote(source: LogSource, wasRead: boolean): string {
  const [path, reading] = [source.path, describeSource(source)];
  return wasRead
    ? `${path} was read as ${reading}. \`tinjau init\` puts that in the config, for the other commands.`
    : `${path} looks like ${reading}, and was not audited. \`tinjau init\` puts it in the config.`;
}

/** Taking out a leaked secret is a rewrite, and its finding must not publish the secret again. */
async function withoutSecrets(report: AuditReport, texts: string[]): Promise<AuditReport> {
  const [{ concealFaults }, { maskSecrets }] = await Promise.all([
    import('../core/secrets/conceal.ts'),
    import('../core/secrets/find.ts'),
  ]);
  const commits = report.commits.map((commit) => ({ ...commit, message: maskSecrets(commit.message) }));
  return { ...report, commits, findings: concealFaults(report.findings, texts) };
}
