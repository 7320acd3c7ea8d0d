import type { Problem } from '../files/problem.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { stepEdits, type WorklogChange } from '../worklog/compare.ts';
import { describeTask } from '../worklog/tasks.ts';

export default rule({
  id: 'worklog-edited',
  level: 'error',
  about: 'An old worklog entry changed, moved or went. The whole file of a complete task may be removed.',
  needs: ['worklogs'],
  modes: ['change'],
  tags: ['appendOnly'],
  check: ({ worklogs }) => worklogs.flatMap((change) => (change.removed ? removal(change) : stepEdits(change))),
  instead: message('guard.instead.worklog'),
});

function removal({ path, old }: WorklogChange): Problem[] {
  const { id, status } = describeTask(path, old);
  if (status === 'complete' || old.length === 0) return [];
  return [
    {
      path,
      message: message('worklog.removed', { id, status: message(`task.status.${status}`) }),
      hint: message('worklog.removed.hint'),
    },
  ];
}
