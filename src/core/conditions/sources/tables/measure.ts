import { once, oncePer } from '../../../text/remember.ts';
import { candidatesIn, groupingsOf, placesOf, withoutNames } from './any-row.ts';
import { joinedUp, lengthOf, overlap, slotOf, type Period } from '../../../facts/period.ts';
import { lastDayOf } from '../../../facts/tables/dates/stated.ts';
import type { Series, Slice } from '../../../facts/tables/series.ts';
import { message } from '../../../messages/message.ts';
import { addDays } from '../../../text/dates.ts';
import { absent, isKnown, NO, unread, unreadFor, type Unknown, type Value } from '../../evaluate/values.ts';
import { grainOf, inOrder, isMostlyBefore, nameOf, periodsAcross, shifted } from '../../window/calendar.ts';
import type { Candidate, Found, Measure } from '../source.ts';
import { aggregated, agreedValue, isPerCentColumn, originOf, valueAt, type Picked } from './cells.ts';
import { coverOf, isDay, type Dated } from './cover.ts';
import { describeTableFigure, isAggregated, type TableFigure } from './figure.ts';

/** The slices behind a figure for one period. */
interface Gathered {
  slices: Slice[];
  range: Period | null;
  cutShort: boolean;
}

/** What cannot be read is a period like any other, if it is one unit long and no slice has its days. */
const standsAlone = (unreadDays: Period, { slices }: Series) =>
  grainOf(unreadDays) !== null && slices.every(({ period }) => period && !overlap(period, unreadDays));

/** The first day of `so far`. An export that the window starts in is taken whole, or not at all. */
function firstDayOfSum(dated: Dated[], start: string): string {
  const first = dated.find(({ period }) => !isMostlyBefore(period, start));
  if (!first || (start && isDay(first))) return start;
  const before = { start: addDays(first.period.start, -lengthOf(first.period)), end: addDays(first.period.start, -1) };
  return !start || isMostlyBefore(before, start) ? first.period.start : start;
}

/** Which slices each period takes in, or why they cannot be added up. */
function timeline(figure: TableFigure, series: Series, start: string) {
  const { over } = figure;
  const dated = series.slices.filter((slice): slice is Dated => slice.period !== null);
  const undated = series.slices.find(({ period }) => !period);
  const bySlot = new Map(dated.map((slice) => [slotOf(slice.period), slice]));
  const cover = coverOf(over ? dated : [], series);
  const firstDay = over?.reach === 'soFar' ? firstDayOfSum(dated, start) : '';

  const unreadPeriods = series.unread.flatMap(({ period }) => (period && standsAlone(period, series) ? period : []));
  const own = [...dated.map(({ period }) => period), ...unreadPeriods];
  const per = over?.per;
  // An export's own weeks may start on any day.
  const isOwnUnit = !per || (per !== 'day' && own.every((period) => grainOf(period) === per));
  const ranges = dated.some(isDay) ? [...series.covered, ...own.filter((period) => period.start !== period.end)] : own;
  const periods =
    dated.length === 0 ? [] : inOrder(isOwnUnit ? own : joinedUp(ranges).flatMap((range) => periodsAcross(range, per)));
  const slots = new Set(periods.map(slotOf));

  function missing(period: Period | null): Unknown {
    const [name, newest] = [describeTableFigure(figure), periods.at(-1)];
    if (
      period &&
      newest &&
      grainOf(newest) !== grainOf(period) &&
      !periods.some((one) => grainOf(one) === grainOf(period))
    )
      return absent(() => message('condition.otherPeriods', { name, own: nameOf(newest), period: nameOf(period) }));
    return absent(() => message('condition.noFigureFor', { name, period: nameOf(period) }));
  }

  function rangeOf(period: Period): Period {
    if (over?.reach === 'soFar') return firstDay <= period.end ? { start: firstDay, end: period.end } : period;
    return over?.reach ? { start: shifted(period.start, 1 - over.reach, over.per), end: period.end } : period;
  }

  function overTime(period: Period): Gathered | Unknown {
    const range = rangeOf(period);
    const parts = [cover({ start: range.start > period.start ? range.start : period.start, end: period.end })];
    const before = { start: range.start, end: addDays(period.start, -1) };
    if (before.start <= before.end) parts.unshift(cover(before));
    const unfit = parts
      .map(({ misfit, summarised }) => misfit ?? (figure.aggregate === 'sum' ? undefined : summarised))
      .find(Boolean);
    if (unfit)
      return unreadFor(
        message('condition.straddles', { path: unfit.path, own: nameOf(unfit.period), period: nameOf(range) }),
      );
    if (parts.length > 1 && !parts[0]?.isWhole)
      return absent(() => message('condition.gap', { files: figure.files ?? '', period: nameOf(range) }));
    return { slices: parts.flatMap(({ slices }) => slices), range, cutShort: !parts.at(-1)?.isWhole };
  }

  function gather(period: Period | null): Gathered | Unknown {
    if (series.lacks) return absent(series.lacks.reason);
    if (undated)
      return over ? unreadFor(message('condition.needsDates')) : { slices: [undated], range: null, cutShort: false };
    if (!period || !slots.has(slotOf(period))) return missing(period);
    const slice = bySlot.get(slotOf(period));
    const range = rangeOf(period);
    // One row's figure stands even if another row cannot be read. Their sum does not.
    const spoiler =
      (!slice || isAggregated(figure)) && series.unread.find((one) => one.period && overlap(one.period, range));
    if (spoiler) return unread(spoiler.reason);
    if (over) return overTime(period);
    return slice ? { slices: [slice], range, cutShort: slice.cutShort } : missing(period);
  }

  const gathered = new Map<string, Gathered | Unknown>();
  return {
    periods,
    gather: (period: Period | null): Gathered | Unknown => {
      const found = gathered.get(slotOf(period)) ?? gather(period);
      // Only a figure of any row is asked for many times.
      if (figure.rows?.scope === 'any') gathered.set(slotOf(period), found);
      return found;
    },
  };
}

