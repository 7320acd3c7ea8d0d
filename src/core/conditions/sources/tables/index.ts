import type { Request } from '../../../facts/tables/series.ts';
import type { MeasureFrom, Source } from '../source.ts';
import { describeTableFigure, isAggregated, readTableFigure, type TableFigure } from './figure.ts';

const requestOf = (figure: TableFigure): Request => ({
  files: figure.files ?? '',
  column: figure.column,
  names: figure.rows?.names ?? [],
  containing: figure.rows?.containing ?? null,
  rows: isAggregated(figure) || figure.rows?.scope === 'any' ? 'each' : 'one',
});

/** A column of the exports. */
export const table: Source<TableFigure, MeasureFrom> = {
  read: readTableFigure,
  describe: describeTableFigure,
  async load(figures, { series, today }) {
    const [{ measureOf }, seriesOf] = await Promise.all([import('./measure.ts'), series(figures.map(requestOf))]);
    return (figure) => (start) => measureOf(figure, seriesOf(requestOf(figure)), start, today);
  },
};
