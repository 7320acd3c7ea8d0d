import { describe, test } from 'vitest';
import { runBot } from '../../src/github/bot/bot.ts';
import { keepComment } from '../../src/github/gate/comment.ts';
import { runGate } from '../../src/github/gate/gate.ts';
import { runReview } from '../../src/github/review/review.ts';
import { syncIssues } from '../../src/github/review/sync.ts';
import { checkChange } from '../../src/operations/check/change.ts';
import { review } from '../../src/operations/review.ts';
import { openRepo } from '../../src/repo/git.ts';
import { TODAY } from '../support/cli.js';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { BRANCH, figures, late, WATCH } from '../support/github/reviewed.js';
import { action, jobFor, said } from '../support/github/run.js';
import { TOKENS } from '../support/github/server.js';
import { git } from '../support/repos.js';
import { CONFIG, entry, log, LOG } from '../support/samples.js';

const refusal = (status, headers) => () => ({ status, headers, data: { message: 'No' } });
const FAULTS = {
  403: refusal(403),
  410: refusal(410),
  422: refusal(422),
  429: refusal(429, { 'retry-after': '1' }),
  502: refusal(502),
  'a lost reply': async (pass) => void (await pass()),
};
/** These are got over within the run. */
const PASSING = ['429', '502', 'a lost reply'];
/** To a read, these are a refusal like 403. */
const OF_WRITES = ['410', '422'];

/**
 * Spoils each request once, and `check`s the outcome. A passing fault hits them all in one run. Any other hits the first,
 * then the second and so on, each from a fresh start and followed by a sound run. `run` resolves to its success.
 */
async function failEachRequest(hub, fault, { expect }, { prepare, run, check, among = /./ }) {
  const passes = PASSING.includes(fault);
  for (let target = 1; ; target += 1) {
    hub.reset();
    const prepared = await prepare();
    const [spoiled, toRepeat] = [[], new Set()];
    let seen = 0;
    hub.state.intercept = ({ method, path, href, data }, pass) => {
      if (!among.test(`${method} ${path}`) || (method === 'GET' && OF_WRITES.includes(fault))) return pass();
      const request = JSON.stringify([method, href, data]);
      if (passes ? toRepeat.delete(request) : (seen += 1) !== target) return pass();
      toRepeat.add(request);
      spoiled.push(`${method} ${path}`);
      return FAULTS[fault](pass);
    };
    const succeeded = await run(prepared);
    hub.state.intercept = null;
    if (spoiled.length === 0) return expect(target, 'requests were spoiled').toBeGreaterThan(1);
    const where = `${fault} at ${spoiled.join(', ')}`;
    expect(passes ? succeeded : await run(prepared), where).toBe(true);
    await check((actual) => expect(actual, where), prepared);
    if (passes) return;
  }
}