export function measureOf(figure: TableFigure, series: Series, start: string, today: string): Measure {
  const { periods, gather } = timeline(figure, series, start);
  const isAny = figure.rows?.scope === 'any';
  const list = figure.files ?? '';
  const firstWithRow = series.slices.find(({ lacks }) => !lacks)?.period?.start ?? '';

  const { path = '', title = '' } = series.slices[0] ?? {};
  const unplaced = isAggregated(figure) ? series.unread.find(({ period }) => !period)?.reason : undefined;
  const changed = series.changed ?? today;
  // Mei may be a client, so a name alone does not make a figure old.
  const seemsOld = once(() => changed >= start && lastDayOf(path, [title, figure.column ?? ''], changed) < start);
  const filesWithRow = once(() => new Set(series.slices.flatMap((slice) => (slice.lacks ? [] : slice.path))));

  const lackedBy = oncePer((slice: Slice) => withoutNames(slice, figure));

  /** Why a slice without the column or the row spoils the figure, if it does. */
  function lacking(slice: Slice): Unknown | null {
    const { lacks, period, path } = slice;
    if (!lacks) return isAny ? lackedBy(slice) : null;
    if (lacks.what !== 'row') return unread(lacks.reason);
    const isOneDay = period !== null && period.start === period.end;
    // A list by day leaves out what did nothing that day. A file that never has the row may have renamed it.
    if (figure.column === null || (isOneDay && figure.over && filesWithRow().has(path))) return null;
    // Before it first appears, the row may have had another name.
    return !isOneDay && period && period.end < firstWithRow ? unread(lacks.reason) : absent(lacks.reason);
  }

  function valueIn(picked: Picked[], range: Period | null, row?: Candidate): Found['value'] {
    for (const { slice } of picked) {
      const spoiled = lacking(slice);
      if (spoiled) return spoiled;
    }
    if (row && picked.every(({ places }) => places?.length === 0)) {
      const reason = () => message('condition.rowNotIn', { row: row.name(), files: list, period: nameOf(range) });
      // A row that is new has not changed. One that another report lacks cannot be judged.
      return row.list.startsWith(`${list} `) ? { truth: NO, reason } : absent(reason);
    }
    const [first] = picked;
    if (isAggregated(figure) || !first) return aggregated(figure, picked, range);
    if (first.places) return agreedValue(first.slice, first.places);
    if (first.slice.cells.values.length > 0) return valueAt(first.slice.cells, 0);
    return absent(() => message('condition.noRows', { column: figure.column ?? '', period: nameOf(range) }));
  }

  const inPerCent = isPerCentColumn(figure.column ?? '');
  const withUnit = (value: Value | Unknown) =>
    inPerCent && isKnown(value) && value.unit === 'plain' ? { ...value, inPerCent } : value;

  function at(period: Period | null, candidate?: Candidate): Found {
    const found = gather(period);
    if ('reason' in found) return { value: found };
    const { slices, range, cutShort } = found;
    if (!range && seemsOld()) return { value: unreadFor(message('export.seemsOld', { path })) };
    const row = isAny ? candidate : undefined;
    const picked = slices.map((slice) => ({ slice, places: row ? placesOf(row, figure, slice) : null }));
    const hasNoRow = isAny && !row && !slices.some(lacking);
    return {
      value: hasNoRow
        ? {
            truth: NO,
            reason: () => message('condition.noRows', { column: figure.column ?? '', period: nameOf(range) }),
          }
        : withUnit(valueIn(picked, range, row)),
      cutShort,
      mayLack: unplaced,
      changed: range ? undefined : changed,
      origin: (isBrief) => originOf(picked, range, isBrief),
    };
  }

  function candidates(period: Period | null, by?: string): Candidate[] {
    const found = gather(period);
    return 'reason' in found ? [] : candidatesIn(found.slices, figure, by);
  }

  const doubt = series.unread.findLast(
    ({ period }) => !period || (period.end >= start && !standsAlone(period, series)),
  );
  return {
    periods,
    unit: figure.over?.per,
    at,
    candidates: isAny ? candidates : undefined,
    groupings: once(() => groupingsOf(figure, series)),
    lacks: series.lacks !== null,
    doubt: doubt?.reason ?? null,
  };
}
