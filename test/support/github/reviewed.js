import { git } from '../repos.js';
import { entry, log, LOG } from '../samples.js';
import { SCHEDULE, startHub } from './hub.js';
import { action } from './run.js';

export const BRANCH = 'tinjau/answers';
export const late = (n, fields) => entry(n, { review: '2026-10', ...fields });

/** A repository after its first review. Issues 1 and 2 are about ads-001 and ads-002, unless the history says otherwise. */
export async function reviewed(context, files = {}, history = [{ files: { [LOG]: log(late(1), late(2)), ...files } }]) {
  const hub = await startHub(context, history);
  const dir = hub.checkout('refs/heads/main');
  const run = (event, inputs) => action(hub, event, { dir, ...inputs });
  await run(SCHEDULE);
  return {
    ...hub,
    run,
    /** Resolves to the last comment after the bot has run. */
    async tell(number, text, as) {
      await run(await hub.say(number, text, as));
      return (await hub.comments(number)).at(-1).body;
    },
    subjects: () =>
      hub.tipOf(BRANCH) ? git(hub.remote, 'log', '--reverse', '--format=%s', `main..${BRANCH}`).split('\n') : [],
    pulls: () => hub.call('GET /pulls'),
    states: async () => (await hub.issues()).sort((a, b) => a.number - b.number).map(({ state }) => state),
  };
}

/** For each commit that a branch adds to main, whether GitHub signed it. */
export const signatures = (hub, branch) =>
  git(hub.remote, 'rev-list', '--reverse', '--first-parent', `main..${branch}`)
    .split('\n')
    .map((sha) => git(hub.remote, 'cat-file', 'commit', sha).includes('\ngpgsig '));

export const WATCH = '"Conv. rate" of "/partner/" in `data/*.csv` is below 12.85% for 2 periods';

/** Monthly exports, by month and rate. Null removes one. */
export const figures = (rates, year = 2026) =>
  Object.fromEntries(
    Object.entries(rates).map(([month, rate]) => [
      `data/${year}-${month.padStart(2, '0')}.csv`,
      rate && `Page,Conv. rate\n/home/,20.00%\n/partner/,${rate}\n`,
    ]),
  );
