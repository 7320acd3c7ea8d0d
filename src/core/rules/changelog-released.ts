import { itemsBeyond, itemsOf, type ChangelogChange } from '../changelog/change.ts';
import { UNRELEASED } from '../changelog/parse.ts';
import { inChangeOrMerge, placeIn } from '../changelog/problems.ts';
import type { Problem } from '../engine/problem.ts';
import { rule } from '../engine/rule.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text.ts';

export default rule({
  id: 'changelog-released',
  level: 'error',
  about:
    'An old release gained or lost an item, or is gone, in the change or in its merge with the base. Items are counted, so one may be reworded or moved back to Unreleased.',
  needs: ['changelogs'],
  modes: ['change'],
  check: ({ changelogs }) => inChangeOrMerge(changelogs, changedReleases),
});

function* changedReleases({ path, before, after, pending }: ChangelogChange): Generator<Problem> {
  const movedBack = itemsBeyond(itemsOf(after.get(UNRELEASED)), pending.before);
  for (const [version, old] of before) {
    const now = after.get(version) ?? [];
    // A version that now stands twice is a finding of changelog-format.
    if (version === UNRELEASED || now.length > old.length) continue;
    const [oldItems, items] = [itemsOf(old), itemsOf(now)];
    const [heading] = now;
    const missing = itemsBeyond(oldItems, items);
    const lost = itemsBeyond(missing, movedBack);
    const lostCount = oldItems.length - items.length - (missing.length - lost.length);

    if (items.length > oldItems.length) {
      const [gained] = itemsBeyond(items, oldItems);
      const values = { version, count: items.length - oldItems.length, item: shorten(gained?.source ?? '') };
      yield {
        ...placeIn(path, gained),
        message: message('changelog.gained', values),
        hint: message('changelog.gained.hint'),
      };
    } else if (!heading && (lostCount > 0 || oldItems.length === 0)) {
      yield { path, message: message('changelog.gone', { version, path }), hint: message('changelog.gone.hint') };
    } else if (lostCount > 0) {
      const values = { version, count: lostCount, item: shorten(lost[0]?.source ?? '') };
      yield {
        ...placeIn(path, heading),
        message: message('changelog.lost', values),
        hint: message('changelog.lost.hint'),
      };
    }
  }
}
