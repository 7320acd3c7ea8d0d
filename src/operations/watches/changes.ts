import { bearingOn, type WatchChange } from '../../core/conditions/changes.ts';
import type { Watched } from '../../core/conditions/watched.ts';
import type { Config } from '../../core/config/config.ts';
import type { DecisionChange } from '../../core/decisions/change.ts';
import { isText } from '../../core/files/files.ts';
import { verbatim } from '../../core/messages/message.ts';
import { NOTES_GLOB } from '../../core/notes/notes.ts';
import { readFiles, type Tree } from '../../repo/tree.ts';
import type { Range } from '../check/range.ts';

/** The changed file that has a figure which decided the watch, or else the first that bears on it. */
function placeOf(watched: Watched, changed: string[]): Pick<WatchChange, 'path' | 'line'> {
  const figures = (watched.state === 'met' ? watched.run : watched.readings)
    .toReversed()
    .flatMap(({ tests }) => tests.flatMap((test) => [test, ...test.figures]));
  const figure = [...figures, ...watched.found].find(({ path }) => path && changed.includes(path));
  // A line of a workbook, or of an earlier version, is no line of the file.
  const line = figure?.label === figure?.path ? figure?.line : null;
  return { path: figure?.path ?? bearingOn(watched.text, changed)[0] ?? '', line: line ?? undefined };
}

/**
 * The watches that are in force after a change, and need an answer on one side of it only. So one that the change answers, turns
 * off or ends is none. Where no watched file changes, git is asked for nothing but the notes.
 */
export async function watchChanges(
  range: Range,
  config: Config,
  change: DecisionChange,
  today: string,
): Promise<WatchChange[]> {
  // The base may have gained a watch, or the other figures of a run, since the branch began.
  const [before, after] = range.merged ? [range.tip, range.merged] : [range.before, range.after];
  const decisions = (range.merged && change.afterMerge?.decisions) ?? change.after;
  const notes = (await readFiles(after, [NOTES_GLOB])).filter(isText);
  const texts = [
    ...decisions.entries.flatMap(({ cancelIf, expect }) => [cancelIf, expect]),
    ...notes.map(({ text }) => text),
  ];
  if (bearingOn(texts.join('\n'), range.changed).length === 0) return [];

  const [{ loadFollowUps }, { BOTH_ROLES, watchInForce }, { needsAnswer }, { checkWatches }, { watchSummary }] =
    await Promise.all([
      import('../notes/load.ts'),
      import('../../core/conditions/in-force.ts'),
      import('../../core/conditions/watched.ts'),
      import('./check.ts'),
      import('../../render/watches.ts'),
    ]);
  const { inForce } = await loadFollowUps({ tree: after, config, decisions }, null);
  const touched = inForce.filter((followUp) =>
    BOTH_ROLES.some((role) => bearingOn(watchInForce(followUp, role)?.text ?? '', range.changed).length > 0),
  );
  const judgedIn = (tree: Tree) => checkWatches(tree, touched, today);
  const earlier = await judgedIn(before);
  return (await judgedIn(after)).flatMap((now) => {
    const [was, isRaised] = [
      earlier.find(({ entry, role }) => entry === now.entry && role === now.role),
      needsAnswer(now),
    ];
    if (!was || isRaised === needsAnswer(was)) return [];
    const raised = isRaised ? now : was;
    const { path, line } = placeOf(raised, range.changed);
    return {
      entry: now.entry,
      meaning: raised.meaning ?? verbatim(now.text),
      isMiss: now.role === 'expect',
      isRaised,
      before: watchSummary(was),
      now: watchSummary(now),
      path,
      // The lines of another version than the head's would mislead.
      ...(isRaised && !range.merged && { line }),
    };
  });
}
