import { groupBy } from '../text/collections.ts';
import { UNRELEASED } from './headings.ts';
import type { Changelog, Item, Passage, Release } from './parse.ts';

/** One changelog before and after a change. Either side is absent for a file that came or went. */
export interface ChangelogPair {
  before?: Changelog;
  after?: Changelog;
}

export interface ChangelogChange {
  path: string;
  /** Sections by version, Unreleased among them. */
  before: Map<string, Release[]>;
  after: Map<string, Release[]>;
  newReleases: Release[];
  /** Items not yet released at the base: Unreleased before, and after it Unreleased with the new releases. */
  pending: { before: Item[]; after: Item[] };
}

export const itemsOf = (releases: Release[] = []): Item[] => releases.flatMap(({ items }) => items);

/** The items that `others` has no twin for. */
export function itemsBeyond<Text extends Passage>(items: Text[], others: Passage[]): Text[] {
  const twins = groupBy(others, ({ words }) => words);
  return items.filter(({ words }) => !twins.get(words)?.pop());
}

const RECENT_RELEASES = 5;

/** Whether at least half of the latest releases pass the test. */
export function isHabit(releases: Release[], test: (release: Release) => boolean): boolean {
  const recent = releases.slice(0, RECENT_RELEASES);
  return recent.length > 0 && recent.filter(test).length * 2 >= recent.length;
}

/** In a file that dates its releases, a first section that was there with no date is still being worked on. */
function withOpenVersion(pair: ChangelogPair): ChangelogPair {
  const [top, ...older] = pair.before?.releases ?? [];
  if (!top || top.dated || top.version === UNRELEASED) return pair;
  if (!older[0]?.dated || !isHabit(older, ({ dated }) => dated)) return pair;
  const reopen = (release: Release) =>
    release.version === top.version ? { ...release, version: UNRELEASED } : release;
  const before = pair.before && { ...pair.before, releases: [reopen(top), ...older] };
  const [first, ...others] = pair.after?.releases ?? [];
  if (!pair.after || !first) return { before, after: pair.after };
  // Once it has a date or a section above it, it is released. Having no date is then no fault of this change.
  const close = (release: Release) => (release.version === top.version ? { ...release, dated: true } : release);
  return { before, after: { ...pair.after, releases: [first.dated ? first : reopen(first), ...others.map(close)] } };
}

export function describeChangelog(versions: ChangelogPair): ChangelogChange {
  const pair = withOpenVersion(versions);
  const byVersion = (changelog?: Changelog) => groupBy(changelog?.releases ?? [], ({ version }) => version);
  const [before, after] = [byVersion(pair.before), byVersion(pair.after)];
  const newReleases = (pair.after?.releases ?? []).filter(
    ({ version }) => version !== UNRELEASED && !before.has(version),
  );
  const pending = {
    before: itemsOf(before.get(UNRELEASED)),
    after: itemsOf([...(after.get(UNRELEASED) ?? []), ...newReleases]),
  };
  return { path: (pair.after ?? pair.before)?.path ?? '', before, after, newReleases, pending };
}

/** Pairs files by path, and one that went with the new file that has most of its releases. */
export function pairChangelogs(before: Changelog[], after: Changelog[]): ChangelogPair[] {
  const unclaimed = new Map(after.map((changelog) => [changelog.path, changelog]));
  const claim = (path = '') => {
    const changelog = unclaimed.get(path);
    unclaimed.delete(path);
    return changelog;
  };
  const pairs: ChangelogPair[] = before.map((old) => ({ before: old, after: claim(old.path) }));
  for (const pair of pairs.filter((candidate) => !candidate.after)) {
    const marks = new Set(fingerprints(pair.before));
    const scored = [...unclaimed.values()].map((now) => ({
      now,
      shared: fingerprints(now).filter((mark) => marks.has(mark)).length,
    }));
    pair.after = claim(scored.filter(({ shared }) => shared > 0).sort((a, b) => b.shared - a.shared)[0]?.now.path);
  }
  return [...pairs, ...[...unclaimed.values()].map((now) => ({ after: now }))];
}

/** The pair with the releases that have moved whole to one of these files, as if they still stood at its end. */
export function withArchived({ before, after }: ChangelogPair, archives: Changelog[]): ChangelogPair {
  if (!before || !after) return { before, after };
  const gone = goneVersions({ before, after });
  const old = groupBy(before.releases, ({ version }) => version);
  const isWhole = ({ version, items }: Release) => items.length === itemsOf(old.get(version)).length;
  const moved = archives.flatMap(({ releases }) => releases).filter(({ version }) => gone.delete(version));
  return { before, after: { ...after, releases: [...after.releases, ...moved.filter(isWhole)] } };
}

export function goneVersions({ before, after }: ChangelogPair): Set<string> {
  const gone = new Set(before?.releases.map(({ version }) => version));
  for (const { version } of [{ version: UNRELEASED }, ...(after?.releases ?? [])]) gone.delete(version);
  return gone;
}

const fingerprints = (changelog?: Changelog) =>
  (changelog?.releases ?? []).flatMap(({ version, items }) => [
    version,
    ...items.map(({ words }) => `${version} ${words}`),
  ]);

/** An item added or taken out, or a release cut. Rewording is none of these. */
export const tellsOfChange = ({ newReleases, pending }: ChangelogChange): boolean =>
  newReleases.length > 0 || pending.before.length !== pending.after.length || replacesItem(pending);

const stemsOf = ({ words }: Item) => words.split(' ').flatMap((word) => (word.length > 3 ? word.slice(0, 4) : []));

/** Whether an item has at least half of the longer words of an older one. */
export function rewords(item: Item, old: Item): boolean {
  const [stems, oldStems] = [new Set(stemsOf(item)), stemsOf(old)];
  return oldStems.length > 0 && oldStems.filter((stem) => stems.has(stem)).length * 2 >= oldStems.length;
}

/** An item that has no word of those that went is no rewording of them. */
function replacesItem({ before, after }: ChangelogChange['pending']): boolean {
  const gone = new Set(itemsBeyond(before, after).flatMap(stemsOf));
  return itemsBeyond(after, before)
    .map(stemsOf)
    .some((stems) => stems.length > 1 && !stems.some((stem) => gone.has(stem)));
}
