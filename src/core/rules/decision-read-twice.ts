import { newlyIn } from '../decisions/change.ts';
import { displayName, isActive, partOffset, placeOf, type Entry } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

const isReadTwice = (entry: Entry, cited: ReadonlySet<string>) => isActive(entry) && cited.has(entry.key ?? '');

export default rule({
  id: 'decision-read-twice',
  level: 'warning',
  about: 'An entry is active in a log and cited in the rulebook.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  check: ({ decisions }) =>
    newlyIn(decisions, (entry, side) => isReadTwice(entry, decisions.rulebook[side])).map((entry) => ({
      ...placeOf(entry, partOffset(entry, 'status')),
      message: message('decision.readTwice', { name: displayName(entry) }),
      hint: message('decision.readTwice.hint'),
    })),
});
