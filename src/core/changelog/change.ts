import { groupBy } from '../collections.ts';
import { UNRELEASED } from './headings.ts';
import type { Changelog, Item, Release } from './parse.ts';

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
export function itemsBeyond(items: Item[], others: Item[]): Item[] {
  const twins = groupBy(others, ({ words }) => words);
  return items.filter(({ words }) => !twins.get(words)?.pop());
}

export function describeChangelog(pair: ChangelogPair): ChangelogChange {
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
