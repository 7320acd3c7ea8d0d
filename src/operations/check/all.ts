import { describeChangelog } from '../../core/changelog/change.ts';
import { CONFIG_PATH, DEFAULT_CONFIG, type Config } from '../../core/config/config.ts';
import { describeChange } from '../../core/decisions/change.ts';
import { logFinder } from '../../core/formats/claims.ts';
import { decisionsReader, rulebookKeys, type Decisions } from '../../core/decisions/reader.ts';
import { countChecked, type CheckReport } from '../../core/check/report.ts';
import { secretsGainedBy } from '../../core/secrets/gained.ts';
import { once } from '../../core/text/remember.ts';
import { readFromDisk } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { readFiles, workTree } from '../../repo/tree.ts';
import { configFrom } from '../config.ts';
import { sourcesIn, unreadNotes } from '../find-records.ts';
import { lostLogNote, lostLogs } from '../lost-logs.ts';
import { openMask } from '../secrets.ts';
import { loadAllNotes } from '../notes/changes.ts';
import { logPaths, noEntriesNote } from '../workspace.ts';
import { changelogPaths, parseChangelogs, toolExcuses } from './changelogs.ts';
import { loadWholeJournal, parseMemories } from './journal.ts';
import { loadAndRun, type Loaders } from './run.ts';
import { scannedFiles } from './secrets.ts';

const NOTHING: Decisions = { logs: [], entries: [], unreadable: [] };

/** Every log and changelog as it stands, as if all were new. */
export async function checkAll(repo: Repo, request: { today: string; config?: Config }): Promise<CheckReport> {
  const tree = workTree(repo);
  const parsed = request.config ? { config: request.config } : await configFrom(readFromDisk(repo, CONFIG_PATH));
  const config = parsed.config ?? DEFAULT_CONFIG;
  const sources = await sourcesIn(tree, config, await tree.candidates([]));
  const files = await tree.read(await logPaths(tree, sources));
  const decisions = decisionsReader()(files, logFinder(sources));
  const { changelogs, unreadable } = parseChangelogs(
    await tree.read(await changelogPaths(tree, config.changelog.files)),
  );
  const journal = once(() => loadWholeJournal(tree));
  const notesFiles = once(() => loadAllNotes(tree));
  const scanned = once(() => scannedFiles([config])(tree, () => true));

  const loaders: Loaders = {
    async decisions() {
      const cited = rulebookKeys(await readFiles(tree, config.decisions.rulebook));
      const rulebook = { before: new Set<string>(), after: cited };
      return describeChange({ before: NOTHING, tip: NOTHING, after: decisions, rulebook });
    },
    changelogs: () => ({ changes: changelogs.map((after) => describeChangelog({ after })), afterMerge: [] }),
    notes: async () => (await notesFiles()).notes,
    toolWritten: () => new Set(),
    worklogs: async () => (await journal()).worklogs,
    memories: async () => parseMemories((await journal()).memories),
    secrets: async () => secretsGainedBy([], await scanned()),
    config: () => ({ problems: parsed.problems ?? [], changed: false }),
    unreadable: async () =>
      [...decisions.unreadable, ...unreadable, ...(await journal()).unreadable, ...(await notesFiles()).unreadable].map(
        (file) => ({
          file,
          changed: false,
        }),
      ),
  };
  const findings = await loadAndRun(loaders, { mode: 'all', config, today: request.today }, (first) =>
    toolExcuses(tree, first),
  );
  const quoted = findings.length > 0 ? (await scanned()).map(({ text }) => text) : [];
  return {
    findings: (await openMask(repo))(findings, quoted),
    checked: countChecked(decisions, changelogs, 0),
    notes: [
      ...(decisions.entries.length === 0 ? [noEntriesNote(config, decisions)] : []),
      ...(await lostLogs({ repo, tree, sources, files })).map(lostLogNote),
      ...(await unreadNotes(tree, sources, decisions, NOTHING)),
    ],
  };
}
