import { changelogFinder, nearestChangelog, seenByUsers } from '../../core/changelog/scope.ts';
import { groupBy } from '../../core/text/collections.ts';
import { hasExemptAuthor, isMerge, judgedMessages, type Commit } from '../../core/commits/commit.ts';
import type { Config } from '../../core/config/config.ts';
import { errorMessage } from '../../core/messages/errors.ts';
import { message, type Message } from '../../core/messages/message.ts';
import type { Inputs } from '../../core/rules/inputs.ts';
import { ruleOf, type RuleId } from '../../core/rules/index.ts';
import { changesByCommit, listCommits } from '../../repo/history.ts';
import { deepen } from '../../repo/remote.ts';
import { checkRange } from '../check/change.ts';
import { changelogPaths } from '../check/changelogs.ts';
import { pastRange } from '../check/range.ts';
import type { Workspace } from '../workspace.ts';
import { botsAmong, withExempt } from './bots.ts';
import { FITTED_RULES, type TriedChange } from './fit.ts';

const CHANGES_TRIED = 100;
/** Much of a check is waiting for git. */
const AT_A_TIME = 4;

export interface Replay {
  changes: TriedChange[];
  /** The bots among the authors that the config does not exempt. They were tried as if it did. */
  bots: string[];
  /** Why some or all of the history was left out. */
  gaps: Message[];
}

export interface ReplayRequest {
  today: string;
  onProgress?: (done: number, total: number) => void;
}

/** Checks the last changes of the branch, each against the one before. A merge is one change, with all its commits. */
export async function replayHistory({ repo, tree }: Workspace, given: Config, request: ReplayRequest): Promise<Replay> {
  const tooShallow = await deepen(repo, []).then(() => null, errorMessage);
  if (tooShallow) return { changes: [], bots: [], gaps: [tooShallow] };
  const latest = await listCommits(repo, [
    '--first-parent',
    '--ignore-missing',
    `--max-count=${CHANGES_TRIED}`,
    'HEAD',
  ]);
  const heads = latest.filter(({ parents }) => parents.length > 0);
  if (!heads[0]) return { changes: [], bots: [], gaps: [] };
  const [all, touched, changelogs] = await Promise.all([
    listCommits(repo, ['HEAD', `^${heads[0].sha}^`]),
    changesByCommit(repo, heads),
    changelogPaths(tree, given.changelog.files),
  ]);
  const bots = botsAmong(all, given.commits.exempt);
  const config = withExempt(given, bots);
  const commitsOf = commitsByChange(heads, all);
  const appliedTo = appliedRules(config, changelogs);

  const [changes, failures]: [TriedChange[], Message[]] = [[], []];
  const tryOne = async ({ sha: head, parents: [base = ''] }: Commit) => {
    const [commits, changed] = [commitsOf.get(head) ?? [], (touched.get(head) ?? []).map(({ path }) => path)];
    const range = pastRange(repo, { base, head, commits, changed });
    const { findings, checked } = await checkRange(range, {
      config,
      via: 'pushed',
      isTrial: true,
      today: request.today,
    });
    changes.push({ findings, applied: appliedTo(commits, checked.changelogs > 0 ? changed : []) });
  };
  const queue = heads.values();
  const work = async () => {
    for (const head of queue) {
      await tryOne(head).catch((error: unknown) => failures.push(errorMessage(error)));
      request.onProgress?.(changes.length + failures.length, heads.length);
    }
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, work));
  return {
    changes,
    bots,
    gaps: failures.slice(0, 1).map((cause) => message('init.replay.gap', { count: failures.length, cause })),
  };
}

/** For each of the heads, the commits that it brought. All lists have the oldest first. */
function commitsByChange(heads: Commit[], all: Commit[]): Map<string, Commit[]> {
  const parentsOf = new Map(all.map(({ sha, parents }) => [sha, parents]));
  const broughtBy = new Map<string, string>();
  for (const { sha: head } of heads) {
    const next = [head];
    for (const sha of next) {
      if (broughtBy.has(sha)) continue;
      broughtBy.set(sha, head);
      next.push(...(parentsOf.get(sha) ?? []));
    }
  }
  return groupBy(all, ({ sha }) => broughtBy.get(sha) ?? null);
}

/** A bot's update or a change to the docs passes with nothing to judge, and must not count in a rule's favour. */
function appliedRules(config: Config, changelogs: string[]): (commits: Commit[], paths: string[]) => RuleId[] {
  const { exempt } = config.commits;
  const [isSeen, changelogOf, isChangelog] = [
    seenByUsers(config),
    nearestChangelog(changelogs),
    changelogFinder(config.changelog.files),
  ];
  return (commits, paths) => {
    const byPeople = commits.some((commit) => !isMerge(commit) && !hasExemptAuthor(commit, exempt));
    const has: Partial<Record<keyof Inputs, boolean>> = {
      messages: judgedMessages(commits, exempt).length > 0,
      filesWithoutItem: byPeople && paths.some((path) => changelogOf(path) !== null && isSeen(path)),
      changelogs: paths.some(isChangelog),
    };
    return FITTED_RULES.filter((rule) => ruleOf({ rule }).needs.some((need) => has[need]));
  };
}
