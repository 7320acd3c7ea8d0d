import { compareText, groupBy } from '../../core/text/collections.ts';
import { addMonths, monthOf } from '../../core/text/dates.ts';
import { byAge } from '../../core/decisions/change.ts';
import type { Entry, Log } from '../../core/logs/entry.ts';
import { idKey } from '../../core/logs/ids.ts';
import type { FollowUp } from '../../core/notes/follow-ups.ts';
import { ownName } from '../../core/recall/log-names.ts';
import type { ReviewState } from '../../core/review/due.ts';
import { wordsOf } from '../../core/text/strings.ts';
import type { Watched } from '../../core/conditions/watched.ts';
import { liveLogOf } from '../../core/logs/archives.ts';
import type { Targets } from './prose.ts';
import { targetsAmong } from './targets.ts';

/** An entry with its place on the page. */
export interface Item {
  entry: Entry;
  followUp: FollowUp;
  watches: Watched[];
  anchor: string;
  domain: Domain;
  /** Only active entries have one. */
  state?: Pick<ReviewState, 'review' | 'overdue' | 'unread' | 'touched' | 'reads'>;
  dueNext: boolean;
  successor?: Item;
  predecessors: Item[];
}

/** A log with its archive, or a folder of ADRs. */
export interface Domain {
  name: string;
  path: string;
  /** Oldest first. */
  items: Item[];
}

export interface Contents {
  domains: Domain[];
  /** Oldest first. */
  items: Item[];
  /** The last review month that counts as due next, or null where no review lies ahead. */
  horizon: string | null;
  /** The reader is outside the team. This changes only the wording: what they may not see is gone already. */
  isShared: boolean;
  itemOf: (entry: Entry) => Item | undefined;
  /** Where the ids and links in an entry's text lead, or in a text of no entry. */
  targetsFrom: (item?: Item) => Targets;
}

export interface ContentsData {
  today: string;
  logs: Log[];
  followUps: FollowUp[];
  states: ReviewState[];
  watches: Watched[];
}

const MONTHS_AHEAD = 2;
const ANCHOR_WORDS = 8;

const byEntry = <One extends { entry: Entry }>(all: One[]) => new Map(all.map((one) => [one.entry, one]));
const byDate = (a: Item, b: Item) => compareText(a.entry.date ?? '', b.entry.date ?? '');

export function contentsOf({ today, logs, followUps, states, watches }: ContentsData, isShared: boolean): Contents {
  const [followUpOf, stateOf] = [byEntry(followUps), byEntry(states)];
  const watchesOf = groupBy(watches, ({ entry }) => entry);
  const horizon = horizonOf(states, today);
  const domains = domainsOf(logs, (entry, domain) => {
    const [followUp, state] = [followUpOf.get(entry), stateOf.get(entry)];
    if (!followUp) return [];
    const dueNext = state?.overdue === false && state.review !== null && state.review <= (horizon ?? '');
    // An older entry's status may name this one, which is no read of it.
    const reads = state?.reads.filter((day) => day >= (entry.date ?? '')) ?? [];
    const own = watchesOf.get(entry) ?? [];
    return [
      {
        entry,
        followUp,
        watches: own,
        anchor: '',
        domain,
        state: state && { ...state, reads },
        dueNext,
        predecessors: [],
      },
    ];
  });
  const items = domains.flatMap((domain) => domain.items).sort(byDate);
  const byKey = groupBy(items, ({ entry }) => entry.key);
  // One of the same domain comes first, since ids can be doubled.
  const lookUp = (id: string, from?: Item) => {
    const namesakes = byKey.get(idKey(id) ?? '');
    return namesakes?.find(({ domain }) => domain === from?.domain) ?? namesakes?.[0];
  };
  giveAnchors(items);
  for (const item of items) {
    const successor = lookUp(item.entry.supersededBy ?? '', item);
    if (successor === item) continue;
    item.successor = successor;
    successor?.predecessors.push(item);
  }
  const targetsFrom = targetsAmong(items, lookUp);
  const itemOf = byEntry(items);
  return { domains, items, horizon, isShared, itemOf: (entry) => itemOf.get(entry), targetsFrom };
}

/** This month and the next two, or as far as the first review where none falls in them. */
function horizonOf(states: ReviewState[], today: string): string | null {
  const [first] = states.flatMap(({ review, overdue }) => (overdue ? [] : (review ?? []))).sort();
  const usual = monthOf(addMonths(today, MONTHS_AHEAD));
  return first === undefined ? null : first > usual ? first : usual;
}

function domainsOf(logs: Log[], itemOf: (entry: Entry, domain: Domain) => Item[]): Domain[] {
  const byHome = groupBy(logs, ({ path, entries }) => (entries.length > 0 ? liveLogOf(path) : null));
  const domains = [...byHome].map(([path, inDomain]) => {
    const domain: Domain = { name: ownName(path) || path, path, items: [] };
    domain.items = inDomain
      .flatMap(({ entries }) => byAge(entries).flatMap((entry) => itemOf(entry, domain)))
      .sort(byDate);
    return domain;
  });
  for (const namesakes of groupBy(domains, ({ name }) => name.toLowerCase()).values())
    if (namesakes.length > 1) for (const domain of namesakes) domain.name = domain.path.replace(/\.md$/i, '');
  return domains.sort((a, b) => compareText(a.name.toLowerCase(), b.name.toLowerCase()));
}

/**
 * The id, or else the date and title, so that links outlive the page. Of namesakes the oldest keeps the plain one.
 * Each has a hyphen, which the page's own anchors lack.
 */
function giveAnchors(items: Item[]): void {
  const plain = ({ entry: { id, date, title } }: Item) =>
    id?.toLowerCase() ?? `${date ?? 'undated'}-${wordsOf(title.slice(0, 200)).slice(0, ANCHOR_WORDS).join('-')}`;
  for (const [anchor, namesakes] of groupBy(items, plain))
    namesakes.forEach((item, n) => (item.anchor = n === 0 ? anchor : `${anchor}~${n + 1}`));
}
