import { groupBy } from '../collections.ts';
import type { Fault } from '../findings.ts';
import { counted, quoted } from '../text.ts';
import { itemsBeyond, itemsOf, type ChangelogChange } from './change.ts';
import { groupKey, UNRELEASED, type Item, type Release } from './parse.ts';

const at = (path: string, { line, source }: Item | Release) => ({ path, line, source });

/** Old releases that gained or lost items, or are gone. */
export function releasedFaults({ path, before, after, pending }: ChangelogChange): Fault[] {
  const movedBack = itemsBeyond(itemsOf(after.get(UNRELEASED)), pending.before);
  return [...before].flatMap(([version, old]): Fault[] => {
    const now = after.get(version) ?? [];
    // A version that now stands twice has a fault of its own.
    if (version === UNRELEASED || now.length > old.length) return [];
    const [oldItems, items] = [itemsOf(old), itemsOf(now)];
    const [heading] = now;
    const fault = (place: Item | Release | undefined, what: string, hint: string): Fault[] => [
      { rule: 'changelog-released', path, ...(place && at(path, place)), message: `Release ${version} ${what}.`, hint },
    ];
    if (items.length > oldItems.length) {
      const [gained] = itemsBeyond(items, oldItems);
      const what = `gained ${counted(items.length - oldItems.length, 'item')} after it was released: ${quoted(gained?.source ?? '')}`;
      return fault(gained, what, 'Move what is new under Unreleased.');
    }
    const missing = itemsBeyond(oldItems, items);
    const lost = itemsBeyond(missing, movedBack);
    const lostCount = oldItems.length - items.length - (missing.length - lost.length);
    if (!heading && (lostCount > 0 || oldItems.length === 0)) {
      return fault(
        undefined,
        `is gone from ${path}`,
        'Put it back. To withdraw a release, add [YANKED] to its heading.',
      );
    }
    if (lostCount <= 0) return [];
    const what = `lost ${counted(lostCount, 'item')}: ${quoted(lost[0]?.source ?? '')}`;
    return fault(heading, what, 'Put it back, or move it to Unreleased if it never shipped.');
  });
}

export function doubledReleases({ path, before, after }: ChangelogChange): Fault[] {
  return [...after].flatMap(([version, sections]) =>
    sections.slice(Math.max(before.get(version)?.length ?? 1, 1)).map((release): Fault => ({
      rule: 'changelog-format',
      ...at(path, release),
      message: `${version} stands twice; it is on line ${sections[0]?.line ?? 1} too.`,
      hint: 'Keep one heading with the items of both, or correct the version.',
    })),
  );
}

/** The faults that a changelog written by a tool is spared, as its form is the tool's. */
export const formFaults = (change: ChangelogChange, groups: string[]): Fault[] => [
  ...undatedReleases(change),
  ...ungroupedItems(change, groups),
];

const undatedReleases = ({ path, newReleases }: ChangelogChange): Fault[] =>
  newReleases
    .filter(({ dated }) => !dated)
    .map((release) => ({
      rule: 'changelog-format',
      ...at(path, release),
      message: `Release ${release.version} has no real date.`,
      hint: `Write its heading like \`[${release.version}] - 2026-09-01\`.`,
    }));

/** New items in no known group. They are counted by group, so that rewording one that was there is no fault. */
function ungroupedItems({ path, before, newReleases, pending }: ChangelogChange, groups: string[]): Fault[] {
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
    return added.map((item): Fault => ({
      rule: 'changelog-format',
      ...at(path, item),
      message: item.groups[0]
        ? `The new item is in an unknown group, ${quoted(item.groups[0])}.`
        : 'The new item is in no group.',
      hint: `Put it under a heading for one of: ${groups.join(', ')}.`,
    }));
  });
}

export function missingItemFault(path: string, files: string[]): Fault {
  const more = files.length > 1 ? ` and ${counted(files.length - 1, 'more file')}` : '';
  return {
    rule: 'changelog-missing',
    path,
    message: `${files[0] ?? ''}${more} changed, but ${path} has no new item.`,
    hint: 'Add one under Unreleased. If users see no change, add the trailer `Changelog: none` or the label `skip-changelog`.',
  };
}
