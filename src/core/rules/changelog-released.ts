import { itemsBeyond, itemsOf, rewords, type ChangelogChange } from '../changelog/change.ts';
import { finalVersion, UNRELEASED } from '../changelog/headings.ts';
import { changedMeaning } from '../changelog/meaning.ts';
import type { Item } from '../changelog/parse.ts';
import { inChangeOrMerge, placeIn } from '../changelog/problems.ts';
import { groupBy } from '../text/collections.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';
import { moveToUnreleased } from '../changelog/unrelease.ts';
import type { Fix } from './fix.ts';

export default rule({
  id: 'changelog-released',
  level: 'error',
  about:
    'An old release gained or lost an item, says something else, or is gone, in the change or in its merge with the base.',
  needs: ['changelogs'],
  modes: ['change'],
  tags: ['appendOnly', 'style'],
  check: ({ changelogs }) => inChangeOrMerge(changelogs, changedReleases),
  fix: (problem, { changelogs, isError }) => (isError ? unrelease(problem, changelogs) : null),
  instead: message('guard.instead.changelog'),
});

function* changedReleases(change: ChangelogChange): Generator<Problem> {
  const { path, before, after, pending } = change;
  const folded = foldedItems(change);
  const staysPut = (item: Item) => !folded.has(item);
  const unreleased = itemsOf(after.get(UNRELEASED));
  for (const [version, old] of before) {
    const now = after.get(version) ?? [];
    // A version that now stands twice is a finding of changelog-format.
    if (version === UNRELEASED || now.length > old.length) continue;
    const [oldItems, items] = [itemsOf(old).filter(staysPut), itemsOf(now).filter(staysPut)];
    const [heading] = now;
    const missing = itemsBeyond(oldItems, items);
    // A whole release under another number is no move: the old number has been published.
    const arrived = missing.length > 0 ? itemsBeyond(heading ? pending.after : unreleased, pending.before) : [];
    const lost = notAmong(missing, arrived);
    const lostCount = oldItems.length - items.length - (missing.length - lost.length);

    if (items.length > oldItems.length) {
      const [gained] = itemsBeyond(items, oldItems);
      const values = { version, count: items.length - oldItems.length, item: shorten(gained?.source ?? '') };
      yield {
        ...placeIn(path, gained),
        message: message('changelog.gained', values),
        hint: message('changelog.gained.hint'),
      };
    } else if (
      !heading &&
      (lostCount > 0 || (itemsOf(old).length === 0 && successorsOf(version, change).length === 0))
    ) {
      yield { path, message: message('changelog.gone', { version, path }), hint: message('changelog.gone.hint') };
    } else if (lostCount > 0) {
      const values = { version, count: lostCount, item: shorten(lost[0]?.source ?? '') };
      yield {
        ...placeIn(path, heading),
        message: message('changelog.lost', values),
        hint: message('changelog.lost.hint'),
      };
    } else if (heading) {
      // Below zero, another item has taken the place of one that moved away.
      yield* changedMeaning(change, version, lostCount < 0 ? missing : lost);
    }
  }
}

/** Comparing every pair is slow, and few items are reworded while they move. */
const MOST_REWORDED = 50;

/** The items that did not become one of the others, reworded or not. */
function notAmong(items: Item[], others: Item[]): Item[] {
  const [left, unmatched] = [itemsBeyond(items, others), new Set(itemsBeyond(others, items))];
  if (left.length > MOST_REWORDED) return left;
  return left.filter((item) => {
    const reworded = [...unmatched].find((other) => rewords(other, item) && rewords(item, other));
    return !(reworded && unmatched.delete(reworded));
  });
}

/** What a release candidate can be folded into: its release, or a new candidate for it. */
function successorsOf(version: string, { before, after }: ChangelogChange): string[] {
  const final = finalVersion(version);
  if (final === version) return [];
  return [...after.keys()].filter((other) => other === final || (!before.has(other) && finalVersion(other) === final));
}

/** The items that left a release candidate, and those that they became in its release, reworded or not. */
function foldedItems(change: ChangelogChange): Set<Item> {
  const { before, after, pending } = change;
  const folded = new Set<Item>();
  for (const [version, old] of before) {
    const [oldItems, items] = [itemsOf(old), itemsOf(after.get(version))];
    if (finalVersion(version) === version || items.length >= oldItems.length) continue;
    const left = itemsBeyond(oldItems, items);
    const successors = successorsOf(version, change);
    const listedAlready = new Set(successors.flatMap((other) => itemsOf(before.get(other))).map(({ words }) => words));
    const arrived = successors.flatMap((other) => itemsBeyond(itemsOf(after.get(other)), itemsOf(before.get(other))));
    const twins = groupBy(arrived, ({ words }) => words);
    const others = itemsBeyond(arrived, [...left, ...pending.before]);
    for (const item of left) {
      // Two candidates may both list an item that the release lists once.
      const twin = twins.get(item.words)?.[0] ?? others.find((other) => !folded.has(other) && rewords(other, item));
      if (twin) folded.add(twin);
      if (twin ?? listedAlready.has(item.words)) folded.add(item);
    }
  }
  return folded;
}

/** Moves the items that an old release has gained, where they can be told from those that were only reworded. */
function unrelease({ path = '', line }: Problem, changelogs: ChangelogChange[]): Fix | null {
  const change = changelogs.find((one) => one.path === path);
  for (const [version, releases] of change?.after ?? []) {
    const [now, old] = [itemsOf(releases), itemsOf(change?.before.get(version))];
    if (!now.some((item) => item.line === line)) continue;
    const missing = itemsBeyond(old, now);
    const items = itemsBeyond(now, old).filter((item) => !missing.some((was) => rewords(item, was)));
    if (!items[0] || items.length !== now.length - old.length) return null;
    return {
      kind: 'rewrite',
      path,
      subject: items[0].words,
      rewrite: (text) => moveToUnreleased(text, now, items),
      done: items.map(({ source }) => message('fixes.unreleased', { item: shorten(source), path })),
    };
  }
  return null;
}
