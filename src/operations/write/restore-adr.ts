import type { LogSource } from '../../core/config/config.ts';
import { withStatusText } from '../../core/formats/adr/write-status.ts';
import { sameEntryWords } from '../../core/decisions/compare.ts';
import { isUndecided, historyKey, type Entry } from '../../core/decisions/entry.ts';
import { logFinder } from '../../core/decisions/locations.ts';
import { matchEntries } from '../../core/decisions/match.ts';
import { decisionsReader } from '../../core/decisions/reader.ts';
import { UserError } from '../../core/errors.ts';
import { lineEndOf } from '../../core/text.ts';
import type { Repo } from '../../repo/git.ts';
import { revisions } from '../../repo/history.ts';
import { deepen, DEFAULT_BRANCH_REFS, resolveCommits } from '../../repo/refs.ts';
import { commitTree } from '../../repo/tree.ts';
import { pointedSources } from '../adr-folders.ts';
import { logGlobs, logPaths } from '../workspace.ts';
import { refuseSecrets } from '../secrets.ts';
import { currentText, type Draft, type Plan } from './draft.ts';

export const isRecordKey = (key: string): boolean => /(?:^|-)adr-\d+(?:-\d+)?$/.test(key);

const statusOf = ({ parts }: Entry) => parts.find(({ name }) => name === 'status')?.text;

/** Puts back the words that a record had when it was decided, with its latest status. Null where no record had the id. */
export async function restoreRecord(draft: Draft, key: string): Promise<Plan | null> {
  const { repo, decisions } = draft;
  const [head, ...defaults] = await resolveCommits(repo, ['HEAD', ...DEFAULT_BRANCH_REFS]);
  if (head) await deepen(repo, []);
  // The gate asks for the words on the base. A record that has not landed there began on this branch.
  for (const tip of new Set([defaults.find(Boolean), head].flatMap((commit) => commit ?? []))) {
    const tree = commitTree(repo, tip);
    const sources = [...draft.sources, ...(await pointedSources(tree))];
    const onTip = decisionsReader()(await tree.read(await logPaths(tree, sources)), logFinder(sources)).entries;
    const past = await recordVersions(repo, tip, sources);
    // An id may pass to another record when one is lost, so it is read as the gate's finding meant it.
    const last = onTip.find((entry) => entry.key === key) ?? past.findLast((entry) => entry.key === key);
    const versions = last?.record ? past.filter((entry) => historyKey(entry) === historyKey(last)) : [];
    const origin = versions.find((entry) => !isUndecided(entry));
    if (!last || !origin) continue;

    const earlier = [...matchEntries([...new Set([...onTip, last])], decisions.entries).earlier];
    const [current] = earlier.find(([, old]) => old === last) ?? [];
    return putBack(draft, last.id ?? '', origin, current ? [...versions, current] : versions, current);
  }
  return null;
}

async function putBack(draft: Draft, id: string, origin: Entry, versions: Entry[], current?: Entry): Promise<Plan> {
  if (current && sameEntryWords(origin, current)) return { summary: `${id} is as it first landed.` };
  const latest = versions.at(-1) ?? origin;
  const { path } = latest;
  const onDisk = currentText(draft.repo, path);
  if (!logFinder(draft.sources)(path) || (!current && onDisk !== null)) {
    const fix = 'Name its folder again, in .adr-dir or in `decisions.logs`.';
    throw new UserError(`${id} last stood in ${path}, which is no longer read as that record.`, fix, 'id');
  }
  // The last sound version has the links that it had gained by then.
  const sound = versions.findLast((version) => sameEntryWords(origin, version)) ?? origin;
  const status = statusOf(latest);
  const text = status && status !== statusOf(sound) ? withStatusText(`${sound.text}\n`, status) : `${sound.text}\n`;
  await refuseSecrets({ [id]: text });
  draft.texts.set(path, text.replaceAll('\n', lineEndOf(onDisk ?? text)));
  return { summary: `Restored ${id} in ${path}, as it first landed.`, repairs: true };
}

async function recordVersions(repo: Repo, tip: string, sources: LogSource[]): Promise<Entry[]> {
  const [read, kindOf] = [decisionsReader(), logFinder(sources)];
  const versions: Entry[] = [];
  const isRecord = (path: string) => kindOf(path)?.style === 'adr';
  for await (const { written } of revisions(repo, ['--first-parent', tip], logGlobs(sources), isRecord))
    versions.push(...read(written, kindOf).entries);
  return versions;
}
