import type { Fault } from '../../findings.ts';
import type { DecisionChange } from '../change.ts';
import { hasEnded, isActive, isUndecided, displayName, partOffset, placeOf, statusText, type Entry } from '../entry.ts';

interface StateRule {
  rule: Fault['rule'];
  holds: (entry: Entry, cited: boolean) => boolean;
  /** Whether the earlier version was in that state already. The same test, unless given. */
  held?: (entry: Entry) => boolean;
  message: (entry: Entry) => string;
  hint: string;
}

const isActiveInArchive = (entry: Entry) => entry.status === 'active' && entry.archived && entry.style === 'fields';

const STATE_RULES: StateRule[] = [
  {
    rule: 'decision-hidden',
    holds: (entry, cited) => isActiveInArchive(entry) && !cited,
    held: isActiveInArchive,
    message: () => 'is active, but stands in an archive, where nobody reads it',
    hint: 'Move it back to the log, end it with a status, or cite its id in the rulebook.',
  },
  {
    rule: 'decision-not-archived',
    holds: (entry) => hasEnded(entry) && !entry.archived && entry.style === 'fields',
    message: (entry) => `is ${statusText(entry)}, but is still in the log`,
    hint: 'Move it to the archive: `tinjau archive`.',
  },
  {
    rule: 'decision-read-twice',
    holds: (entry, cited) => isActive(entry) && cited && entry.style === 'fields',
    message: () => 'is a rule in the rulebook and still active in the log, so it is read twice',
    hint: 'Move it to the archive. The rule cites its id, so its reason can still be found.',
  },
];

/** States of an entry that this change brings about. */
export function lifecycleFaults({ after, earlier, rulebook }: DecisionChange): Fault[] {
  const faults: Fault[] = [];
  for (const entry of after.entries) {
    const old = earlier.get(entry);
    const add = (rule: Fault['rule'], message: string, hint: string) =>
      faults.push({
        rule,
        ...placeOf(entry, partOffset(entry, 'status')),
        message: `${displayName(entry)} ${message}.`,
        hint,
      });
    for (const { rule, holds, held, message, hint } of STATE_RULES) {
      if (!holds(entry, rulebook.after.has(entry.key ?? ''))) continue;
      if (!old || !(held ?? holds)(old, rulebook.before.has(old.key ?? ''))) add(rule, message(entry), hint);
    }
    if (old && isUndecided(entry) && !isUndecided(old)) {
      const hint = 'Keep it accepted, or mark it rejected, deprecated, withdrawn or superseded.';
      add(
        'decision-reopened',
        `was ${statusText(old)}, and is undecided again, so its words are no longer frozen`,
        hint,
      );
    }
    if (old && hasEnded(old) && entry.status === 'active') {
      add(
        'decision-reopened',
        `was ${statusText(old)}, and is active again`,
        'Add a new entry that names it and says what changed.',
      );
    }
  }
  return faults;
}

export function longLogs({ after, fresh }: DecisionChange, maxActive: number): Fault[] {
  const grown = new Set(fresh.map(({ path }) => path));
  return after.logs.flatMap(({ path, entries, style }): Fault[] => {
    const active = grown.has(path) && style === 'fields' ? entries.filter(isActive).length : 0;
    if (active <= maxActive) return [];
    const message = `${path} has ${active} active entries, more than the ${maxActive} that get read.`;
    return [{ rule: 'log-too-long', path, message, hint: 'End or promote some, or split the log by domain.' }];
  });
}
