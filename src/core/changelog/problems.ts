import type { Problem } from '../files/problem.ts';
import { message } from '../messages/message.ts';
import type { ChangelogChange } from './change.ts';
import type { Passage, Release } from './parse.ts';

export const placeIn = (path: string, part?: Passage | Release): Pick<Problem, 'path' | 'line' | 'source'> => ({
  path,
  line: part?.line,
  source: part?.source,
});

/** The problems of the change, and for files with none, those that a clean merge would bring to newer releases. */
export function inChangeOrMerge(
  { changes, afterMerge }: { changes: ChangelogChange[]; afterMerge: ChangelogChange[] },
  problemsOf: (change: ChangelogChange) => Iterable<Problem>,
): Problem[] {
  const own = changes.flatMap((change) => [...problemsOf(change)]);
  const brought = afterMerge
    .filter(({ path }) => !own.some((problem) => problem.path === path))
    .flatMap((change) => [...problemsOf(change)]);
  const hint = message('changelog.merge.hint');
  return [
    ...own,
    ...brought.map((problem) => ({
      ...problem,
      message: message('check.afterMerge', { what: problem.message }),
      hint,
    })),
  ];
}
