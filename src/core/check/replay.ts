import type { Config } from '../config/config.ts';
import { runRules } from './run.ts';
import { isText, type RepoFile } from '../files/files.ts';
import type { Finding } from './findings.ts';
import { formatOf } from '../formats/index.ts';
import { withFormatter } from '../markdown/fenced-code.ts';
import { describeChange, type DecisionChange, type Origin } from '../decisions/change.ts';
import { logOf, type Entry } from '../logs/entry.ts';
import type { LogFinder } from '../decisions/locations.ts';
import { noteDecided, noteOrigins } from '../decisions/origins.ts';
import { decisionsReader, type Decisions } from '../decisions/reader.ts';

const NO_RULEBOOK = { before: new Set<string>(), after: new Set<string>() };

/** A branch's decisions, taken through its commits one by one. */
export interface Replay {
  /** Moves on by one commit, and gives that commit's findings. */
  advance: (written: RepoFile[], removed: string[], today: string) => Promise<Finding[]>;
  decisions: () => Decisions;
  /** The texts of all the entries that findings may have quoted. */
  quotable: () => string[];
}

export function replay(kindOf: LogFinder, config: Config): Replay {
  const read = decisionsReader({ forHistory: true });
  const files = new Map<string, RepoFile>();
  const unreadable = new Map<string, Decisions['unreadable'][number]>();
  const origins = new Map<string, Origin>();
  const everDecided = new Map<string, Entry>();
  const kinds = new Map<string, ReturnType<LogFinder>>();
  const knownKindOf: LogFinder = (path) => kinds.get(path) ?? kinds.set(path, kindOf(path)).get(path) ?? null;
  const quotable = new Set<string>();
  let decisions = read([], kindOf);

  return {
    decisions: () => ({ ...decisions, unreadable: [...unreadable.values()] }),
    quotable: () => [...quotable],
    async advance(written, removed, today) {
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

      const { change, findings } = await withFormatter(() => {
        const described = describeChange({ before, tip: before, after, rulebook: NO_RULEBOOK, origins, everDecided });
        return { change: described, findings: runRules({ decisions: described }, { mode: 'history', config, today }) };
      });
      await withFormatter(() => {
        noteNewOrigins(origins, change);
      });
      const paths = new Set(written.map(({ path }) => path));
      const records = after.logs.filter((log) => formatOf(log).filePerEntry).flatMap(({ entries }) => entries);
      noteDecided(
        everDecided,
        records.filter(({ path }) => paths.has(path)),
        removed,
      );
      if (findings.length > 0) for (const { text } of [...before.entries, ...after.entries]) quotable.add(text);
      return findings;
    },
  };
}

/** Only an entry that is new or newly named, or a record that changed, can have a new origin. */
function noteNewOrigins(origins: Map<string, Origin>, { after, added, earlier }: DecisionChange): void {
  const firstSeen = new Set(added);
  for (const [entry, old] of earlier) {
    if (entry === old) continue;
    if (formatOf(entry).filePerEntry || entry.key !== old.key) firstSeen.add(entry);
  }
  const paths = new Set([...firstSeen].map(logOf));
  noteOrigins(
    origins,
    after.logs.filter(({ path }) => paths.has(path)),
    (entry) => firstSeen.has(entry),
  );
}
