import { coveredBy } from '../../core/facts/tables/library.ts';
import { formerPaths, type Move } from '../../core/conditions/moves.ts';
import { contains, holesIn, joinedUp, type Period } from '../../core/facts/period.ts';
import { periodInPath } from '../../core/facts/tables/dates/stated.ts';
import { message } from '../../core/messages/message.ts';
import { addDays } from '../../core/text/dates.ts';
import { readRawBlobs } from '../../repo/objects.ts';
import { prefetch } from '../../repo/remote.ts';
import type { Tree } from '../../repo/tree.ts';
import { uncommitted, versionsOf, type Version } from '../../repo/versions.ts';
import type { Read, Reader } from './read.ts';

// People overwrite last month's file, so its earlier versions are earlier exports.

export interface Past extends Read {
  /** The day of its last change. Null if that is not committed, and `unknown` where a shallow clone hides it. */
  changed: string | null;
}

/** A file that is written every day has over a year's worth. */
const MOST_VERSIONS = 400;

const daysOf = ({ tables }: Read) => coveredBy(tables);
const hasUndated = ({ tables }: Read) => tables.some(({ dating, isPreamble }) => !isPreamble && !dating.covered);

/** Reads no more versions than may add something: a file that only grows has all that it ever had. */
async function earlierOf(now: Read, versions: Version[], read: (version: Version) => Promise<Read>): Promise<Read[]> {
  const hasAllOf = (newer: Read, older: Read) =>
    daysOf(older).length > 0 && daysOf(older).every((days) => daysOf(newer).some((more) => contains(more, days)));
  async function between(newer: Read, some: Version[], older: Read): Promise<Read[]> {
    const middle = some.length >> 1;
    if (!some[middle] || hasAllOf(newer, older)) return [];
    const one = await read(some[middle]);
    return [
      ...(await between(newer, some.slice(0, middle), one)),
      one,
      ...(await between(one, some.slice(middle + 1), older)),
    ];
  }
  const last = versions.at(-1);
  if (!last) return [];
  const oldest = await read(last);
  return [...(await between(now, versions.slice(0, -1), oldest)), oldest];
}

/** A version that cannot be read matters only where the others leave a hole. */
function unreadOf(path: string, now: Read, earlier: Read[], isCutOff: boolean): Read['unread'] {
  const days = joinedUp([now, ...earlier].flatMap(daysOf));
  const origin = { path, part: '', commit: null };
  const broken = earlier.flatMap(({ unread }) => unread)[0]?.origin.commit?.slice(0, 7);
  const holes = broken
    ? holesIn(days).map((period) => ({
        origin,
        period,
        fault: message('export.brokenVersion', { path, commit: broken }),
      }))
    : [];
  const before: Period | undefined = days[0] && { start: '1970-01-01', end: addDays(days[0].start, -1) };
  return [
    ...holes,
    ...(isCutOff && before ? [{ origin, period: before, fault: message('export.shallow', { path }) }] : []),
  ];
}

/** For the files whose history can matter: those with a figure that has no date, or with no period in their path. */
export async function pastOf(
  { at }: Tree,
  files: Map<string, Read>,
  reader: Reader,
  moves: Move[],
): Promise<Map<string, Past>> {
  const paths = [...files].flatMap(([path, now]) =>
    now.tables.length > 0 && (hasUndated(now) || !periodInPath(path)) ? path : [],
  );
  const past = new Map<string, Past>();
  if (!at || paths.length === 0) return past;
  const { repo, commit } = at;
  const asked = [...paths, ...paths.flatMap(reader.companionsOf)];
  const names = new Map(asked.map((path) => [path, [path, ...formerPaths(path, moves)]]));
  const byName = await versionsOf(repo, commit ?? 'HEAD', [...new Set([...names.values()].flat())]);
  // A file that moved unchanged has its former versions already.
  const versionsUnder = (all: string[]) => [
    ...new Map(all.flatMap((name) => byName.get(name) ?? []).map((one) => [one.commit, one])).values(),
  ];
  const versions = new Map([...names].map(([path, all]) => [path, versionsUnder(all)]));
  const tracked = paths.filter((path) => byName.get(path)?.length);
  const edited = new Set([
    ...paths.filter((path) => !byName.get(path)?.length),
    ...(commit === null && tracked.length > 0 ? await uncommitted(repo, tracked) : []),
  ]);

  const wanted = paths
    .filter((path) => versions.get(path)?.length)
    .map((path) => {
      const [all = [], now = { tables: [], unread: [] }] = [versions.get(path), files.get(path)];
      const isOverwritten = !periodInPath(path) && daysOf(now).length > 0;
      const earlier = isOverwritten ? all.slice(edited.has(path) ? 0 : 1, MOST_VERSIONS) : [];
      return { path, now, all, earlier, isOverwritten };
    });
  const beside = ({ path, earlier }: (typeof wanted)[number]) =>
    earlier.length > 0 ? reader.companionsOf(path).flatMap((other) => versions.get(other) ?? []) : [];
  await prefetch(
    repo,
    wanted.flatMap((one) => [...one.earlier, ...beside(one)]).map(({ blob }) => blob),
  );

  for (const { path, now, all, earlier, isOverwritten } of wanted) {
    const fileAt = (version: Version) => async (other: string) => {
      const blob = versions.get(other)?.find(({ age }) => age >= version.age)?.blob;
      return blob ? ((await readRawBlobs(repo, [blob]))[0] ?? null) : null;
    };
    const reads = await earlierOf(now, earlier, (version) => reader.read(path, fileAt(version), version.commit));
    past.set(path, {
      tables: reads.flatMap(({ tables }) => tables),
      unread: unreadOf(path, now, reads, isOverwritten && all.at(-1)?.isCutOff === true),
      changed: edited.has(path) ? null : all[0]?.isCutOff ? 'unknown' : (all[0]?.date ?? null),
    });
  }
  return past;
}
