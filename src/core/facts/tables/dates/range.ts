import { withFullYears } from './shortened.ts';
import { periodsIn, type Period, type WrittenPeriod } from '../../../text/periods.ts';
import { columnsWith, sampleOf, type Role } from '../roles.ts';
import type { Table } from '../table.ts';
import { periodInCell } from './cells.ts';
import { areReal, isSetTo, lieWithin, narrowed, settled, type DateOrder, type Evidence } from './orders.ts';
import { periodInName, periodInPath, surest, type Stated } from './stated.ts';

/** What a table's dates are read against. */
export interface Surroundings {
  path: string;
  inPath: WrittenPeriod | null;
  /** What a file of filters beside it says. */
  beside: Stated | null;
  /** What the rest of the file, its path and the config say of the order of day and month. */
  evidence: Evidence[];
}

export function surroundingsOf(
  path: string,
  tables: { table: Table; roles: Role[] }[],
  beside: Stated | null,
  setting: DateOrder | null,
): Surroundings {
  const inPath = periodInPath(path);
  const inFile = tables.flatMap(({ table: { range, captions, header, columns }, roles }) => [
    typeof range === 'string' ? null : range,
    ...captions.flatMap((caption) => periodsIn(caption, 'name').periods),
    ...[...header, ...columnsWith(roles, 'date').flatMap((n) => sampleOf(columns[n]))].map(periodInCell),
  ]);
  const real = (all: (WrittenPeriod | null)[]) =>
    areReal(all.flatMap((one) => (one && Object.keys(one.readings).length > 0 ? one : [])));
  return { path, inPath, beside, evidence: [real(inFile), real([inPath]), isSetTo(setting)] };
}

/** The period of a table as a whole. */
export interface Range {
  period: Period | 'unclear' | null;
  /**
   * A `stated` range is the export's own word. A `label` such as a month in a name may be given to part of that month.
   * A `day` is often that of the download.
   */
  source: 'stated' | 'label' | 'day';
}

/** The days that dates must lie in. Those of an export lie before its download. */
export const limitOf = ({ period, source }: Range): Period | null =>
  typeof period === 'string' || !period ? null : { start: source === 'day' ? '' : period.start, end: period.end };

export function rangeOf({ range, captions }: Table, { path, inPath, beside, evidence }: Surroundings): Range {
  const inTitles = captions
    .map((title) => periodInName(withFullYears(title, path)))
    .filter((one) => one && Object.keys(one.readings).length > 0);
  const label = surest([inPath, ...inTitles.reverse()]);
  const labelled: Range = {
    period: label && settled(label, narrowed([areReal([label]), ...evidence])),
    source: label?.unit === 'day' ? 'day' : label?.unit === 'range' ? 'stated' : 'label',
  };
  const stated = range ?? beside;
  if (!stated) return labelled;
  if (stated === 'all time') return { period: null, source: 'stated' };
  const period = settled(stated, narrowed([areReal([stated]), lieWithin([stated], limitOf(labelled)), ...evidence]));
  if (period === 'unclear' && labelled.period && labelled.source !== 'day') return labelled;
  return { period, source: stated.unit === 'range' ? 'stated' : 'label' };
}
