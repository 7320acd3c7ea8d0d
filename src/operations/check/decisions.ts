import type { Config, LogSource } from '../../core/config/config.ts';
import { describeChange, type DecisionChange, type DecisionVersions } from '../../core/decisions/change.ts';
import { historyKey, isUndecided } from '../../core/logs/entry.ts';
import { logFinder, logSources, namesNoLogs, type LogFinder } from '../../core/formats/claims.ts';
import { decisionsReader, rulebookKeys } from '../../core/decisions/reader.ts';
import type { Finding } from '../../core/check/findings.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import { movesIn } from '../../core/decisions/edits.ts';
import type { Move } from '../../core/files/moves.ts';
import { findWhereabouts } from '../../repo/moves.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import type { Message } from '../../core/messages/message.ts';
import { hasTag } from '../../core/rules/index.ts';
import { listFiles, readFiles, type Tree } from '../../repo/tree.ts';
import { foundSources, pointedSources, unreadNotes } from '../find-records.ts';
import { findEverDecided, findOrigins } from '../history.ts';
import { logGlobs, noEntriesNote } from '../workspace.ts';
import type { Source } from '../../core/formats/sources.ts';
import { groupBy } from '../../core/text/collections.ts';
import type { Configs } from './configs.ts';
import type { Range } from './range.ts';
import type { Excuses } from './run.ts';
import { readVersions } from './versions.ts';
import { posix } from 'node:path';
import { commandsFor } from '../../core/formats/index.ts';

/** `past` is the commit whose history tells a repair from an edit, and a draft from what was once decided. */
export async function loadDecisions(
  range: Range,
  configs: Configs,
  past = range.tipCommit,
): Promise<{ change: DecisionChange; excuses: Excuses; notes: Message[] }> {
  const places = await logPlaces(range, configs);
  const sources = [...places.onBase, ...places.afterMerge];
  let versions = await decisionVersions(range, configs, places);
  let change = await withFormatter(() => describeChange(versions));
  if (past && touchesUndecided(change)) {
    versions = { ...versions, everDecided: await findEverDecided(range.repo, past, sources) };
    change = await withFormatter(() => describeChange(versions));
  }
  const excuses: Excuses = async (findings) => {
    const suspects = suspectedRepairs(change, findings);
    if (suspects.size === 0) return {};
    const whereabouts = await whereaboutsIn(range, await withFormatter(() => movesIn(change)));
    const origins = past ? await findOrigins(range.repo, past, sources, suspects) : undefined;
    return { decisions: await withFormatter(() => describeChange({ ...versions, origins, whereabouts })) };
  };
  const notes = [
    ...(change.after.entries.length === 0 ? [noEntriesNote(configs.onBase, change.after)] : []),
    ...(await unreadNotes(range.after, places.afterMerge, change.after, change.before)),
  ];
  return { change, excuses, notes };
}

async function whereaboutsIn({ repo, before, after, tipCommit, commits, uncommitted }: Range, moves: Move[]) {
  if (moves.length === 0) return undefined;
  const earlier = (await uncommitted()).length > 0 ? before : undefined;
  return findWhereabouts(repo, { tree: after, commits: [commits.at(-1)?.sha ?? tipCommit ?? 'HEAD'], earlier }, moves);
}

/** Only history can tell a draft from a record that was decided and then set back. */
function touchesUndecided({ gone, earlier }: DecisionChange): boolean {
  for (const [entry, old] of earlier) if (isUndecided(old) && entry.text !== old.text) return true;
  return gone.some(isUndecided);
}

type Places = Record<'onBase' | 'afterMerge', LogSource[]>;

