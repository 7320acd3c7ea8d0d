import { posix } from 'node:path';
import { message, type Message } from '../messages/message.ts';
import { groupBy } from '../text/collections.ts';
import { pathMatcher } from '../text/globs.ts';
import { wordsOf } from '../text/strings.ts';
import { citationsOf } from './citations.ts';
import { isProse } from './code-files.ts';
import { waysToName } from './named-paths.ts';
import { isChanged, lineNumbers, type Touched } from './patch.ts';
import type { Profile } from './profile.ts';

/**
 * What joins a change to a decision:
 * - `own`: one of the change's commits cites it.
 * - `declared`: its `paths` cover a file.
 * - `named`: its text names a file, or a folder above one.
 * - `cited`: a file cites it.
 * - `history`: a file changed with the record, or in a commit that cites it.
 * - `titled`: a file's path spells its title.
 */
export type TieKind = 'own' | 'declared' | 'named' | 'cited' | 'history' | 'titled';

export interface Tie {
  kind: TieKind;
  /** The decision's position among the profiles. */
  decision: number;
  /** From 0 to 1. */
  strength: number;
  because: Message;
}

/** A commit, with the positions of the decisions that its message cites and of the records that it wrote. */
export interface PastChange {
  sha: string;
  files: string[];
  cited: number[];
  written: number[];
}

/** A commit of more files than this is about nothing in particular. */
const MOST_FILES_OF_A_COMMIT = 50;
const MOST_OF_A_MESSAGE = 20_000;

/** What each commit says of the decisions. */
export function pastChanges(
  profiles: Profile[],
  commits: { sha: string; message: string; files: string[] }[],
): PastChange[] {
  if (commits.length === 0) return [];
  const citations = citationsOf(profiles);
  const recordAt = new Map(profiles.flatMap(({ path, folder }, position) => (folder ? [[path, position]] : [])));
  return commits
    .filter(({ files }) => files.length <= MOST_FILES_OF_A_COMMIT)
    .map(({ sha, message: text, files }) => ({
      sha: sha.slice(0, 7),
      files,
      cited: citations.in(
        text
          .slice(0, MOST_OF_A_MESSAGE)
          .split('\n')
          .filter((line) => citations.hint.test(line))
          .join('\n'),
      ),
      written: files.flatMap((path) => recordAt.get(path) ?? []),
    }));
}

/** A citation this far from the nearest changed line is half as near. */
const HALVING_LINES = 10;
const FEW_NAMES = 5;
const FILES_OF_A_SMALL_COMMIT = 5;

/** A file that is tied to everything says little, so its ties of one kind share their strength. */
function shared(ties: Tie[]): Tie[] {
  const total = ties.reduce((sum, { strength }) => sum + strength, 0);
  return ties.map((tie) => ({ ...tie, strength: tie.strength / Math.sqrt(Math.max(total, 1)) }));
}

function strongestOfEach(ties: Tie[]): Tie[] {
  const weakestFirst = ties.toSorted((a, b) => a.strength - b.strength);
  return [...new Map(weakestFirst.map((tie) => [tie.decision, tie])).values()];
}

/** The values of a message that lists paths. */
export const firstFew = (paths: string[]) => ({ paths: paths.slice(0, 3), more: Math.max(paths.length - 3, 0) });

/** One tie for each decision whose `paths` cover any of these. */
export const declaredTies = (profiles: Profile[], paths: string[]): Tie[] =>
  shared(
    profiles.flatMap(({ declared, current }, decision): Tie[] => {
      const covered = declared.length > 0 && current === decision ? paths.filter(pathMatcher(declared)) : [];
      if (covered.length === 0) return [];
      const because = message('ties.declared', firstFew(covered));
      return [{ kind: 'declared', decision, strength: covered.length / paths.length, because }];
    }),
  );

export function ownTies(profiles: Profile[], commits: { sha: string; message: string }[]): Tie[] {
  const changes = pastChanges(
    profiles,
    commits.map((commit) => ({ ...commit, files: [] })),
  );
  const ties = changes.flatMap(({ sha: commit, cited }) =>
    cited
      .filter((decision) => profiles[decision]?.current === decision)
      .map((decision): Tie => ({ kind: 'own', decision, strength: 1, because: message('ties.own', { commit }) })),
  );
  return shared(strongestOfEach(ties));
}

