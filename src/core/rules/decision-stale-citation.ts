import { displayName, statusName } from '../logs/entry.ts';
import { message } from '../messages/message.ts';
import { rule } from './rule.ts';

export default rule({
  id: 'decision-stale-citation',
  level: 'warning',
  about: 'An added line cites a decision that was cancelled or superseded, and not its successor.',
  needs: ['staleCitations'],
  modes: ['change'],
  *check({ staleCitations }) {
    // The line is not quoted, since nothing has looked for secrets in code.
    for (const { entry, successor, path, line } of staleCitations) {
      yield {
        path,
        line,
        id: entry.id ?? undefined,
        message: message('ties.stale', { name: displayName(entry), status: statusName(entry) }),
        hint: successor
          ? message('ties.stale.follow', { name: displayName(successor), title: successor.title })
          : message('ties.stale.hint'),
      };
    }
  },
});
