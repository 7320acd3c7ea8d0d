import { isText, type RepoFile } from '../files.ts';
import type { Fault } from '../findings.ts';
import { describeChange, type DecisionChange, type Origin } from './change.ts';
import { historyFaults } from './check.ts';
import { firstDifference, onlyRewrapped } from './compare.ts';
import { isUndecided, logOf, historyKey } from './entry.ts';
import type { LogFinder } from './locations.ts';
import { noteOrigins } from './origins.ts';
import { decisionsReader, type Decisions } from './reader.ts';
import { editedFault } from './rules/append-only.ts';

const NO_RULEBOOK = { before: new Set<string>(), after: new Set<string>() };

/** A branch's decisions, taken through its commits one by one. */
export interface Replay {
  /** Moves on by one commit, and gives that commit's faults. */
  advance: (written: RepoFile[], removed: string[]) => Fault[];
  decisions: () => Decisions;
  /** The texts of all the entries that faults may have quoted. */
  quotable: () => string[];
}

export function replay(kindOf: LogFinder): Replay {
  const read = decisionsReader({ forHistory: true });
  const files = new Map<string, RepoFile>();
  const unreadable = new Map<string, Decisions['unreadable'][number]>();
  const origins = new Map<string, Origin>();
  const kinds = new Map<string, ReturnType<LogFinder>>();
  const knownKindOf: LogFinder = (path) => kinds.get(path) ?? kinds.set(path, kindOf(path)).get(path) ?? null;
  const quotable = new Set<string>();
  let decisions = read([], kindOf);

  return {
    decisions: () => ({ ...decisions, unreadable: [...unreadable.values()] }),
    quotable: () => [...quotable],
    advance(written, removed) {
      const before = decisions;
      for (const path of removed) files.delete(path);
      for (const path of [...removed, ...written.map((file) => file.path)]) unreadable.delete(path);
      // A version that cannot be read is stepped over, so that the next one is compared with the last that could.
      for (const file of read(written, knownKindOf).unreadable) unreadable.set(file.path, file);
      for (const file of written) if (isText(file) && !unreadable.has(file.path)) files.set(file.path, file);
      const after = (decisions = read(
        [...files.keys()].sort().flatMap((path) => files.get(path) ?? []),
        knownKindOf,
      ));

      const change = describeChange({ before, tip: before, after, rulebook: NO_RULEBOOK, origins });
      const faults = [...historyFaults(change), ...editsWhileJoining(change)];
      noteLandings(origins, change);
      if (faults.length > 0) for (const { text } of [...before.entries, ...after.entries]) quotable.add(text);
      return faults
        .filter(({ rule }) => rule !== 'decision-format')
        .map((fault) => ({ ...fault, hint: pastHint(fault) }));
    },
  };
}

/** Only entries that are new, newly decided or newly named can be landing for the first time. */
function noteLandings(origins: Map<string, Origin>, { after, added, earlier }: DecisionChange): void {
  const landing = new Set(added);
  for (const [entry, old] of earlier) {
    if (entry === old) continue;
    if (entry.record ? isUndecided(old) || historyKey(entry) !== historyKey(old) : entry.key !== old.key)
      landing.add(entry);
  }
  const paths = new Set([...landing].map(logOf));
  noteOrigins(
    origins,
    after.logs.filter(({ path }) => paths.has(path)),
    (entry) => landing.has(entry),
  );
}

/** The gate refuses joined fields whatever their words. The past cannot be refused, so here the words decide. */
const editsWhileJoining = ({ earlier }: DecisionChange): Fault[] =>
  [...earlier.keys()]
    .filter(({ joined }) => joined)
    .flatMap((entry) => {
      const old = earlier.get(entry);
      const difference = old && !old.joined && !onlyRewrapped(old, entry) && firstDifference(old, entry);
      return difference ? editedFault(entry, difference) : [];
    });

/** The gate's hints speak to a change that can still be amended. */
function pastHint({ rule, id }: Fault): string {
  if (rule === 'decision-order')
    return 'Nothing needs mending. If the log grows at its other end, set its `order` in the config.';
  if (rule === 'decision-duplicate-id') return 'If the two still share it, either may take a fresh one.';
  return `The gate lets an entry return to its first words${id ? `: \`tinjau restore ${id}\`` : ''}.`;
}
