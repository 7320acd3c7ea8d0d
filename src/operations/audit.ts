import type { Commit } from '../core/commits/commit.ts';
import { CONFIG_PATH, type LogSource } from '../core/config/config.ts';
import { logFinder, logSources } from '../core/formats/claims.ts';
import { replay } from '../core/check/replay.ts';
import type { Finding } from '../core/check/findings.ts';
import { message, sentences } from '../core/messages/message.ts';
import { countChecked, type CheckReport } from '../core/check/report.ts';
import { maskPatterns } from '../core/secrets/mask.ts';
import { existsOnDisk } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { listCommits, revisions } from '../repo/history.ts';
import { resolveCommits, unknownRef } from '../repo/refs.ts';
import { deepen } from '../repo/remote.ts';
import { findWhereabouts } from '../repo/moves.ts';
import { commitTree, workTree } from '../repo/tree.ts';
import { inOwnFormat } from '../core/formats/index.ts';
import { sourceName, sourcesToName } from '../core/formats/find.ts';
import { isPointer, sourcesNamedBy } from '../core/formats/find.ts';
import { workTreeConfig } from './config.ts';
import { documentsOf, sourcesIn, unreadNotes } from './find-records.ts';
import { decisionHistory } from './history.ts';
import { noEntriesNote } from './workspace.ts';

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
  // With no config, a log that grows at its top is read so.
  const named = existsOnDisk(repo, CONFIG_PATH)
    ? []
    : await sourcesToName(await documentsOf(tree), logSources(config), []);
  const restyled = inOwnFormat(named).filter(({ order }) => order === 'newest-first');
  const present = [...restyled, ...(await sourcesIn(tree, config, await tree.candidates([])))];
  const branch = ['--first-parent', '--ignore-missing', head ?? 'HEAD'];
  const [inRange, pointed] = await Promise.all([
    listCommits(repo, [...branch, ...(start ? [`^${start}`] : [])]),
    everPointedAt(repo, branch),
  ]);
  const sources = [...present, ...pointed];

  // The walk starts at the first commit whatever the range, since a repair is known by an entry's first words.
  const history = replay(logFinder(sources), config);
  const judged = new Set(inRange.map(({ sha }) => sha));
  const findings: Finding[] = [];
  const commits: Commit[] = [];
  for await (const step of decisionHistory(repo, branch, sources)) {
    const { commit } = step;
    const brought = await history.advance(step.written, step.removed, commit.date, (moves) =>
      findWhereabouts(repo, { tree: commitTree(repo, commit.sha), commits: [commit.sha] }, moves),
    );
    const inCommit = judged.has(commit.sha) ? brought.map((finding) => ({ ...finding, commit: commit.sha })) : [];
    if (inCommit.length > 0) commits.push(commit);
    for (const finding of inCommit) findings.push(finding);
    onProgress?.(step.position, step.total);
  }

  const decisions = history.decisions();
  const unread = await unreadNotes(head ? commitTree(repo, head) : tree, sources, decisions);
  const notes = [
    ...(decisions.entries.length === 0 && findings.length === 0 ? [noEntriesNote(config, decisions)] : []),
    ...decisions.unreadable.map(({ problem, fix }) => sentences(problem, message('audit.leftOut'), fix)),
    ...restyled.map((source) => message('audit.readAs', { path: source.path, kind: sourceName(source) })),
    ...unread,
  ];
  const report = { findings, commits, notes, checked: countChecked(decisions, [], inRange.length) };
  // Taking out a leaked secret is a rewrite, and its finding must not publish the secret again.
  return findings.length > 0 ? maskPatterns(report, history.quotable()) : report;
}

/** Records that `.adr-dir` has left behind have a history too. */
async function everPointedAt(repo: Repo, branch: string[]): Promise<LogSource[]> {
  const sources: LogSource[] = [];
  for await (const { written } of revisions(repo, branch, [], isPointer)) sources.push(...sourcesNamedBy(written));
  return sources;
}
