import { english } from '../../src/core/messages/say.ts';
import { checkWatches } from '../../src/operations/watches/check.ts';

export const lines = (...rows) => `${rows.join('\n')}\n`;

const treeOf = (files) => ({
  candidates: async () => Object.keys(files).sort(),
  readRaw: async (path) => ({ path, bytes: Buffer.from(files[path]) }),
});

/** The verdict on a `cancel if` over these files. `figures` has each period that counts, and `why` the reason in English. */
export async function verdictOn(
  cancelIf,
  files = {},
  { date = '2026-09-01', today = '2026-12-10', notes = [], lookUp } = {},
) {
  const [watched] = await checkWatches(treeOf(files), [{ entry: { date, cancelIf }, notes }], today, lookUp);
  if (!watched) return null;
  const figures = Object.fromEntries(watched.readings.map(({ period, value }) => [period, value]));
  return { ...watched, figures, why: watched.reason && english(watched.reason) };
}

export const note = (date, fields) => ({
  time: `${date}T08:00:00Z`,
  kind: 'note',
  text: '',
  review: null,
  answers: [],
  ...fields,
});
