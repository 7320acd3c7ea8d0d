import { groupBy } from '../text/collections.ts';
import { formatOf } from '../formats/index.ts';
import { hasConflict } from '../markdown/conflicts.ts';
import { sameStatus } from '../decisions/compare.ts';
import type { Entry } from '../logs/entry.ts';
import { editLog, type DraftEntry } from '../decisions/write/edit-log.ts';
import { gistOf } from './renumber.ts';

// Logs are merged anew from the commits. What was done in the work tree since git stopped is found by comparing, and
// is then done again on the merged logs.

/** An entry of the work tree that is new, or that has a status or a file which no side gave it. */
interface LaterWrite {
  entry: Entry;
  /** What the merge made of it. Empty for a new entry. */
  merged: Entry[];
  isNew: boolean;
}

const headingKey = ({ heading }: Entry) => heading.replace(/-\d+/g, '-');

/** Finds the versions of an entry among some, under whatever number. */
export function versionFinder(entries: Entry[]): (entry: Entry) => Entry[] {
  const byHeading = groupBy(entries, headingKey);
  return (entry) => {
    const namesakes = byHeading.get(headingKey(entry)) ?? [];
    const withItsId = namesakes.filter(({ key }) => key === entry.key);
    return withItsId.length > 0 ? withItsId : namesakes.filter((other) => gistOf(other) === gistOf(entry));
  };
}

export function laterWrites(onDisk: Entry[], onSides: Entry[], merged: Entry[]): LaterWrite[] {
  const [sideVersions, mergedVersions] = [versionFinder(onSides), versionFinder(merged)];
  /** Git's merge by lines can put the status that a side gave one entry on its neighbour. */
  const mayBeGits = (entry: Entry) =>
    !entry.archived && onSides.some((other) => other.path === entry.path && sameStatus(other, entry));
  const versionsOnDisk = versionFinder(onDisk);
  /** It has a new title, and is no new entry. */
  const isRetitled = ({ key }: Entry) =>
    key !== null && merged.some((other) => other.key === key && versionsOnDisk(other).length === 0);
  return onDisk.flatMap((entry) => {
    const known = [...sideVersions(entry), ...mergedVersions(entry)];
    if (known.length === 0 && isRetitled(entry)) return [];
    const isKnown = known.some((version) => version.archived === entry.archived && sameStatus(version, entry));
    const isLater = known.length === 0 || (!isKnown && entry.status !== null && !mayBeGits(entry));
    return isLater ? { entry, merged: mergedVersions(entry), isNew: known.length === 0 } : [];
  });
}

/** A merged log with the later writes that bear on it. */
export function withLaterWrites(path: string, text: string, existing: Entry[], writes: LaterWrite[]): string {
  let entries = existing.map((entry): DraftEntry => ({ existing: entry, text: entry.text }));
  for (const { entry, merged } of writes) {
    const [version = entry] = merged;
    if (hasConflict(version.text)) continue;
    const ended = formatOf(entry).withStatusOf(version, entry);
    const own = entries.find((one) => one.existing && merged.includes(one.existing));
    if (entry.path !== path) entries = entries.filter((one) => one !== own);
    else if (own) own.text = ended;
    else entries.splice(entry.order === 'newest-first' ? 0 : entries.length, 0, { text: ended, links: entry.links });
  }
  return editLog(text, existing, entries);
}
