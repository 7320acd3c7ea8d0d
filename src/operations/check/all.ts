import { describeChangelog } from '../../core/changelog/change.ts';
import { doubledReleases, formFaults } from '../../core/changelog/rules.ts';
import { CONFIG_PATH, DEFAULT_CONFIG, type Config } from '../../core/config/config.ts';
import { describeChange } from '../../core/decisions/change.ts';
import { decisionFaults } from '../../core/decisions/check.ts';
import { logFinder } from '../../core/decisions/locations.ts';
import { decisionsReader, rulebookKeys, type Decisions } from '../../core/decisions/reader.ts';
import { advisory, toFindings } from '../../core/findings.ts';
import type { CheckReport } from '../../core/report.ts';
import { readFromDisk } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { readFiles, workTree } from '../../repo/tree.ts';
import { sourcesIn } from '../adr-folders.ts';
import { configFrom } from '../config.ts';
import { logPaths, noLogNote } from '../workspace.ts';
import { changelogPaths, parseChangelogs, unlessToolWritten } from './changelogs.ts';
import { invalidConfigFaults } from './configs.ts';
import { countChecked } from './counts.ts';
import { allJournalFaults } from './journal.ts';
import { withAllSecretsChecked } from './secrets.ts';
import { unreadableFaults } from './unreadable.ts';

const NOTHING: Decisions = { logs: [], entries: [], unreadable: [] };

/** Every log and changelog as it stands, as if all were new. Old entries cannot be edited, so their faults only warn. */
export async function checkAll(repo: Repo, request: { today: string; config?: Config }): Promise<CheckReport> {
  const tree = workTree(repo);
  const parsed = request.config ? { config: request.config } : await configFrom(readFromDisk(repo, CONFIG_PATH));
  const config = parsed.config ?? DEFAULT_CONFIG;
  const sources = await sourcesIn(tree, config);
  const decisions = decisionsReader()(await tree.read(await logPaths(tree, sources)), logFinder(sources));
  const rulebook = { before: new Set<string>(), after: rulebookKeys(await readFiles(tree, config.decisions.rulebook)) };
  const { changelogs, unreadable } = parseChangelogs(
    await tree.read(await changelogPaths(tree, config.changelog.files)),
  );

  const changes = changelogs.map((after) => describeChangelog({ after }));
  const inForm = changes.flatMap((change) => formFaults(change, config.changelog.groups));
  const faults = [
    ...decisionFaults(
      describeChange({ before: NOTHING, tip: NOTHING, after: decisions, rulebook }),
      request.today,
      config.decisions['max-active'],
    ),
    ...changes.flatMap(doubledReleases),
    ...(await unlessToolWritten(tree, inForm)),
    ...(await allJournalFaults(tree)),
    ...unreadableFaults([...decisions.unreadable, ...unreadable], []),
  ];
  const warnings = (await withAllSecretsChecked(tree, config, faults)).map(advisory);
  return {
    findings: toFindings([...invalidConfigFaults(parsed.problems), ...warnings], config.rules),
    checked: countChecked(decisions, changelogs, 0),
    notes: decisions.entries.length === 0 ? [noLogNote(config, decisions)] : [],
  };
}
