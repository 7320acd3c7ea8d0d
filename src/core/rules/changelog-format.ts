import { itemsBeyond, itemsOf, type ChangelogChange } from '../changelog/change.ts';
import { groupKey, UNRELEASED, type Item } from '../changelog/parse.ts';
import { inChangeOrMerge, placeIn } from '../changelog/problems.ts';
import { groupBy } from '../collections.ts';
import type { Problem } from '../engine/problem.ts';
import { rule } from '../engine/rule.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text.ts';

export default rule({
  id: 'changelog-format',
  level: 'error',
  about:
    'A new item is in no group, or in one that neither the config nor an old release has; a new release has no real date; or a version stands twice.',
  needs: ['changelogs', 'toolWritten'],
  modes: ['change', 'all'],
  *check({ changelogs, toolWritten }, { config }) {
    yield* inChangeOrMerge(changelogs, doubledReleases);
    // The form of a changelog that a tool writes is the tool's.
    for (const change of changelogs.changes.filter(({ path }) => !toolWritten.has(path))) {
      yield* undatedReleases(change);
      yield* ungroupedItems(change, config.changelog.groups);
    }
  },
});

const doubledReleases = ({ path, before, after }: ChangelogChange): Problem[] =>
  [...after].flatMap(([version, sections]) =>
    sections.slice(Math.max(before.get(version)?.length ?? 1, 1)).map((release) => ({
      ...placeIn(path, release),
      message: message('changelog.doubled', { version, line: sections[0]?.line ?? 1 }),
      hint: message('changelog.doubled.hint'),
    })),
  );

const undatedReleases = ({ path, newReleases }: ChangelogChange): Problem[] =>
  newReleases
    .filter(({ dated }) => !dated)
    .map((release) => ({
      ...placeIn(path, release),
      message: message('changelog.undated', { version: release.version }),
      hint: message('changelog.undated.hint', { version: release.version }),
    }));

/** New items in no known group. They are counted by group, so that rewording one that was there is no problem. */
function ungroupedItems({ path, before, newReleases, pending }: ChangelogChange, groups: string[]): Problem[] {
  const released = [...before].flatMap(([version, sections]) => (version === UNRELEASED ? [] : itemsOf(sections)));
  // In a file seen for the first time, the releases below the newest are its past.
  const past = before.size > 0 ? released : itemsOf(newReleases.slice(1));
  const known = new Set([...groups, ...new Set(past.flatMap((item) => item.groups))].map(groupKey));
  const strayGroup = (item: Item) =>
    item.groups.some((name) => known.has(groupKey(name))) ? null : groupKey(item.groups[0] ?? '');
  const strayBefore = groupBy(pending.before, strayGroup);

  return [...groupBy(pending.after, strayGroup)].flatMap(([group, items]) => {
    const old = strayBefore.get(group) ?? [];
    const added =
      items.length > old.length ? itemsBeyond(items, [...old, ...released]).slice(old.length - items.length) : [];
    return added.map((item) => ({
      ...placeIn(path, item),
      message: item.groups[0]
        ? message('changelog.unknownGroup', { group: shorten(item.groups[0]) })
        : message('changelog.noGroup'),
      hint: message('changelog.group.hint', { groups }),
    }));
  });
}
