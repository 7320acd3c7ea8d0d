import { changelogFinder } from '../../core/changelog/scope.ts';
import type { Commit } from '../../core/commits/commit.ts';
import { logSources, type Config } from '../../core/config/config.ts';
import { logFinder } from '../../core/decisions/locations.ts';
import { isText, type TextFile } from '../../core/files.ts';
import type { Fault } from '../../core/findings.ts';
import { pathMatcher } from '../../core/globs.ts';
import { MEMORY_FOLDER } from '../../core/memory/memory.ts';
import { concealFaults } from '../../core/secrets/conceal.ts';
import { fileSecretFaults, messageSecretFaults } from '../../core/secrets/rules.ts';
import { WORKLOG_FOLDER } from '../../core/worklog/tasks.ts';
import type { Tree } from '../../repo/tree.ts';
import { pointedSources } from '../adr-folders.ts';
import { logGlobs } from '../workspace.ts';
import type { Configs } from './configs.ts';
import type { Range } from './range.ts';

/** Reads those of a tree's logs, changelogs, worklogs and memories that are wanted. */
function watchedFiles(configs: Config[]) {
  const sources = configs.map(logSources);
  const changelogs = configs.map(({ changelog }) => changelog.files);
  const tests = [
    ...sources.map(logFinder),
    ...changelogs.map(changelogFinder),
    // A file put there by hand leaks as much, though its name or folder makes it no worklog or memory.
    pathMatcher([`${WORKLOG_FOLDER}/**`, `${MEMORY_FOLDER}/**`]),
  ];
  const globs = [...logGlobs(sources.flat()), ...changelogs.flat()];
  return async (tree: Tree, wanted: (path: string) => boolean): Promise<TextFile[]> => {
    const all = [...tests, logFinder(await pointedSources(tree))];
    const paths = (await tree.candidates(globs)).filter((path) => wanted(path) && all.some((test) => test(path)));
    return (await tree.read(paths)).filter(isText);
  };
}

/** Adds the change's secrets to its other faults, and takes every secret out of what those quote. */
export async function withSecretsChecked(
  range: Range,
  { onBase, afterMerge }: Configs,
  commits: Commit[],
  faults: Fault[],
): Promise<Fault[]> {
  const read = watchedFiles([...new Set([onBase, afterMerge])]);
  const changed = new Set(range.changed);
  const isChanged = (path: string) => changed.has(path);
  const [before, after] = await Promise.all([read(range.before, isChanged), read(range.after, isChanged)]);
  let found = fileSecretFaults(before, after);
  if (found.length > 0 && range.tip !== range.before) {
    // What the base has gained since, as by a squash merge of the branch below, is not new either.
    const beyondTip = new Set(fileSecretFaults(await read(range.tip, isChanged), after).map(placeOf));
    found = found.filter((fault) => beyondTip.has(placeOf(fault)));
  }

  const quoting = faults.filter(({ message, source, edit }) => message.includes('"') || source || edit);
  const quoted = new Set(quoting.flatMap(({ path }) => path ?? []));
  // An entry that was edited or is repeated may stand in another file than the fault does.
  const isQuoted = (path: string) => quoted.has(path) || (quoted.size > 0 && !path.startsWith('.tinjau/'));
  const versions = await Promise.all(
    [...new Set([range.before, range.tip, range.after])].map((tree) => read(tree, isQuoted)),
  );
  const inMessages = messageSecretFaults(commits);
  const sources = [
    ...withoutRepeats(versions.flat().map(({ text }) => text)),
    ...(inMessages.length > 0 ? commits.map(({ message }) => message) : []),
  ];
  return [...concealFaults(faults, sources), ...found, ...inMessages];
}

const placeOf = ({ path, line }: Fault) => `${line ?? 0} ${path ?? ''}`;

/** A version that the next only adds to need not be scanned. */
function withoutRepeats(texts: string[]): string[] {
  const distinct = [...new Set(texts)].sort();
  return distinct.filter((text, n) => !distinct[n + 1]?.startsWith(text));
}

/** The same for a tree as it stands, in which all counts as new. */
export async function withAllSecretsChecked(tree: Tree, config: Config, faults: Fault[]): Promise<Fault[]> {
  const files = await watchedFiles([config])(tree, () => true);
  const found = fileSecretFaults([], files);
  const leaking = new Set(found.map(({ path }) => path));
  const sources = files.filter(({ path }) => leaking.has(path)).map(({ text }) => text);
  return [...(found.length > 0 ? concealFaults(faults, sources) : faults), ...found];
}
