import { compareText, groupBy } from '../text/collections.ts';
import type { Entry } from '../logs/entry.ts';
import { WORDING } from '../logs/wording.ts';
import type { Language } from '../text/language.ts';
import { endReason, homeLogOf, isFinished, type FollowUp } from './follow-ups.ts';
import type { Outcome } from './notes.ts';

export type Tally = Record<Outcome | 'unjudged', number>;

/** How the decisions that have ended turned out. */
export interface TrackRecord {
  logs: ({ path: string } & Tally)[];
  kinds: ({ kind: string } & Tally)[];
  misses: { entry: Entry; reason: string | null }[];
}

/** An entry's kind. The plain word for a decision, which a record does not even state, is given in one language. */
export function kindIn(language: Language, { kind }: Pick<Entry, 'kind'>): string {
  const isPlain = kind === null || Object.values(WORDING).some((wording) => wording.kind === kind.toLowerCase());
  return isPlain ? WORDING[language].kind : kind;
}

function tallies(ended: FollowUp[], nameOf: (entry: Entry) => string): [string, Tally][] {
  const groups = [...groupBy(ended, ({ entry }) => nameOf(entry))].sort(([a], [b]) => compareText(a, b));
  return groups.map(([name, group]) => {
    const tally = { met: 0, missed: 0, mixed: 0, unjudged: 0 };
    for (const { outcome } of group) tally[outcome ?? 'unjudged'] += 1;
    return [name, tally];
  });
}

/** A promoted entry is done, and so it counts. Without a reader's language, the kinds are as written. */
export function trackRecord(all: FollowUp[], language?: Language): TrackRecord {
  const ended = all.filter((followUp) => isFinished(followUp) || followUp.rule);
  const ownKind = (entry: Entry) =>
    (language ? kindIn(language, entry) : (entry.kind ?? WORDING.en.kind)).toLowerCase();
  return {
    logs: tallies(ended, homeLogOf).map(([path, tally]) => ({ path, ...tally })),
    kinds: tallies(ended, ownKind).map(([kind, tally]) => ({ kind, ...tally })),
    misses: ended
      .filter(({ outcome }) => outcome === 'missed')
      .map((followUp) => ({ entry: followUp.entry, reason: endReason(followUp) })),
  };
}
