import { DEFAULT_CONFIG, logSources } from '../../src/core/config/config.ts';
import { describeChange } from '../../src/core/decisions/change.ts';
import { decisionFaults } from '../../src/core/decisions/check.ts';
import { logFinder } from '../../src/core/decisions/locations.ts';
import { noteOrigins } from '../../src/core/decisions/origins.ts';
import { decisionsReader } from '../../src/core/decisions/reader.ts';
import { toFindings } from '../../src/core/findings.ts';
import { LOG } from './samples.js';

const kindOf = logFinder(logSources(DEFAULT_CONFIG));

/** Files by path, or the text of the ads log alone. */
export function decisionsOf(files, finder = kindOf) {
  const byPath = typeof files === 'string' ? { [LOG]: files } : files;
  const toFile = ([path, text]) => (typeof text === 'string' ? { path, text } : { path, ...text });
  return decisionsReader()(Object.entries(byPath).map(toFile), finder);
}

/**
 * The decision rules on versions of files, with no git, for tests that run many cases. `tip` is the base as it has
 * moved on, `landing` the merge, and `history` the base's earlier versions, oldest first.
 */
export function judge(before, after, { tip, afterMerge, clean = true, history, finder } = {}) {
  const read = (files) => decisionsOf(files, finder);
  const start = read(before);
  const origins = history && new Map();
  for (const version of history ?? []) noteOrigins(origins, read(version).logs, () => true);
  const change = describeChange({
    before: start,
    after: read(after),
    tip: tip === undefined ? start : read(tip),
    afterMerge: afterMerge === undefined ? undefined : { decisions: read(afterMerge), clean },
    rulebook: { before: new Set(), after: new Set() },
    origins,
  });
  return toFindings(decisionFaults(change, '2026-12-25', 50), {});
}

/** The same, as `rule id` of each error. */
export const errorsOf = (...versions) =>
  judge(...versions).flatMap(({ level, rule, id }) => (level === 'error' ? [rule, id ?? []].flat().join(' ') : []));
