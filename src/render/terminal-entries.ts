import { groupBy } from '../core/text/collections.ts';
import { displayName, idOrHeading, logOf, type Entry } from '../core/logs/entry.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import { OUTCOMES } from '../core/notes/notes.ts';
import type { Tally, TrackRecord } from '../core/notes/track-record.ts';
import type { Review, ReviewState, UnreadLog } from '../core/review/due.ts';
import { oneLine, shorten } from '../core/text/strings.ts';
import { describeDrift, withPathsGone, type Drift } from '../core/ties/drift.ts';
import { isExpectation, isMetWatch, isOpenMiss, needsAnswer, type Watched } from '../core/conditions/watched.ts';
import type { Colours } from './colours.ts';
import { describeStatus } from './follow-ups.ts';
import { printableLine } from './printable.ts';
import { explanation } from './watches.ts';

type WatchedReview = Review & { watches: Watched[]; drift: Drift[]; undecided: Entry[] };

const UNWATCHED_NAMED = 5;

/** Indented rows in columns. The last cell is left ragged, and a column with no text is left out. */
function columns(cells: string[][]): string[] {
  const rows = cells.map((row) => row.map(printableLine));
  const widths = rows.reduce<number[]>(
    (widest, row) => row.map((cell, n) => Math.max(cell.length, widest[n] ?? 0)),
    [],
  );
  const line = (row: string[]) => row.flatMap((cell, n) => (widths[n] ? cell.padEnd(widths[n]) : [])).join('  ');
  return rows.map((row) => `  ${line(row).trimEnd()}`);
}

/** A block of rows under each log's path. */
const byLog = <Item extends { entry: Entry }>(items: Item[], cells: (item: Item) => string[], { bold }: Colours) =>
  [...groupBy(items, ({ entry }) => logOf(entry))].map(([path, inLog]) =>
    [bold(printableLine(path)), ...columns(inLog.map(cells))].join('\n'),
  );

const titleOf = (entry: Entry) => shorten(entry.title, 100);
const asText = (blocks: string[]) => `${blocks.join('\n\n')}\n`;

/** An entry's id and title, with some lines below. */
const entryWithLines = (entry: Entry, lines: string[]) =>
  [...columns([[entry.id ?? '', titleOf(entry)]]), ...lines.map((line) => `    ${printableLine(line)}`)].join('\n');

export function renderList(followUps: FollowUp[], all: boolean, say: Say, colours: Colours): string {
  const cells = (followUp: FollowUp) => {
    const { entry, nextReview } = followUp;
    const status = all ? describeStatus(followUp, say) : '';
    const state = nextReview ? say('list.review', { month: nextReview }) : status;
    return [entry.id ?? '', entry.date ?? '', state, titleOf(entry)];
  };
  const count = say(all ? 'list.count' : 'list.activeCount', { count: followUps.length });
  return asText([...byLog(followUps, cells, colours), count]);
}

export function describeDue({ states, overdue, dueNow, watches, drift, undecided }: WatchedReview): Message {
  const gone = withPathsGone(drift).length;
  const unread = states.filter((state) => state.unread).length;
  const met = watches.filter(isMetWatch).length;
  const missed = watches.filter(isOpenMiss).length;
  return sentences(
    message('review.count', { count: states.length, overdue: overdue.length, unread }),
    dueNow.length > 0 && message('review.dueNowCount', { count: dueNow.length }),
    met > 0 && message('review.metCount', { count: met }),
    missed > 0 && message('expect.missedCount', { count: missed }),
    gone > 0 && message('drift.count', { count: gone }),
    undecided.length > 0 && message('review.undecidedCount', { count: undecided.length }),
  );
}

