import { rule } from './rule.ts';
import type { DecisionChange } from '../decisions/change.ts';
import { looseChanges } from '../decisions/loose-text.ts';
import { editedMessage, excerptEdit } from '../files/excerpt.ts';
import type { Problem } from '../files/problem.ts';
import { hasLogName } from '../formats/find.ts';
import { formatOf } from '../formats/index.ts';
import { differenceOf } from '../logs/difference.ts';
import { placeOf, partOffset, displayName, type Log } from '../logs/entry.ts';
import { newDefects } from '../logs/problems.ts';
import { message } from '../messages/message.ts';
import { sharedWords } from '../text/strings.ts';

export default rule({
  id: 'log-text-changed',
  level: 'warning',
  about:
    'Text in a log that belongs to no entry is added, reworded or removed. Headings and an index may follow the entries.',
  needs: ['decisions'],
  modes: ['change'],
  *check({ decisions }) {
    yield* outsideEntries(decisions);
    for (const [entry, old] of decisions.earlier) {
      const remark = formatOf(old).droppedRemark(old, entry);
      if (!remark) continue;
      yield {
        ...placeOf(entry, partOffset(entry, 'status')),
        message: editedMessage(displayName(entry), excerptEdit(remark, '')),
        hint: message('records.droppedRemark.hint'),
      };
    }
  },
});

/** A file with no entry to follow has moved to a new log that is like it, or else has lost all its text. */
function successorOf(old: Log, { before, after }: DecisionChange): Log | undefined {
  if (after.unreadable.some(({ path }) => path === old.path)) return undefined;
  const isNew = (log: Log) => !before.logs.some(({ path }) => path === log.path);
  const isAlike = ({ text = '' }: Log) => sharedWords(text, old.text ?? '') > 0.5;
  return after.logs.filter(isNew).find(isAlike) ?? { ...old, text: '' };
}

function* outsideEntries(change: DecisionChange): Generator<Problem> {
  const { before, after, earlier, gone, isFrozen } = change;
  const byPath = new Map(after.logs.map((log) => [log.path, log]));
  const movedTo = (old: Log) => [...earlier].find(([, was]) => was.path === old.path)?.[0].path ?? '';
  for (const old of before.logs) {
    // A log of no known shape is all loose text, and may still grow.
    const isUnknown = old.entries.length === 0;
    const log = byPath.get(old.path) ?? (isUnknown ? successorOf(old, change) : byPath.get(movedTo(old)));
    // A lost or unread entry has a finding of its own.
    if (!log || log.text === old.text || newDefects(log.problems, old.problems).length > 0) continue;
    if (gone.some((entry) => entry.path === old.path && isFrozen(entry))) continue;
    if (isUnknown && (log.entries.length > 0 || !hasLogName(old.path))) continue;
    const difference = differenceOf(looseChanges(old, log, change).filter((hunk) => !isUnknown || hunk.before));
    if (!difference) continue;
    const edit = excerptEdit(difference.before, difference.after);
    yield {
      path: log.path,
      line: difference.offset + 1,
      message: editedMessage(message('records.looseText', { path: log.path }), edit),
      hint: message('records.looseText.hint'),
    };
  }
}