/** Gives the ties that follow from what the repository holds, for one file at a time. */
export function tieFinder(profiles: Profile[], past: PastChange[]): (file: Touched) => Tie[] {
  const citations = citationsOf(profiles);
  const names = profiles.flatMap(({ named }, decision) => named.map((name) => ({ name, decision })));
  const byName = groupBy(names, ({ name }) => name);
  const touches = groupBy(
    past.flatMap((change) => change.files.map((path) => ({ path, change }))),
    ({ path }) => path,
  );

  function named(path: string): Tie[] {
    const ties = [...waysToName(path)].flatMap(([name, strength]) =>
      (byName.get(name) ?? []).map(({ decision }): Tie => {
        const isFile = path.endsWith(name) || posix.parse(path).name === name;
        const because = isFile ? message('ties.named', { name }) : message('ties.namedFolder', { name, path });
        // A record that lists many files says little of each.
        const share = Math.sqrt(Math.min(FEW_NAMES / (profiles[decision]?.named.length ?? 1), 1));
        return { kind: 'named', decision, strength: strength * share, because };
      }),
    );
    return shared(strongestOfEach(ties));
  }

  function cited(file: Touched): Tie[] {
    const { path, lines } = file;
    const found = lines.flatMap((line, at) =>
      citations.hint.test(line) ? citations.in(line, path).map((position) => ({ position, at })) : [],
    );
    if (found.length === 0) return [];
    const [numbers, distances] = [lineNumbers(file), distancesToChange(lines)];
    const ties = found.flatMap(({ position, at }): Tie[] => {
      const { current: decision = null, id = null } = profiles[position] ?? {};
      if (decision === null) return [];
      const place = lines[at]?.startsWith('-') ? path : `${path}:${numbers[at] ?? 1}`;
      const because =
        decision === position
          ? message('ties.cited', { place })
          : message('ties.citedEarlier', { place, id: id ?? '' });
      // Even a far one says much, since the top of a file speaks for all of it.
      const nearness = 1 / (1 + (distances[at] ?? 0) / HALVING_LINES);
      return [{ kind: 'cited', decision, strength: (3 + nearness) / 4, because }];
    });
    return shared(strongestOfEach(ties));
  }

  function inHistory(path: string): Tie[] {
    const changes = (touches.get(path) ?? []).map(({ change }) => change);
    return changes.flatMap(({ sha: commit, files, cited, written }) => {
      const about = new Set([...cited, ...written]);
      // A commit about many things ties each of them loosely, and so does one of a file's many commits.
      const strength = 1 / about.size / Math.sqrt(Math.max(files.length / FILES_OF_A_SMALL_COMMIT, 1) * changes.length);
      return [...about]
        .filter((decision) => profiles[decision]?.current === decision)
        .map((decision): Tie => {
          const [id, share] = cited.includes(decision)
            ? (['ties.pastCited', 1] as const)
            : (['ties.pastWritten', 0.5] as const);
          return { kind: 'history', decision, strength: strength * share, because: message(id, { path, commit }) };
        });
    });
  }

  return (file) => [...named(file.path), ...cited(file), ...inHistory(file.path)];
}

function distancesToChange(lines: string[]): number[] {
  const downwards = (some: string[]) => {
    let distance = Infinity;
    return some.map((line) => (distance = isChanged(line) ? 0 : distance + 1));
  };
  const fromBelow = downwards(lines.toReversed()).reverse();
  return downwards(lines).map((distance, at) => Math.min(distance, fromBelow[at] ?? Infinity));
}

/** Up to this many words in and out, a change to prose mends a slip. */
const MOST_WORDS_OF_A_SLIP = 4;

const SETS_OWN_VERSION = /^\W{1,20}(?:app)?_{0,2}version_{0,2}\W{1,9}\d+\.\d+\.\d+/i;
/** What moves in a routine update: a version past its major number, or the hash that it is pinned to. */
const MINOR_VERSION = /(?<=(?<![\d.])\d{1,4})\.\d+\.\d+(?![\d.])|(?<=@)[\da-f]{40}/g;

/** Whether a change only lays a file out anew, sets its version, updates a dependency, or mends a slip in prose. */
export function isSlight({ path, lines }: Touched): boolean {
  const changed = lines.filter(isChanged);
  if (changed.length === 0) return false;
  if (changed.every((line) => SETS_OWN_VERSION.test(line))) return true;
  const side = (mark: string) => changed.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : [])).join('\n');
  const [added, removed] = [side('+'), side('-')];
  const essence = (text: string) => text.replace(MINOR_VERSION, '').replace(/\s+/g, '');
  if (!isProse(path)) return essence(added) === essence(removed);
  const [now, before] = [new Set(wordsOf(added)), new Set(wordsOf(removed))];
  return [...now, ...before].filter((word) => now.has(word) !== before.has(word)).length <= MOST_WORDS_OF_A_SLIP;
}
