import { english } from '../../src/core/messages/say.ts';
import { checkWatches } from '../../src/operations/watches/check.ts';
import { treeOf } from './series.js';

export { lines } from './series.js';

/** The verdicts on entries' `cancelIf` over these files. `figures` has each period that counts, and `why` the reason in English. */
export async function verdictsOn(entries, files, { today = '2026-12-10', notes = [], lookUp } = {}) {
  const all = await checkWatches(
    treeOf(files),
    entries.map((entry) => ({ entry, notes })),
    today,
    lookUp,
  );
  return entries.map((entry) => {
    const watched = all.find((one) => one.entry === entry);
    if (!watched) return null;
    const figures = Object.fromEntries(watched.readings.map(({ period, value }) => [period, value]));
    return { ...watched, figures, why: watched.reason && english(watched.reason) };
  });
}

export const verdictOn = async (cancelIf, files = {}, { date = '2026-09-01', ...options } = {}) =>
  (await verdictsOn([{ date, cancelIf }], files, options))[0];

export const note = (date, fields) => ({
  time: `${date}T08:00:00Z`,
  kind: 'note',
  text: '',
  review: null,
  answers: [],
  outcome: null,
  ...fields,
});
