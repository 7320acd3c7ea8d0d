import { periodKey } from '../../src/core/facts/period.ts';
import { english } from '../../src/core/messages/say.ts';
import { loadSeries } from '../../src/operations/exports/load.ts';

export const lines = (...rows) => `${rows.join('\n')}\n`;

export const treeOf = (files) => ({
  candidates: async () => Object.keys(files).sort(),
  readRaw: async (path) => ({ path, bytes: Buffer.from(files[path]) }),
});

const shown = ({ figure }) => (typeof figure === 'function' ? figure().id : figure.value);

/**
 * What a tree, or these files, give for a request. `figures` has each whole period's figure, or its list of them, or the id of
 * why there is none. `cell` is the newest cell, `fault` the id of the first thing that is wrong, and `why` that in English.
 */
export async function ask(files, { of = [], ...asked } = {}) {
  const request = { files: '**', column: 'Cost', names: [of].flat(), containing: null, rows: 'one', ...asked };
  const series = (await loadSeries(files.readRaw ? files : treeOf(files), [request]))(request);
  const cellsOf = ({ cells }) => Array.from(cells.values, (_, n) => cells.at(n));
  const figureOf = (slice) => {
    if (slice.lacks) return slice.lacks.reason().id;
    return request.rows === 'one' ? shown(cellsOf(slice)[0]) : cellsOf(slice).map(shown);
  };
  const keyOf = ({ period }) => (period ? periodKey(period) : 'undated');
  const newest = series.slices.at(-1);
  const cell = newest && cellsOf(newest)[0];
  const reason = [series.lacks?.reason, series.unread[0]?.reason, newest?.lacks?.reason, cell?.figure].find(
    (one) => typeof one === 'function',
  );
  return {
    ...series,
    figures: Object.fromEntries(series.slices.filter((one) => !one.cutShort).map((one) => [keyOf(one), figureOf(one)])),
    period: newest && keyOf(newest),
    cell: cell && { ...cell, row: cell.row(), text: cell.text() },
    value: cell && shown(cell),
    fault: reason?.().id,
    why: reason && english(reason()),
  };
}
