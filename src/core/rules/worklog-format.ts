import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { message, type Message } from '../messages/message.ts';
import { isName, nameOfFile } from '../files/names.ts';
import { shorten } from '../text/strings.ts';
import { brokenMarkup, headingOf, type WorklogChange } from '../worklog/compare.ts';
import { isStepKind, STEP_KINDS, type Step } from '../worklog/tasks.ts';

export default rule({
  id: 'worklog-format',
  level: 'error',
  about:
    'A new worklog entry has an unknown kind or no real date, comes before `start`, is a `complete` with no `close` just before it, or is empty. Or the file has conflict markers, a fence left open, or a name that is no task id.',
  needs: ['worklogs'],
  modes: ['change', 'all'],
  *check({ worklogs }) {
    for (const change of worklogs.filter(({ removed }) => !removed)) {
      const { path, now, isNew } = change;
      yield* stepProblems(change);
      const broken = brokenMarkup(change);
      if (broken) yield broken;
      else if (isNew && !isName(nameOfFile(path)))
        yield { path, message: message('worklog.badName'), hint: message('name.fix') };
      else if (isNew && now.length === 0)
        yield { path, message: message('worklog.noEntry'), hint: message('worklog.noEntry.hint') };
    }
  },
});

function* stepProblems({ path, now, fresh }: WorklogChange): Generator<Problem> {
  const start = now.findIndex(({ kind }) => kind === 'start');
  const complaint = (step: Step, n: number) => {
    const previous = now[n - 1];
    if (
      step.kind === 'complete' &&
      previous?.kind !== 'close' &&
      (fresh.has(step) || (previous && fresh.has(previous)))
    )
      return 'worklog.notClosed';
    if (!fresh.has(step)) return null;
    if (!isStepKind(step.kind)) return 'worklog.unknownKind';
    if (step.date === null) return 'worklog.noDate';
    if (start < 0 || n < start) return 'worklog.beforeStart';
    return step.kind === 'complete' || step.text.trim() ? null : 'worklog.empty';
  };
  for (const [n, step] of now.entries()) {
    const id = complaint(step, n);
    if (!id) continue;
    const hint: Message = { id: `${id}.hint`, values: { kind: step.kind, kinds: STEP_KINDS } };
    yield { path, line: step.line, message: message(id, { heading: shorten(headingOf(step)) }), hint };
  }
}
