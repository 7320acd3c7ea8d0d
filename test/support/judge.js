import { judgedMessages } from '../../src/core/commits/commit.ts';
import { whyNoCommand } from '../../src/core/commits/mood.ts';
import { DEFAULT_CONFIG } from '../../src/core/config/config.ts';
import { describeChange } from '../../src/core/decisions/change.ts';
import { logFinder, logSources } from '../../src/core/formats/claims.ts';
import { noteDecided, noteOrigins } from '../../src/core/decisions/origins.ts';
import { decisionsReader } from '../../src/core/decisions/reader.ts';
import { runRules } from '../../src/core/check/run.ts';
import { english } from '../../src/core/messages/say.ts';
import { RULES } from '../../src/core/rules/index.ts';
import { LOG } from './samples.js';

const kindOf = logFinder(logSources(DEFAULT_CONFIG));

/** The options of `judge` for a config with this one source. */
export function sourceOptions(source) {
  const logs = [{ order: 'oldest-first', ...source }];
  const config = { ...DEFAULT_CONFIG, decisions: { ...DEFAULT_CONFIG.decisions, logs } };
  return { config, finder: logFinder(logSources(config)) };
}

/** Files by path, or the text of the ads log alone. */
export function decisionsOf(files, finder = kindOf) {
  const byPath = typeof files === 'string' ? { [LOG]: files } : files;
  const toFile = ([path, text]) => (typeof text === 'string' ? { path, text } : { path, ...text });
  return decisionsReader()(Object.entries(byPath).map(toFile), finder);
}

/**
 * The decision rules on versions of files, with no git, for tests that run many cases. `tip` is the base as it has
 * moved on, `afterMerge` the merge, and `history` the base's earlier versions, oldest first.
 */
export function judge(before, after, { tip, afterMerge, clean = true, history, finder, config } = {}) {
  const read = (files) => decisionsOf(files, finder);
  const start = read(before);
  const origins = history && new Map();
  const everDecided = new Map();
  for (const { logs, entries } of (history ?? []).map(read)) {
    noteOrigins(origins, logs, () => true);
    noteDecided(everDecided, entries, []);
  }
  if (tip !== undefined) noteDecided(everDecided, read(tip).entries, []);
  const change = describeChange({
    before: start,
    after: read(after),
    tip: tip === undefined ? start : read(tip),
    afterMerge: afterMerge === undefined ? undefined : { decisions: read(afterMerge), clean },
    rulebook: { before: new Set(), after: new Set() },
    origins,
    everDecided,
  });
  return findingsFor({ decisions: change }, { config });
}

/** The same, as `rule id` of each error. */
export const errorsOf = (...versions) =>
  judge(...versions).flatMap(({ level, rule, id }) => (level === 'error' ? [rule, id ?? []].flat().join(' ') : []));

/** The findings, in English, of all rules that need only these inputs. */
export function findingsFor(inputs, { config = DEFAULT_CONFIG, mode = 'change' } = {}) {
  const only = RULES.filter(({ needs }) => needs.every((need) => need in inputs)).map(({ id }) => id);
  return runRules(inputs, { mode, config, only, today: '2026-12-25' }).map((finding) => ({
    ...finding,
    message: english(finding.message),
    hint: finding.hint && english(finding.hint),
  }));
}

export const commitFindings = (commit, { exempt = [], tasks = new Set(), config } = {}) =>
  findingsFor({ messages: judgedMessages([commit], exempt), tasks, judgeMood: whyNoCommand }, { config });

export const changelogFindings = (change) =>
  findingsFor({ changelogs: { changes: [change], afterMerge: [] }, toolWritten: new Set() });
