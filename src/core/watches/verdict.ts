import { compareText } from '../text/collections.ts';
import { addDays } from '../text/dates.ts';
import { message, type Message } from '../messages/message.ts';
import type { Series } from './exports.ts';
import type { Found } from './figures.ts';
import { isFigureTest, type FigureTest, type Source, type UpstreamTest, type Watch } from './grammar.ts';
import { isBelow, type Figure } from '../facts/tables/numbers.ts';
import { daysBetween, lengthOf, periodFromKey, periodName, unitOf, type Period } from '../facts/period.ts';
import { eventKey, type UpstreamFact } from './upstream.ts';
import type { Reading, Verdict, WatchInForce } from './watched.ts';

export interface Facts {
  series: (source: Source) => Series;
  upstream: (test: UpstreamTest) => UpstreamFact;
}

const STALE_AFTER_DAYS = 45;
const DAYS_TO_EXPORT = 14;
/** A run of days can be long, and a note's heading is one line. */
const MOST_ANSWERS = 12;

/** The test's own figure, and the one that it is compared with if that is a row's. */
export const sourcesOf = ({ column, rows, files, against }: FigureTest): Source[] => [
  { column, rows, files },
  ...('row' in against ? [{ column, rows: [against.row], files }] : []),
];

/** One test in one period. */
interface Result {
  holds: boolean | null;
  reason?: () => Message;
  found?: Found;
  threshold?: Figure;
  cutShort?: boolean;
  /** For what has no period: how a review names it, and whether one has. */
  undated?: { key: string; answered: boolean };
}

/** The whole watch in one period. */
interface Step {
  period: Period | null;
  reading: Reading;
  results: Result[];
  uncounted: Verdict['uncounted'];
}

function judgeFigure(test: FigureTest, key: string, { series }: Facts, answers: string[]): Result {
  const { against, comparison, column } = test;
  const [own, other] = sourcesOf(test).map((source): Found | { figure: () => Message } => {
    const { figures, fault } = series(source);
    const missing = () =>
      (figures.size === 0 && fault) || message('watch.noFigureFor', { column, period: periodName(key) });
    return figures.get(key) ?? figures.get('') ?? { figure: missing };
  });
  const [found, compared] = [own, other].map((one) => (one && 'path' in one ? one : undefined));
  const limit = 'row' in against ? other?.figure : against;
  const times = 'row' in against ? against.times : 1;
  // Rounded, since 3 times 0.1 is not 0.3 to a computer.
  const threshold =
    typeof limit === 'object' ? { ...limit, value: Number((limit.value * times).toPrecision(15)) } : undefined;
  const place = { found, threshold, cutShort: found?.cutShort === true || compared?.cutShort };
  const figure = own?.figure;
  if (!found || typeof figure !== 'object' || !threshold) {
    return { ...place, holds: null, reason: [figure, limit].find((one) => typeof one === 'function') };
  }

  const where = { column, cell: found.cell, path: found.path, line: found.line };
  if (figure.percent !== threshold.percent) {
    return {
      ...place,
      holds: null,
      reason: () => message(figure.percent ? 'watch.percentInFile' : 'watch.percentInWatch', where),
    };
  }
  const below =
    comparison === 'below' || comparison === 'atLeast' ? isBelow(figure, threshold) : isBelow(threshold, figure);
  const holds = below === null ? null : below === (comparison === 'below' || comparison === 'above');
  const value = String(figure.value);
  const undated = (found.period ?? compared?.period) ? undefined : { key: value, answered: answers.includes(value) };
  return { ...place, holds, undated, reason: () => message('watch.boundTooWide', where) };
}

function judgeUpstream(test: UpstreamTest, { upstream }: Facts, { answer, reviewed }: WatchInForce): Result {
  const fact = upstream(test);
  if (fact.happened === null) return { holds: null, reason: () => fact.reason };
  const key = eventKey(test);
  const isEarlier = fact.happened && reviewed !== null && Date.parse(fact.time) < Date.parse(reviewed);
  return { holds: fact.happened, undated: { key, answered: isEarlier || answer?.answers.includes(key) === true } };
}

/** False and unknown is false, true or unknown is true, and otherwise unknown spreads. */
function joined(join: Watch['join'], all: (boolean | null)[]): boolean | null {
  const decisive = join === 'or';
  return all.includes(decisive) ? decisive : all.includes(null) ? null : !decisive;
}

/** The first day that counts. A review that answered the watch starts the window again. */
function windowStart({ from }: Watch, { since, answer }: WatchInForce): string {
  const answered = answer?.answers.flatMap((key) => periodFromKey(key) ?? []) ?? [];
  const starts = [from ?? since, answer?.time.slice(0, 10), ...answered.map(({ end }) => addDays(end, 1))];
  return starts.reduce<string>((latest, day) => (day && day > latest ? day : latest), '');
}

/** The runs of adjacent periods in which the watch holds. */
function runsIn(steps: Step[]): Step[][] {
  const runs: Step[][] = [];
  steps.forEach((step, n) => {
    if (step.reading.holds !== true) return;
    const before = steps[n - 1];
    const follows = before?.reading.holds && before.period && addDays(before.period.end, 1) === step.period?.start;
    if (follows) runs.at(-1)?.push(step);
    else runs.push([step]);
  });
  return runs;
}

