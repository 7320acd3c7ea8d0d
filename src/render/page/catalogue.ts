import { compareText, groupBy } from '../../core/collections.ts';
import { addMonths, monthOf } from '../../core/dates.ts';
import { byAge } from '../../core/decisions/change.ts';
import type { Entry, Log } from '../../core/decisions/entry.ts';
import { idKey } from '../../core/decisions/ids.ts';
import { domainOf, liveLogOf } from '../../core/decisions/locations.ts';
import type { ReviewState } from '../../core/review/due.ts';
import { concealEntry } from '../../core/secrets/conceal.ts';
import { wordsOf } from '../../core/text.ts';

/** An entry with its place on the page. */
export interface Item {
  /** With its secrets masked. */
  entry: Entry;
  anchor: string;
  domain: Domain;
  /** Only active entries have one. */
  state?: Pick<ReviewState, 'overdue' | 'unread' | 'touched' | 'reads'>;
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

export interface Catalogue {
  domains: Domain[];
  /** Oldest first. */
  items: Item[];
  /** The last review month that counts as due next, or null where no review lies ahead. */
  horizon: string | null;
  /** The entry that an id means. One of the same domain comes first, since ids can be doubled. */
  lookUp: (id: string, near?: Domain) => Item | undefined;
}

const MONTHS_AHEAD = 2;
const ANCHOR_WORDS = 8;

const byDate = (a: Item, b: Item) => compareText(a.entry.date ?? '', b.entry.date ?? '');

export function catalogueOf(logs: Log[], states: ReviewState[], today: string): Catalogue {
  const stateOf = new Map(states.map((state) => [state.entry, state]));
  const horizon = horizonOf(states, today);
  const domains = domainsOf(logs, (entry, domain) => {
    const state = stateOf.get(entry);
    const dueNext = state?.overdue === false && entry.review !== null && entry.review <= (horizon ?? '');
    // An older entry's status may name this one, which is no read of it.
    const reads = state?.reads.filter((day) => day >= (entry.date ?? '')) ?? [];
    return {
      entry: concealEntry(entry),
      anchor: '',
      domain,
      state: state && { ...state, reads },
      dueNext,
      predecessors: [],
    };
  });
  const items = domains.flatMap((domain) => domain.items).sort(byDate);
  const byKey = groupBy(items, ({ entry }) => entry.key);
  const lookUp = (id: string, near?: Domain) => {
    const namesakes = byKey.get(idKey(id) ?? '');
    return namesakes?.find(({ domain }) => domain === near) ?? namesakes?.[0];
  };
  giveAnchors(items);
  for (const item of items) {
    const successor = lookUp(item.entry.supersededBy ?? '', item.domain);
    if (successor === item) continue;
    item.successor = successor;
    successor?.predecessors.push(item);
  }
  return { domains, items, horizon, lookUp };
}

/** This month and the next two, or as far as the first review where none falls in them. */
function horizonOf(states: ReviewState[], today: string): string | null {
  const [first] = states.flatMap(({ entry, overdue }) => (overdue ? [] : (entry.review ?? []))).sort();
  const usual = monthOf(addMonths(today, MONTHS_AHEAD));
  return first === undefined ? null : first > usual ? first : usual;
}

function domainsOf(logs: Log[], itemOf: (entry: Entry, domain: Domain) => Item): Domain[] {
  const byHome = groupBy(logs, ({ path, entries }) => (entries.length > 0 ? liveLogOf(path) : null));
  const domains = [...byHome].map(([path, inDomain]) => {
    const domain: Domain = { name: domainOf(path) || path, path, items: [] };
    domain.items = inDomain.flatMap(({ entries }) => byAge(entries).map((entry) => itemOf(entry, domain))).sort(byDate);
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