/** `unwatched` is empty where there are no exports to watch. */
export function renderReview(
  review: WatchedReview & { unwatched: Entry[] },
  hasReceipts: boolean,
  say: Say,
  colours: Colours,
): string {
  const { overdue, dueNow, unread, watches, unwatched, drift } = review;
  const { bold, red, yellow } = colours;
  const section = (title: string, blocks: string[]) => (blocks.length > 0 ? [bold(title), ...blocks] : []);
  const dueRow = ({ entry, review: month }: ReviewState) => [
    entry.id ?? '',
    say('list.review', { month: month ?? '' }),
    titleOf(entry),
  ];
  const watched = (isWanted: (watch: Watched) => boolean) =>
    watches
      .filter(isWanted)
      .map((watch) =>
        entryWithLines(watch.entry, [oneLine(watch.text), ...explanation(watch).map((line) => say(line))]),
      );
  const unreadRow = ({ entry, touched }: ReviewState) => [
    entry.id ?? '',
    say('review.since', { date: touched ?? '' }),
    entry.id ? titleOf(entry) : shorten(idOrHeading(entry), 100),
  ];
  const unreadBlock = ({ unread: states, wholeLog, neverRead }: UnreadLog) => {
    const advice = wholeLog && hasReceipts ? say('review.wholeLog') : neverRead && say('review.neverRead');
    return [...byLog(states, unreadRow, colours), ...(advice ? [`  ${advice}`] : [])].join('\n');
  };
  const drifting = (kind: Drift['kind']) =>
    drift.filter((one) => one.kind === kind).map((one) => entryWithLines(one.entry, [say(describeDrift(one))]));
  const isQuiet = (watch: Watched) => !needsAnswer(watch) && watch.state !== 'unknown';
  const names = unwatched.slice(0, UNWATCHED_NAMED).map(displayName);
  const toAnswer = [
    ...section(red(say('review.met')), watched(isMetWatch)),
    ...section(red(say('expect.review.missed')), watched(isOpenMiss)),
    ...section(red(say('review.overdue')), byLog(overdue, dueRow, colours)),
    ...section(yellow(say('review.dueNow')), byLog(dueNow, dueRow, colours)),
    ...section(yellow(say('drift.gone')), drifting('paths-gone')),
  ];
  return asText([
    ...toAnswer,
    ...(toAnswer.length > 0 ? [say('review.howToAnswer')] : []),
    ...section(
      yellow(say('review.unknown')),
      watched(({ state }) => state === 'unknown'),
    ),
    ...section(
      say('review.notMet'),
      watched((one) => isQuiet(one) && !isExpectation(one)),
    ),
    ...section(
      say('expect.review.others'),
      watched((one) => isQuiet(one) && isExpectation(one)),
    ),
    ...(unwatched.length > 0 ? [printableLine(say('watch.unwatched', { count: unwatched.length, names }))] : []),
    ...section(yellow(say('review.unread')), unread.map(unreadBlock)),
    ...(unread.length > 0 ? [say('review.howToRead')] : []),
    ...section(
      yellow(say('review.undecided')),
      byLog(
        review.undecided.map((entry) => ({ entry })),
        ({ entry }) => [entry.id ?? '', titleOf(entry)],
        colours,
      ),
    ),
    ...(review.undecided.length > 0 ? [say('review.howToDecide')] : []),
    ...section(say('drift.cited'), drifting('cited-after-end')),
    say(describeDue(review)),
  ]);
}

export function renderOutcomes({ logs, kinds, misses }: TrackRecord, say: Say, { bold }: Colours): string {
  if (logs.length === 0) return asText([say('outcomes.none')]);
  const names = [...OUTCOMES, 'unjudged'] as const;
  const table = (title: string, rows: [string, Tally][]) => {
    const header = ['', ...names.map((name) => say(`outcome.${name}`))];
    const counts = rows.map(([label, tally]) => [label, ...names.map((name) => String(tally[name]))]);
    return [bold(title), ...columns([header, ...counts])].join('\n');
  };
  const missed = misses.map(({ entry, reason }) =>
    entryWithLines(entry, [shorten(reason ?? say('outcomes.noReason'), 600)]),
  );
  return asText([
    table(
      say('outcomes.byLog'),
      logs.map((log) => [log.path, log]),
    ),
    table(
      say('outcomes.byKind'),
      kinds.map((kind) => [kind.kind, kind]),
    ),
    ...(missed.length > 0 ? [[bold(say('outcomes.misses')), ...missed].join('\n')] : []),
    ...(logs.some(({ unjudged }) => unjudged > 0) ? [say('outcomes.howToJudge')] : []),
  ]);
}