export function judgeWatch(watch: Watch, inForce: WatchInForce, facts: Facts, today: string): Verdict {
  const { tests, join, needed, unit } = watch;
  const start = windowStart(watch, inForce);
  const allSeries = tests.filter(isFigureTest).flatMap(sourcesOf).map(facts.series);
  const keys = new Set(allSeries.flatMap(({ figures }) => [...figures.keys()]));
  const isOfUnit = ({ period }: Pick<Step, 'period'>) =>
    period ? !unit || unitOf(period) === unit : !unit && needed === 1;

  function stepAt(key: string): Step {
    const period = periodFromKey(key);
    const results = tests.map((test) =>
      isFigureTest(test)
        ? judgeFigure(test, key, facts, inForce.answer?.answers ?? [])
        : judgeUpstream(test, facts, inForce),
    );
    // What a review has answered raises nothing by itself, but still does its part in an `and`.
    const isSpent = ({ holds, undated }: Result) => holds === true && undated?.answered === true;
    const truths = results.map((result) =>
      isSpent(result) && (join === 'or' || results.every(isSpent)) ? false : result.holds,
    );
    const holds = isOfUnit({ period }) ? joined(join, truths) : null;
    const isAnswered =
      !period &&
      holds !== true &&
      joined(
        join,
        results.map((result) => result.holds),
      ) === true;
    const whyUncounted = (): Step['uncounted'] => {
      if (isAnswered) return 'answered';
      const isEarly = period
        ? start > period.start && 2 * lengthOf({ ...period, start }) < lengthOf(period)
        : start > today;
      if (isEarly) return inForce.answer && start !== watch.from ? 'answered' : 'early';
      if (period && period.end >= today) return 'running';
      return results.some(({ cutShort }) => cutShort) ? 'cutShort' : null;
    };

    const first = results[tests.findIndex(isFigureTest)];
    const { found, threshold } = first ?? {};
    const deciding = tests.flatMap((test, n) => {
      const { holds: own, found: other } = results[n] ?? {};
      if (!isFigureTest(test) || !other || own !== holds || holds === null || holds === first?.holds) return [];
      return { column: test.column, rows: test.rows, cell: other.cell };
    });
    const figure = typeof found?.figure === 'object' ? found.figure : null;
    const reading = {
      period: key || null,
      value: figure && !figure.bound ? figure.value : null,
      bound: figure?.bound ? (found?.cell ?? null) : null,
      threshold: threshold && !threshold.bound ? threshold.value : null,
      percent: (figure ?? threshold)?.percent ?? false,
      holds,
      decidedBy: deciding[0] ?? null,
      path: found?.path ?? null,
      line: found?.line ?? null,
    };
    return { period, reading, results, uncounted: whyUncounted() };
  }

  const order = ({ period }: Step) => `${period?.end ?? ''} ${period?.start ?? ''}`;
  const dated = [...keys]
    .filter(Boolean)
    .map(stepAt)
    .sort((a, b) => compareText(order(a), order(b)));
  const undated = stepAt('');
  const steps = dated.length > 0 ? dated : [undated];
  const counted = steps.filter(({ uncounted }) => !uncounted);
  const newest = steps.findLast(({ period }) => !period || period.start <= today) ?? steps[0] ?? undated;

  const runs = runsIn(counted);
  // In an `or`, an upstream event or an undated figure is enough, even before any period counts.
  const meeting =
    runs.findLast(({ length }) => length >= needed) ?? (undated.uncounted ? undefined : runsIn([undated])[0]);
  const run = meeting ?? runs.find((one) => one.at(-1) === counted.at(-1)) ?? [];

  function whyUnknown(): Message | null {
    const { period, reading, results } = newest;
    // A fault matters unless the other tests decide without the file that has it.
    const faults = tests.map((test) =>
      isFigureTest(test)
        ? sourcesOf(test)
            .map((source) => facts.series(source).fault)
            .find(Boolean)
        : null,
    );
    const sure = joined(
      join,
      results.map(({ holds }, n) => (faults[n] ? null : holds)),
    );
    const fault = faults.find(Boolean);
    if (fault && sure === null) return fault;
    const misfit = [...counted, newest].findLast((step) => !isOfUnit(step));
    const ownReason = results.find(({ holds }) => holds === null)?.reason;
    if (misfit?.period && unit)
      return message('watch.otherUnit', {
        period: periodName(misfit.reading.period),
        unit: message(`watch.unit.${unit}`),
      });
    if (misfit) return ownReason?.() ?? message('watch.needsDates');
    if (reading.holds === null) return ownReason?.() ?? null;
    if (!period || daysBetween(period.end, today) <= Math.max(STALE_AFTER_DAYS, lengthOf(period) + DAYS_TO_EXPORT))
      return null;
    return message('watch.stale', { period: periodName(reading.period), path: reading.path ?? '' });
  }

  const reason = meeting ? null : whyUnknown();
  const happened = tests.flatMap((test) => (isFigureTest(test) ? [] : [facts.upstream(test)]));
  const undatedKeys = meeting?.at(-1)?.results.flatMap(({ holds, undated }) => (holds && undated ? [undated.key] : []));
  const readingsOf = (some: Step[]) =>
    allSeries.some(({ figures }) => figures.size > 0) ? some.map(({ reading }) => reading) : [];
  return {
    state: meeting ? 'met' : reason ? 'unknown' : 'not-met',
    reason,
    streak: run.length,
    needed,
    readings: readingsOf(counted),
    run: readingsOf(run.filter((step) => steps.includes(step))),
    history: readingsOf(steps),
    latest: readingsOf([newest])[0] ?? null,
    uncounted: newest.uncounted,
    events: happened.flatMap((fact) => (fact.happened ? [{ text: fact.text, url: fact.url }] : [])),
    answers: [
      ...(meeting ?? []).flatMap(({ reading }) => reading.period ?? []).slice(-MOST_ANSWERS),
      ...(undatedKeys ?? []),
    ],
    notAsked: reason?.id === 'watch.notAsked',
  };
}