describe.concurrent.for(Object.keys(FAULTS))(
  'with %s from GitHub, a second run at most mends',
  { timeout: 600_000 },
  (fault) => {
    test('a review', async (context) => {
      const watched = [entry(4, { 'cancel if': WATCH }), entry(5, { 'cancel if': WATCH.replace('partner', 'gone') })];
      const files = {
        [LOG]: log(late(1), late(2), late(3), ...watched),
        ...figures({ 10: '9%', 11: '7%' }),
        [CONFIG]: 'review: { owners: { "**": [writer] } }\n',
      };
      const hub = await startHub(context, [{ files }]);
      const result = await review(await openRepo(hub.work), TODAY);
      const old = (key, more = '') => ({ title: key, body: `<!-- tinjau 1 kind=overdue&key=${key}${more} -->` });
      await failEachRequest(hub, fault, context, {
        async prepare() {
          for (const issue of [old('ads-9'), old('ads-1'), old('ads-2', '&closed=yes')])
            await hub.call('POST /issues', issue);
          await hub.call('PATCH /issues/3', { state: 'closed' });
        },
        async run() {
          const job = await jobFor(hub, SCHEDULE, { token: TOKENS.owner });
          return (await syncIssues(job, result, () => '').catch(() => null))?.failures.length === 0;
        },
        async check(expect) {
          const about = (id) => ({ state: 'open', body: context.expect.stringContaining(`[${id}]`) });
          const issues = (await hub.issues()).sort((a, b) => a.number - b.number);
          // One that failed is opened after the others.
          const opened = issues
            .splice(3)
            .sort((a, b) => /\[ads-\d+/.exec(a.body)[0].localeCompare(/\[ads-\d+/.exec(b.body)[0]));
          expect([...issues, ...opened]).toMatchObject([
            { state: 'closed', comments: 1 },
            { ...about('ads-001'), comments: 0 },
            { ...about('ads-002'), comments: 1 },
            about('ads-003'),
            about('ads-004'),
            about('ads-005'),
          ]);
        },
      });
    });

    test("a pull request's comment", async (context) => {
      const hub = await startHub(context, [{ files: { [LOG]: entry(1) } }, { branch: 'work', files: { [LOG]: '' } }]);
      const repo = await openRepo(hub.work);
      const [red, green] = await Promise.all(
        ['work', 'main'].map((head) => checkChange(repo, { base: 'main', head, today: TODAY })),
      );
      await failEachRequest(hub, fault, context, {
        prepare: async () => hub.call(`GET /pulls/${await hub.openPull('work')}`),
        async run(pull) {
          const job = await jobFor(hub, SCHEDULE, { token: TOKENS.owner });
          return !(await keepComment(job, pull, red)) && !(await keepComment(job, pull, green));
        },
        check: async (expect) =>
          expect(await hub.comments(1)).toMatchObject([{ body: context.expect.stringContaining('All fixed') }]),
      });
    });

    test('a command', async (context) => {
      const hub = await startHub(context, [{ files: { [LOG]: log(late(1)) } }]);
      await failEachRequest(hub, fault, context, {
        async prepare() {
          git(hub.remote, 'update-ref', '-d', 'refs/heads/tinjau/answers');
          await hub.call(
            'POST /issues',
            { title: 'Review', body: '<!-- tinjau 1 kind=overdue&key=ads-1&id=ads-001 -->' },
            'actions',
          );
          return hub.say(1, '/tinjau note Fine.\nreview: +3m');
        },
        run: async (event) => runBot(await jobFor(hub, event)),
        async check(expect) {
          const having = (text) => ({ body: context.expect.stringContaining(text) });
          expect(await hub.comments(1)).toMatchObject([{}, having('once #2 is merged')]);
          expect(await hub.call('GET /pulls?state=all')).toMatchObject([having('Closes #1')]);
          expect(git(hub.remote, 'rev-list', '--count', 'main..tinjau/answers')).toBe('1');
          expect(hub.show('tinjau/answers', '.tinjau/notes/ads-001.md').match(/Fine/g)).toEqual(['Fine']);
        },
      });
    });

    test("a later command, with a person's picture on the branch", async (context) => {
      const hub = await startHub(context, [{ files: { [LOG]: log(late(1)) } }]);
      await hub.call('POST /issues', { title: 'Plan' });
      await runBot(await jobFor(hub, await hub.say(1, '/tinjau note ads-1 One.')));
      const start = hub.commit(BRANCH, { 'logo.png': Buffer.from([0xff, 0]) }).payload.after;
      await failEachRequest(hub, fault, context, {
        async prepare() {
          git(hub.remote, 'update-ref', `refs/heads/${BRANCH}`, start);
          await hub.call('POST /issues', { title: 'Plan' });
          await hub.openPull(BRANCH);
          await hub.say(1, 'This has the id of the first command.');
          return hub.say(1, '/tinjau note ads-1 Two.');
        },
        among: /^POST \/git\/blobs|^PATCH \/pulls/,
        run: async (event) => runBot(await jobFor(hub, event)),
        async check(expect) {
          expect(await hub.call('GET /pulls')).toMatchObject([{ body: context.expect.stringMatching(/One[^]*Two/) }]);
          expect(hub.show(BRANCH, '.tinjau/notes/ads-001.md').match(/One|Two/g)).toEqual(['One', 'Two']);
          expect(git(hub.remote, 'cat-file', '-s', `${BRANCH}:logo.png`)).toBe('2');
        },
      });
    });

    test('a fix', async (context) => {
      const deleting = { branch: 'work', files: { [LOG]: log(entry(1)) } };
      const hub = await startHub(context, [{ files: { [LOG]: log(entry(1), entry(2)) } }, deleting]);
      const start = hub.tipOf('work');
      await failEachRequest(hub, fault, context, {
        async prepare() {
          git(hub.remote, 'update-ref', 'refs/heads/work', start);
          return hub.say(await hub.openPull('work'), '/tinjau fix');
        },
        // The look-ups that every command makes are spoiled above.
        among: /^(?:POST|PATCH) |^GET \/(?:pulls|branches)/,
        run: async (event) => runBot(await jobFor(hub, event)),
        async check(expect) {
          const body = context.expect.stringContaining(hub.tipOf('work').slice(0, 7));
          expect(await hub.comments(1)).toMatchObject([{}, { body }]);
          expect([git(hub.remote, 'rev-parse', 'work^'), git(hub.remote, 'diff', 'main', 'work')]).toEqual([start, '']);
        },
      });
    });
  },
);

describe.concurrent.for(['403', ...PASSING])('with %s for a read, a second run at most mends', (fault) => {
  test('a gate with an override', async (context) => {
    const hub = await startHub(context, [{ files: { [LOG]: entry(1) } }, { branch: 'work', files: { [LOG]: '' } }]);
    await failEachRequest(hub, fault, context, {
      async prepare() {
        await hub.label(await hub.openPull('work'), 'tinjau-override');
        return { name: 'pull_request', payload: { pull_request: await hub.call('GET /pulls/1') } };
      },
      among: /^GET \/(?:pulls|activity|collaborators|issues\/1\/events)/,
      run: async (event) => runGate(await jobFor(hub, event)),
      check: async (expect) =>
        expect(await hub.comments(1)).toMatchObject([{ body: context.expect.stringContaining('owner set the') }]),
    });
  });

  test('upstream look-ups', async (context) => {
    const watches = ['owner/shop#1 is closed', 'owner/shop has released 2'];
    const files = { [LOG]: log(...watches.map((watch, n) => entry(n + 1, { 'cancel if': watch }))) };
    const hub = await startHub(context, [{ files }]);
    const run = async () => runReview(await jobFor(hub, SCHEDULE));
    await failEachRequest(hub, fault, context, {
      async prepare() {
        await hub.call('POST /issues', { title: 'A bug' });
        await hub.call('PATCH /issues/1', { state: 'closed' });
        await hub.call('POST /releases', { tag_name: 'v2.0.0' });
        await run();
      },
      among: /^GET \/(?:releases|issues\/1$)/,
      run,
      async check(expect) {
        const met = { title: context.expect.stringContaining('condition met'), comments: 0 };
        expect(await hub.issues('state=open')).toMatchObject([met, met]);
      },
    });
  });
});

describe.concurrent('GitHub failing', () => {
  test('with the API down, the gate gives the same verdict, and a review writes nothing', async (context) => {
    const { expect } = context;
    const adding = { branch: 'work', files: { [LOG]: log(late(1), entry(2)) } };
    const hub = await startHub(context, [{ files: { [LOG]: log(late(1)) } }, adding]);
    const number = await hub.openPull('work');
    hub.state.intercept = () => null;
    const passed = await action(hub, await hub.pullEvent(number));
    expect([passed.status, said(passed)]).toEqual([
      0,
      expect.stringMatching(/those of the event[^]*comment.*did not answer/),
    ]);
    hub.commit('work', { [LOG]: log(entry(2)) });
    const failed = await action(hub, await hub.pullEvent(number));
    expect(failed).toMatchObject({
      status: 1,
      annotations: [{ level: 'notice' }, { title: 'decision-deleted' }, { level: 'notice' }],
    });

    hub.state.intercept = ({ path }, pass) => (path === '/issues' ? null : pass());
    const reviewed = await action(hub, SCHEDULE);
    expect([reviewed.status, said(reviewed), hub.writes()]).toEqual([
      1,
      expect.stringContaining('none was written'),
      [],
    ]);
  });

  test('a retry-after that is too long to wait for ends the run, with no further request', async (context) => {
    const hub = await startHub(context, [{ files: { [LOG]: log(late(1)) } }]);
    hub.state.intercept = refusal(429, { 'retry-after': '3600' });
    const run = await action(hub, SCHEDULE);
    context
      .expect([run.status, said(run), hub.state.requests])
      .toEqual([1, context.expect.stringContaining('rate limit'), ['GET ']]);
  });

  test('a push whose answer is lost is not made twice', async (context) => {
    const hub = await startHub(context, [{ files: { [LOG]: log(late(1)) } }]);
    await hub.call('POST /issues', { title: 'Plan' });
    await action(hub, await hub.say(1, '/tinjau cancel ads-1 Too dear.'));
    let pushes = 0;
    hub.state.interceptGit = async ({ path }, pass) => {
      const answer = await pass();
      return path === '/git-receive-pack' && (pushes += 1) ? { status: 502, raw: '' } : answer;
    };
    const run = await action(hub, await hub.say(1, '/tinjau done ads-1'));
    context.expect([run.status, pushes, (await hub.call('GET /pulls')).length]).toEqual([0, 1, 1]);
  });
});
