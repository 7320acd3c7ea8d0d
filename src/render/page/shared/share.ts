import { posix } from 'node:path';
import { isActive, type Entry, type Log } from '../../../core/logs/entry.ts';
import type { StandingRule } from '../../../core/logs/standing-rules.ts';
import type { Say } from '../../../core/messages/say.ts';
import type { FollowUp } from '../../../core/notes/follow-ups.ts';
import { bareNote, type Note } from '../../../core/notes/notes.ts';
import { ownName } from '../../../core/recall/log-names.ts';
import type { ReviewState } from '../../../core/review/due.ts';
import { groupBy } from '../../../core/text/collections.ts';
import { liveLogOf } from '../../../core/logs/archives.ts';
import type { PageData } from '../data.ts';
import { entrySharer } from './entries.ts';
import { sharedVerdict } from './verdicts.ts';

// A shared page is drawn from a copy of the data, in which each field is named. Nothing here may spread or pass on an
// object of the original: a field that is added to one then stays out, or fails to compile, until someone chooses it.

/** What a reader outside the team gets. `files` are all of the repository's, so that a text's paths can be known. */
export function shared(data: PageData, files: string[], say: Say): PageData {
  const originals = data.logs.flatMap(({ entries }) => entries);
  const { sharedEntry, hide } = entrySharer(originals, files, say);
  const nameOf = namesOf(data.logs);
  const copies = new Map(
    data.logs.flatMap((log) => log.entries.map((entry) => [entry, sharedEntry(entry, nameOf(log))] as const)),
  );
  const copied = <One extends { entry: Entry }>(all: One[], copy: (one: One, entry: Entry) => One) =>
    all.flatMap((one) => {
      const entry = copies.get(one.entry);
      return entry ? [copy(one, entry)] : [];
    });
  const rules = new Map<StandingRule | null, StandingRule>(
    [...groupBy(data.followUps, ({ rule }) => rule).keys()].map((rule) => [
      rule,
      { text: hide(rule.text), written: '', keys: [], path: '', line: 0, endLine: 0 },
    ]),
  );

  const sharedFollowUp = (followUp: FollowUp, entry: Entry): FollowUp => ({
    entry,
    nextReview: followUp.nextReview,
    outcome: followUp.outcome,
    rule: rules.get(followUp.rule) ?? null,
    keptFrom: (followUp.keptFrom && copies.get(followUp.keptFrom)) ?? null,
    keptAs: (followUp.keptAs && copies.get(followUp.keptAs)) ?? null,
    notes: dayOfEnding(followUp),
    notesPath: null,
  });

  return {
    name: data.logs.length > 0 && data.name.includes('/') ? [...new Set(data.logs.map(nameOf))].join(', ') : data.name,
    today: data.today,
    logs: data.logs.map((log) => ({
      path: nameOf(log),
      entries: log.entries.flatMap((entry) => copies.get(entry) ?? []),
      order: log.order,
      archived: log.archived,
      style: 'fields',
      problems: [],
    })),
    followUps: copied(data.followUps, sharedFollowUp),
    states: copied(data.states, sharedState),
    watches: copied(data.watches, (watch, entry) => {
      const { role, deadline, judged } = watch;
      return { ...sharedVerdict(watch), entry, text: '', role, deadline, judged };
    }),
    isComplete: data.isComplete,
    team: null,
  };
}

/** A log's own name, after its folder's where two have the same. Its ending keeps a dot in the name from being one. */
function namesOf(logs: Log[]): (log: Log) => string {
  const homes = groupBy(new Set(logs.map(({ path }) => liveLogOf(path))), ownName);
  return ({ path }) => {
    const home = liveLogOf(path);
    const isDoubled = (homes.get(ownName(home))?.length ?? 0) > 1;
    return `${isDoubled ? `${posix.basename(posix.dirname(home))} ` : ''}${ownName(home)}.md`;
  };
}

const sharedState = ({ review, overdue, dueNow }: ReviewState, entry: Entry): ReviewState => ({
  ...{ entry, review, overdue, dueNow },
  ...{ notes: [], unread: false, touched: null, reads: [] },
});

/** Of all its notes, only when it ended. */
function dayOfEnding({ entry, notes }: FollowUp): Note[] {
  const date = notes.findLast(({ kind }) => kind === 'ended')?.date;
  return date && !isActive(entry) ? [bareNote('ended', date, date)] : [];
}
