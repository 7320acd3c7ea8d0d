import type { Config } from '../config/config.ts';
import { runRules } from './run.ts';
import { isText, type RepoFile } from '../files/files.ts';
import type { Move, Whereabouts } from '../files/moves.ts';
import { movesIn } from '../decisions/edits.ts';
import type { Finding } from './findings.ts';
import { withFormatter } from '../markdown/fenced-code.ts';
import { describeChange, type DecisionChange, type EverDecided, type Origin } from '../decisions/change.ts';
import { logOf, type Entry } from '../logs/entry.ts';
import type { LogFinder } from '../formats/claims.ts';
import { noteDecided, noteOrigins } from '../decisions/origins.ts';
import { decisionsReader, type Decisions } from '../decisions/reader.ts';

const NO_RULEBOOK = { before: new Set<string>(), after: new Set<string>() };

/** Where a commit has the files that some links and paths name. */
type Locate = (moves: Move[]) => Promise<Whereabouts>;

/** A branch's decisions, taken through its commits one by one. */
interface Replay {
  /** Moves on by one commit, and gives that commit's findings. */
  advance: (written: RepoFile[], removed: string[], today: string, locate: Locate) => Promise<Finding[]>;
  decisions: () => Decisions;
  /** The texts of all the entries that findings may have quoted. */
  quotable: () => string[];
}

export function replay(kindOf: LogFinder, config: Config): Replay {
  const read = decisionsReader({ forHistory: true });
  const files = new Map<string, RepoFile>();
  const unreadable = new Map<string, Decisions['unreadable'][number]>();
  const origins = new Map<string, Origin>();
  const everDecided: EverDecided = new Map();
  const kinds = new Map<string, ReturnType<LogFinder>>();
  const knownKindOf: LogFinder = (path) => kinds.get(path) ?? kinds.set(path, kindOf(path)).get(path) ?? null;
  const quotable = new Set<string>();
  let decisions = read([], kindOf);

  return {
    decisions: () => ({ ...decisions, unreadable: [...unreadable.values()] }),
    quotable: () => [...quotable],
    async advance(written, removed, today, locate) {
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

      const judge = (whereabouts?: Whereabouts) =>
        withFormatter(() => {
          const change = describeChange({
            before,
            tip: before,
            after,
            rulebook: NO_RULEBOOK,
            origins,
            everDecided,
            whereabouts,
          });
          const findings = runRules({ decisions: change }, { mode: 'history', config, today });
          return { change, findings, moves: findings.length > 0 ? movesIn(change) : [] };
        });
      const first = await judge();
      const { change, findings } = first.moves.length > 0 ? await judge(await locate(first.moves)) : first;
      const touched = touchedEntries(change);
      const paths = new Set([...touched].map(logOf));
      const logs = after.logs.filter(({ path }) => paths.has(path));
      await withFormatter(() => {
        noteOrigins(origins, logs, (entry) => touched.has(entry));
      });
      noteDecided(everDecided, [...touched], removed);
      if (findings.length > 0) for (const { text } of [...before.entries, ...after.entries]) quotable.add(text);
      return findings;
    },
  };
}

/** The entries that are new, or have another text, id or file. */
function touchedEntries({ added, earlier }: DecisionChange): Set<Entry> {
  const touched = new Set(added);
  for (const [entry, old] of earlier)
    if (entry.text !== old.text || entry.key !== old.key || entry.path !== old.path) touched.add(entry);
  return touched;
}
