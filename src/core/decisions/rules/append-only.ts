import { groupBy } from '../../collections.ts';
import { describeEdit, excerptEdit } from '../../excerpt.ts';
import type { Fault } from '../../findings.ts';
import { quoted } from '../../text.ts';
import type { DecisionChange } from '../change.ts';
import { firstDifference, onlyRewrapped, sameEntryWords } from '../compare.ts';
import type { Difference } from '../difference.ts';
import { isUndecided, displayName, placeOf, historyKey, type Entry } from '../entry.ts';
import { JOINED } from '../problems.ts';

const restoreHint = (entry: Entry) =>
  entry.id ? `Put it back: \`tinjau restore ${entry.id}\`.` : 'Put it back as it was.';

export function editedFault(entry: Entry, difference: Difference): Fault {
  const edit = excerptEdit(difference.before, difference.after);
  return {
    rule: 'decision-edited',
    ...placeOf(entry, difference.offset),
    message: `${displayName(entry)} was edited: ${describeEdit(edit)}.`,
    hint: `Only the status may change. ${restoreHint(entry)} To correct a decision, add a new ${entry.record ? 'record that supersedes' : 'entry that names'} this one.`,
    edit,
  };
}

export function editedEntries(change: DecisionChange): Fault[] {
  const faults: Fault[] = [];
  for (const [entry, old] of change.earlier) {
    if (isUndecided(old) && !editsWhatTipDecided(entry, old, change)) continue;
    // Joined fields have a fault of their own, unless they were joined already.
    if (entry.joined && !old.joined) continue;
    const difference = firstDifference(old, entry);
    if (!difference || change.isOnTip(entry) || change.repaired(entry)) continue;
    if (entry.style !== 'fields' || !onlyRewrapped(old, entry)) {
      faults.push(editedFault(entry, difference));
    } else if (entry.parts.length < old.parts.length) {
      const message = `${displayName(entry)} ${JOINED.message}.`;
      faults.push({ rule: 'decision-format', ...placeOf(entry, difference.offset), message, hint: JOINED.hint });
    } else if (!old.joined && entry.problems.length <= old.problems.length) {
      faults.push(editedFault(entry, difference));
    }
  }
  return faults;
}

/** Whether the base has accepted a proposal since the branch left it. */
const editsWhatTipDecided = (entry: Entry, old: Entry, { tip, before }: DecisionChange) =>
  tip !== before &&
  entry.text !== old.text &&
  tip.entries.some((other) => other.path === old.path && !isUndecided(other));

export const deletedFault = (entry: Entry): Fault => ({
  rule: 'decision-deleted',
  ...placeOf(entry),
  message: `${displayName(entry)}${entry.id ? ` (${quoted(entry.title)})` : ''} is in no ${entry.record ? 'folder of records' : 'log or archive'} any more.`,
  hint: entry.record
    ? `${restoreHint(entry)} A record keeps its number, and ends by its status. Its folder must stay in the config or in .adr-dir.`
    : `${restoreHint(entry)} An entry that has ended keeps its words and moves to the archive.`,
});

export function deletedEntries({ gone, before, after, tip }: DecisionChange): Fault[] {
  if (gone.length === 0) return [];
  const unreadable = new Set(after.unreadable.map(({ path }) => path));
  const stillOnBase = tip === before || tip.unreadable.length > 0 ? null : new Set(tip.entries.map(historyKey));
  const left = groupBy(after.entries, historyKey);
  const wasCopy = (entry: Entry) => left.get(historyKey(entry))?.some((twin) => sameEntryWords(entry, twin));
  return gone
    .filter((entry) => !unreadable.has(entry.path) && (stillOnBase?.has(historyKey(entry)) ?? true))
    .filter((entry) => !isUndecided(entry) && !wasCopy(entry))
    .map(deletedFault);
}