/** `.adr-dir` is config too: the records in a folder that it no longer names count as deleted. */
async function logPlaces(range: Range, configs: Configs): Promise<Places> {
  const { before, after, tip } = range;
  const [atStart, atHead, onTip, found] = await Promise.all([
    pointedSources(before),
    pointedSources(after),
    tip === before ? [] : pointedSources(tip),
    foundInRange(range, namesNoLogs(configs.onBase) ? configs.onBase : configs.afterMerge),
  ]);
  const wasPointedAt = (path: string) => atStart.some((source) => source.path === path);
  const since = onTip.filter(({ path }) => !wasPointedAt(path));
  const placesOf = (config: Config, pointed: Source[]) => [
    ...logSources(config),
    ...pointed,
    ...since,
    ...(namesNoLogs(config) ? found.filter(({ path }) => !wasPointedAt(path)) : []),
  ];
  return { onBase: placesOf(configs.onBase, atStart), afterMerge: placesOf(configs.afterMerge, atHead) };
}

/** What any version shows to be a log is one in all of them, so that no edit can make it look like something else. */
async function foundInRange({ before, after, tip, changed }: Range, config: Config): Promise<Source[]> {
  const trees = [...new Set([before, tip, after])];
  const found = (await Promise.all(trees.map((tree) => foundSources(tree, config, changed)))).flat();
  // Entries with fields share their ids with other logs, which stand beside theirs or have its name.
  const claimOf = logFinder([...logSources(config), ...found]);
  const touched = changed.filter((path) => {
    const claim = claimOf(path);
    return claim && commandsFor({ ...claim, path }, ['add']).length > 0;
  });
  if (touched.length > 0 && namesNoLogs(config)) {
    const placeOf = (path: string) => [`${posix.dirname(path)}/`, posix.basename(path)];
    const places = new Set(touched.flatMap(placeOf));
    const akin = (await before.candidates([])).filter((path) => placeOf(path).some((part) => places.has(part)));
    found.push(...(await foundSources(before, config, akin)));
  }
  return [...groupBy(found, ({ path }) => path).values()].flatMap(([first]) => first ?? []);
}

async function decisionVersions(range: Range, { onBase }: Configs, places: Places): Promise<DecisionVersions> {
  const sources = [...places.onBase, ...places.afterMerge];
  const [byBase, byHead] = [logFinder(places.onBase), logFinder(places.afterMerge)];
  // The base says how a log is read, and the head whether it still is one.
  const inEither: LogFinder = (path) => byBase(path) ?? byHead(path);
  const stillCovered: LogFinder = (path) => {
    const [now, claim] = [byHead(path), inEither(path)];
    return now && claim?.unnamed ? { ...claim, unnamed: now.unnamed } : now && claim;
  };
  const pathsIn = async (tree: Tree) => (await tree.candidates(logGlobs(sources))).filter((path) => inEither(path));
  const [files, rulesBefore, rulesAfter] = await Promise.all([
    readVersions(range, pathsIn),
    readFiles(range.before, onBase.decisions.rulebook),
    readFiles(range.after, onBase.decisions.rulebook),
  ]);
  const read = decisionsReader();
  const before = read(files.before, inEither);
  return {
    before,
    tip: files.tip === files.before ? before : read(files.tip, inEither),
    after: read(files.after, stillCovered),
    afterMerge: files.afterMerge && {
      decisions: read(files.afterMerge.files, stillCovered),
      clean: files.afterMerge.clean,
    },
    rulebook: { before: rulebookKeys(rulesBefore), after: rulebookKeys(rulesAfter) },
  };
}

/** The entries at fault, by `historyKey`. */
function suspectedRepairs({ after }: DecisionChange, findings: Finding[]): Set<string> {
  const lines = new Set(
    findings.filter((finding) => hasTag(finding, 'repairable')).map(({ path, line }) => `${line ?? 0} ${path ?? ''}`),
  );
  const suspects = new Set<string>();
  for (const entry of lines.size > 0 ? after.entries : []) {
    for (let line = entry.line; line <= entry.endLine; line += 1)
      if (lines.has(`${line} ${entry.path}`)) suspects.add(historyKey(entry));
  }
  return suspects;
}

export async function editedInstructions({ before, changed }: Range, globs: string[]): Promise<string[]> {
  const touched = changed.filter(pathMatcher(globs));
  const existed = new Set(touched.length > 0 ? await listFiles(before, globs) : []);
  return touched.filter((path) => existed.has(path));
}
