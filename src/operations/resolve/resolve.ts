import { CONFIG_PATH, logSources, type Config } from '../../core/config/config.ts';
import type { Entry } from '../../core/decisions/entry.ts';
import { logFinder, type LogFinder } from '../../core/decisions/locations.ts';
import { decisionsReader } from '../../core/decisions/reader.ts';
import { UserError } from '../../core/errors.ts';
import { pathMatcher } from '../../core/globs.ts';
import { RECEIPT_GLOB } from '../../core/review/receipts.ts';
import { mapSides } from '../../core/sides.ts';
import { lineEndOf, quoted } from '../../core/text.ts';
import { WORKLOG_GLOB } from '../../core/worklog/tasks.ts';
import { readFromDisk, requireText } from '../../repo/disk.ts';
import { git, type Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { commitTree, workTree } from '../../repo/tree.ts';
import { removeFile, writeText } from '../../repo/write.ts';
import { sourcesIn } from '../adr-folders.ts';
import { configFileIn, configFrom, requireConfig } from '../config.ts';
import { idsElsewhere } from '../write/taken-ids.ts';
import { currentText } from '../write/draft.ts';
import { logGlobs, requireReadable } from '../workspace.ts';
import { mergeFile, mergeRulebook, type Files, type MergedFile } from './files.ts';
import { mergeLogs } from './logs.ts';
import { findMerge, type MergeState } from './merge-state.ts';
import { renumber } from './renumber.ts';
import { mergeWorklogFile } from './worklogs.ts';

export interface Resolution {
  /** The files that changed. Those with nothing left to settle are staged. */
  paths: string[];
  renumbered: string[];
  /** What is left for a person, each with its file. */
  conflicts: string[];
  /** The repository has ADRs, which are left to git. */
  hasRecords: boolean;
  /** The git command that goes on from here. */
  next: string;
}

/** Merges the logs, rulebook, receipts and worklogs of a merge or rebase anew, entry by entry. */
export const resolve = (repo: Repo): Promise<Resolution> =>
  withLock(repo, async () => {
    const state = await findMerge(repo);
    const config = await mergeConfig(repo, state);
    const sources = logSources(config);
    const anyKind = logFinder(sources);
    // A record has a file to itself, which git merges well enough.
    const kindOf: LogFinder = (path) =>
      ['fields', 'free'].includes(anyKind(path)?.style ?? '') ? anyKind(path) : null;
    const isRulebook = pathMatcher(config.decisions.rulebook);
    const isReceipt = pathMatcher([RECEIPT_GLOB]);
    const isWorklog = pathMatcher([WORKLOG_GLOB]);
    const load = async (commit: string): Promise<Files> => {
      const tree = commitTree(repo, commit);
      const paths = await tree.candidates([...logGlobs(sources), ...config.decisions.rulebook]);
      const files = await tree.read(
        paths.filter((path) => kindOf(path) ?? (isRulebook(path) || isReceipt(path) || isWorklog(path))),
      );
      return new Map(files.map(requireText).map(({ path, text }) => [path, text]));
    };
    const read = decisionsReader();
    const entriesOf = (files: Files) => {
      const decisions = read(
        [...files].map(([path, text]) => ({ path, text })),
        kindOf,
      );
      requireReadable(decisions);
      return decisions.entries;
    };

    const { commits, defaultTip, committed } = state;
    const [ancestor, ours, theirs, onDefault, atHead, taken] = await Promise.all([
      load(commits.ancestor),
      load(commits.ours),
      load(commits.theirs),
      load(defaultTip ?? repo.emptyTree),
      committed ? load(committed) : null,
      idsElsewhere({ repo, sources }),
    ]);
    // A second run hands out the ids of the first again. Those of the two sides stay taken.
    const inResult = atHead ? entriesOf(atHead) : [];
    const given = new Set(inResult.map(({ id }) => id));
    const elsewhere = taken.filter((id) => !given.has(id));
    const { files, landed, said } = renumber({ ancestor, ours, theirs }, entriesOf, entriesOf(onDefault), elsewhere);
    const entries = mapSides(files, entriesOf);
    const paths = [...new Set([...ancestor.keys(), ...ours.keys(), ...theirs.keys()])];
    const mergeOther = (path: string) => {
      if (isRulebook(path)) return mergeRulebook(repo, path, files);
      if (isWorklog(path)) return mergeWorklogFile(repo, path, files, onDefault.get(path));
      const texts = mapSides(files, (side) => side.get(path));
      return mergeFile(repo, path, texts);
    };
    const merged = [
      ...(await mergeLogs(repo, files, entries, paths.filter(kindOf), landed)),
      ...(await Promise.all(paths.filter((path) => !kindOf(path)).map(mergeOther))),
    ];

    // What neither side touched is no part of the merge, and may have uncommitted work in it.
    const touched = merged.filter(({ path, text }) => [ancestor, ours, theirs].some((side) => side.get(path) !== text));
    const onDisk: Files = new Map(
      touched.flatMap(({ path }) => [currentText(repo, path) ?? []].flat().map((text) => [path, text])),
    );
    const changed = touched.filter(({ path, text }) => !sameLines(text, onDisk.get(path)));
    requireNothingUnsaved(
      changed,
      onDisk,
      atHead,
      unknownEntries(entriesOf(onDisk), [...entriesOf(ours), ...entriesOf(theirs), ...entries.ours, ...entries.theirs]),
    );
    if (state.rebased) requireNothingLeftOut(unknownEntries(entriesOf(textsOf(changed)), inResult));
    await apply(repo, changed, touched, onDisk);
    const conflicts = merged.flatMap((file) => file.conflicts.map((conflict) => `${file.path}: ${conflict}`));
    const tree = workTree(repo);
    const inWorkTree = logFinder(await sourcesIn(tree, config));
    const hasRecords = (await tree.candidates([])).some((path) => inWorkTree(path)?.style === 'adr');
    return { paths: changed.map(({ path }) => path), renumbered: said, conflicts, next: state.next, hasRecords };
  });

/** The work tree's config, unless it is in conflict itself. */
async function mergeConfig(repo: Repo, { commits }: MergeState): Promise<Config> {
  const { config } = await configFrom(readFromDisk(repo, CONFIG_PATH));
  return config ?? requireConfig(await configFileIn(commitTree(repo, commits.ours)));
}

const sameLines = (a: string | undefined, b: string | undefined) =>
  a?.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');

function unknownEntries(onDisk: Entry[], known: Entry[]): Entry[] {
  const headings = new Set(known.map(({ heading }) => heading));
  return onDisk.filter(({ heading }) => !headings.has(heading));
}

/** Files are made anew from the commits, which would lose what was written since the merge. */
function requireNothingUnsaved(changed: MergedFile[], onDisk: Files, atHead: Files | null, unknown: Entry[]): void {
  const fix = 'Set that work aside, run `tinjau resolve`, then do it again.';
  const [entry] = unknown.filter(({ path }) => changed.some((file) => file.path === path));
  if (entry)
    throw new UserError(`${entry.path} has an entry that neither side of the merge has: ${quoted(entry.title)}.`, fix);
  const edited = atHead && changed.find(({ path }) => !sameLines(onDisk.get(path), atHead.get(path)));
  if (edited) throw new UserError(`${edited.path} has changed since the merge was committed.`, fix);
}

const textsOf = (files: MergedFile[]): Files => new Map(files.map(({ path, text = '' }) => [path, text]));

function requireNothingLeftOut([entry]: Entry[]): void {
  if (!entry) return;
  throw new UserError(
    `The rebase left out ${quoted(entry.title)}, which a merge of its two ends would bring back.`,
    'Run `tinjau check`: it names a doubled id, and a free one to use.',
  );
}

async function apply(repo: Repo, changed: MergedFile[], touched: MergedFile[], onDisk: Files): Promise<void> {
  for (const { path, text } of changed) {
    if (text === undefined) removeFile(repo, path);
    else writeText(repo, { path, text: text.replace(/\r?\n/g, lineEndOf(onDisk.get(path) ?? text)) });
  }
  const settled = touched.filter(({ conflicts }) => conflicts.length === 0).map(({ path }) => `${path}\0`);
  if (settled.length > 0)
    await git(repo, ['update-index', '--add', '--remove', '-z', '--stdin'], { input: settled.join('') });
}
