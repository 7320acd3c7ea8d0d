import { changelogFinder } from '../../core/changelog/scope.ts';
import type { Commit } from '../../core/commits/commit.ts';
import type { Config } from '../../core/config/config.ts';
import { logFinder, logSources } from '../../core/formats/claims.ts';
import { isText, type TextFile } from '../../core/files/files.ts';
import type { Finding } from '../../core/check/findings.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import { MEMORY_FOLDER } from '../../core/memory/memory.ts';
import { NOTES_FOLDER } from '../../core/notes/notes.ts';
import { secretsGainedBy, secretsInMessages, type GainedSecret } from '../../core/secrets/gained.ts';
import { WORKLOG_FOLDER } from '../../core/worklog/tasks.ts';
import type { Tree } from '../../repo/tree.ts';
import { openMask, storedSecrets } from '../secrets.ts';
import { logGlobs } from '../workspace.ts';
import { sourcesIn } from '../find-records.ts';
import type { Configs } from './configs.ts';
import type { Range } from './range.ts';

/** Reads those of a tree's logs, changelogs, notes, worklogs and memories that are wanted. */
export function scannedFiles(configs: Config[], changed?: string[]) {
  const sources = configs.map(logSources);
  const changelogs = configs.map(({ changelog }) => changelog.files);
  const tests = [
    ...changelogs.map(changelogFinder),
    // A file put there by hand leaks as much, though its name or folder makes it no worklog or memory.
    pathMatcher([NOTES_FOLDER, WORKLOG_FOLDER, MEMORY_FOLDER].map((folder) => `${folder}/**`)),
  ];
  const globs = [...logGlobs(sources.flat()), ...changelogs.flat()];
  return async (tree: Tree, wanted: (path: string) => boolean): Promise<TextFile[]> => {
    const places = await Promise.all(configs.map((config) => sourcesIn(tree, config, changed)));
    const all = [...tests, ...places.map(logFinder)];
    const paths = (await tree.candidates(globs)).filter((path) => wanted(path) && all.some((test) => test(path)));
    return (await tree.read(paths)).filter(isText);
  };
}

const filesOf = ({ changed }: Range, { onBase, afterMerge }: Configs) =>
  scannedFiles([...new Set([onBase, afterMerge])], changed);
const lineKey = ({ path, line }: GainedSecret) => `${line ?? 0} ${path ?? ''}`;

export async function gainedSecrets(range: Range, configs: Configs, commits: Commit[]): Promise<GainedSecret[]> {
  const [read, changed] = [filesOf(range, configs), new Set(range.changed)];
  const isChanged = (path: string) => changed.has(path);
  const [before, after] = await Promise.all([read(range.before, isChanged), read(range.after, isChanged)]);
  const stored = await storedSecrets(range.repo);
  let found = secretsGainedBy(before, after, stored);
  if (found.length > 0 && range.tip !== range.before) {
    // What the base has gained since, as by a squash merge of the branch below, is not new either.
    const beyondTip = new Set(secretsGainedBy(await read(range.tip, isChanged), after, stored).map(lineKey));
    found = found.filter((secret) => beyondTip.has(lineKey(secret)));
  }
  return [...found, ...secretsInMessages(commits, stored)];
}

/** Takes every secret out of what the findings quote, which may have been cut short or may no longer be there. */
export async function maskFindings(
  range: Range,
  configs: Configs,
  commits: Commit[],
  findings: Finding[],
): Promise<Finding[]> {
  if (findings.length === 0) return findings;
  const paths = new Set(findings.flatMap(({ path }) => path ?? []));
  // An entry that was edited or is repeated may stand in another file than the finding does.
  const isQuoted = (path: string) => paths.has(path) || (paths.size > 0 && !path.startsWith('.tinjau/'));
  const read = filesOf(range, configs);
  const versions = await Promise.all(
    [...new Set([range.before, range.tip, range.after])].map((tree) => read(tree, isQuoted)),
  );
  const texts = withoutRepeats(versions.flat().map(({ text }) => text));
  return (await openMask(range.repo))(findings, [...texts, ...commits.map(({ message }) => message)]);
}

/** A version that the next only adds to need not be scanned. */
function withoutRepeats(texts: string[]): string[] {
  const distinct = [...new Set(texts)].sort();
  return distinct.filter((text, n) => !distinct[n + 1]?.startsWith(text));
}
