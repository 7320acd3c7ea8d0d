import { isHabit, itemsBeyond, itemsOf, type ChangelogChange } from '../changelog/change.ts';
import { groupKey, isBreakingGroup, isCommonGroup } from '../changelog/groups.ts';
import { plainHeading, UNRELEASED } from '../changelog/headings.ts';
import type { Item, Release } from '../changelog/parse.ts';
import { inChangeOrMerge, placeIn } from '../changelog/problems.ts';
import { groupBy } from '../text/collections.ts';
import { DEFAULT_CONFIG } from '../config/config.ts';
import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';

export default rule({
  id: 'changelog-format',
  level: 'error',
  about:
    'A version stands twice; a new release has no real date in a file that has dates; or a new item is in no known group in a file that has groups.',
  needs: ['changelogs', 'toolWritten'],
  modes: ['change', 'all'],
  tags: ['style'],
  *check({ changelogs, toolWritten }, { config }) {
    yield* inChangeOrMerge(changelogs, doubledReleases);
    // The form of a changelog that a tool writes is the tool's.
    for (const change of changelogs.changes.filter(({ path }) => !toolWritten.has(path)).map(withoutBackfill)) {
      if (isHabit(pastOf(change), ({ dated }) => dated)) yield* undatedReleases(change);
      if (hasGroups(change)) yield* ungroupedItems(change, config.changelog.groups);
    }
  },
});

const doubledReleases = ({ path, before, after }: ChangelogChange): Problem[] =>
  [...after].flatMap(([version, all]) => {
    // Work on two versions at once may have a section each, such as `2.0.0 (Next)` and `1.4.1 (Next)`.
    const target = ({ source }: Release) =>
      (version === UNRELEASED && /\d+\.\d\S*/.exec(plainHeading(source))?.[0]) || '';
    const old = groupBy(before.get(version) ?? [], target);
    return [...groupBy(all, target)].flatMap(([key, sections]) =>
      sections.slice(old.get(key)?.length ?? 1).map((release) => ({
        ...placeIn(path, release),
        message: message('changelog.doubled', { version, line: sections[0]?.line ?? 1 }),
        hint: message('changelog.doubled.hint'),
      })),
    );
  });

/** A numeric collator would do the same, but starting one takes a twentieth of a usual check. */
const sortable = ({ version }: Release) => version.replace(/\d+/g, (digits) => digits.padStart(20, '0'));

/** Releases that come in below all of a file's own are its history, put back as it was written. */
function withoutBackfill(change: ChangelogChange): ChangelogChange {
  const { before, after, newReleases, pending } = change;
  const kept = [...after].flatMap(([version, all]) => (version !== UNRELEASED && before.has(version) ? all : []));
  const [first, last] = [kept.at(0), kept.at(-1)];
  const isNewestFirst = first && last && sortable(first) > sortable(last);
  if (!isNewestFirst) return change;
  const isNew = ({ line }: Release | Item) => line < last.line;
  return {
    ...change,
    newReleases: newReleases.filter(isNew),
    pending: { ...pending, after: pending.after.filter(isNew) },
  };
}

/** The releases that show how a file is kept. In one seen for the first time, they are those below the newest. */
const pastOf = ({ before, newReleases }: ChangelogChange): Release[] =>
  before.size > 0 ? [...before.values()].flat().filter(({ version }) => version !== UNRELEASED) : newReleases.slice(1);

const isGrouped = ({ groups }: Item) => groups.length > 0;

/** A file with no release yet has groups if any of its items is in one. */
function hasGroups(change: ChangelogChange): boolean {
  const filled = pastOf(change).filter(({ items }) => items.length > 0);
  if (filled.length === 0) return change.pending.after.some(isGrouped);
  const unreleased = (change.before.get(UNRELEASED) ?? []).filter(({ items }) => items.length > 0);
  return isHabit([...unreleased, ...filled], ({ items }) => items.every(isGrouped));
}

const undatedReleases = ({ path, newReleases }: ChangelogChange): Problem[] =>
  newReleases
    .filter(({ dated }) => !dated)
    .map((release) => ({
      ...placeIn(path, release),
      message: message('changelog.undated', { version: release.version }),
      hint: message('changelog.undated.hint', { version: release.version }),
    }));

/** A list in the config is the team's own. Without one, a file is held to the kind of names that it has. */
function knownGroups(past: Item[], groups: string[]): (key: string) => boolean {
  const listed = groups.map(groupKey);
  const used = [...new Set(past.flatMap((item) => item.groups))].map(groupKey);
  const known = new Set([...listed, ...used]);
  if (groups.join() !== DEFAULT_CONFIG.changelog.groups.join()) return (key) => known.has(key);
  const usesCommon = used.some(isCommonGroup);
  // Its groups are parts of the product, or in another language.
  if (used.length > 0 && !usesCommon && !used.some((key) => listed.includes(key))) return () => true;
  return (key) => known.has(key) || isBreakingGroup(key) || (usesCommon && isCommonGroup(key));
}

/** New items in no known group. They are counted by group, so that rewording one that was there is no problem. */
function ungroupedItems(change: ChangelogChange, groups: string[]): Problem[] {
  const { path, before, pending } = change;
  const past = itemsOf(pastOf(change));
  const released = before.size > 0 ? past : [];
  const isKnownKey = knownGroups(past, groups);
  // A group may have a subtitle: `Added: the new cart`.
  const isKnown = (name: string) => [name, ...name.split(/: | [-–—(]/, 1)].map(groupKey).some(isKnownKey);
  const strayGroup = (item: Item) => (item.groups.some(isKnown) ? null : groupKey(item.groups[0] ?? ''));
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
