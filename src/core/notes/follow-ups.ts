import { groupBy } from '../text/collections.ts';
import { isActive, logOf, type Entry } from '../logs/entry.ts';
import { idKey } from '../logs/ids.ts';
import { livesOnAsRule, type StandingRule } from '../logs/standing-rules.ts';
import { WORDING } from '../logs/wording.ts';
import { hasPhrase } from '../text/strings.ts';
import { liveLogOf } from '../logs/archives.ts';
import { lastReview, type Note, type NotesFile, type Outcome } from './notes.ts';
import { ownerFinder } from './owners.ts';

/** What has become of a decision since it was written. */
export interface FollowUp {
  entry: Entry;
  /** Oldest first. */
  notes: Note[];
  /** The file that its next note goes to, if it has one yet. */
  notesPath: string | null;
  /** The review month that counts: the last noted, else its own, else the default. Null unless it is active. */
  nextReview: string | null;
  outcome: Outcome | null;
  /** Set where it was promoted, and its rule still stands. */
  rule: StandingRule | null;
  /** The entries before and after it in a chain of keeps, which is one decision going on. */
  keptFrom: Entry | null;
  keptAs: Entry | null;
}

export type FollowUpOf = (entry: Entry) => FollowUp;

interface FollowUpSources {
  entries: Entry[];
  notesFiles: NotesFile[];
  rules: StandingRule[];
  /** The review month of an entry that has none. */
  defaultReview: (entry: Entry) => string | null;
}

/** Whether an entry is the one that `keep` wrote for another, by the sentence that it adds to the reason. */
function isKeepOf(successor: Entry, entry: Entry): boolean {
  if (successor.key === null || idKey(entry.supersededBy ?? '') !== successor.key) return false;
  // The sentence has the day, and most reasons have not even its year: comparing words is slow.
  if (!successor.date || !successor.why?.includes(successor.date.slice(0, 4))) return false;
  const { why, date } = successor;
  return Object.values(WORDING).some(({ kept }) => hasPhrase(why, kept(entry.id ?? '', date)));
}

/** An ending that was taken back, by `reopen` or by hand, gives no reason and no outcome. */
function withoutUndone(entry: Entry, notes: Note[]): Note[] {
  const reopened = isActive(entry) ? notes.length : notes.findLastIndex((note) => note.reopened);
  return notes.filter(({ kind }, n) => kind !== 'ended' || n > reopened);
}

export function followUps({ entries, notesFiles, rules, defaultReview }: FollowUpSources): FollowUpOf {
  const ownerOf = ownerFinder(notesFiles.length > 0 ? entries : []);
  // By key, so that both copies of an entry have its notes where a move to the archive was cut short.
  const filesOf = groupBy(notesFiles, (file) => ownerOf(file)?.key ?? null);
  const ruleOf = new Map(rules.toReversed().flatMap((rule) => rule.keys.map((key) => [key, rule] as const)));
  const byKey = groupBy(entries, ({ key }) => key);
  const bySuccessor = groupBy(entries, ({ supersededBy }) => supersededBy && idKey(supersededBy));

  return (entry) => {
    const key = entry.key ?? '';
    const files = filesOf.get(key) ?? [];
    const notes = files.flatMap((file) => file.notes);
    // Within one file its order counts. Two branches may each have started a file, under two spellings of the id.
    if (files.length > 1) notes.sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
    const review = lastReview(notes)?.review ?? entry.review;
    return {
      entry,
      notes,
      notesPath: files[0]?.path ?? null,
      nextReview: isActive(entry) ? (review ?? defaultReview(entry)) : null,
      outcome: withoutUndone(entry, notes).findLast((note) => note.outcome)?.outcome ?? null,
      rule: (livesOnAsRule(entry) ? ruleOf.get(key) : null) ?? null,
      keptFrom: bySuccessor.get(key)?.find((earlier) => isKeepOf(entry, earlier)) ?? null,
      keptAs: byKey.get(idKey(entry.supersededBy ?? '') ?? '')?.find((later) => isKeepOf(later, entry)) ?? null,
    };
  };
}

/** The log that has the entry, or had it before it was archived. */
export const homeLogOf = (entry: Entry): string => (entry.archived ? liveLogOf(entry.path) : logOf(entry));

/** Active entries and standing rules: what can be watched and reviewed. */
export const isInForce = ({ entry, rule }: FollowUp): boolean => isActive(entry) || rule !== null;

/** Over for good. A kept entry goes on in its successor, and a promoted one as its rule. */
export const isFinished = (followUp: FollowUp): boolean =>
  (followUp.entry.archived || followUp.entry.status !== null) && !isInForce(followUp) && !followUp.keptAs;

/** Why it ended, or else what was last said of its outcome. */
export const endReason = ({ entry, notes }: FollowUp): string | null =>
  withoutUndone(entry, notes).findLast(({ kind, outcome, text }) => text !== '' && (kind === 'ended' || outcome))
    ?.text ?? null;
