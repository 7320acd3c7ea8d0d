import { describe, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { action, said } from '../support/github/run.js';
import { commitAll, git } from '../support/repos.js';
import { ARCHIVE, entry, log, LOG } from '../support/samples.js';

const BRANCH = 'tinjau/answers';
const LIVES = {
  en: {
    log: 'decisions/ads.md',
    fields: [
      'Pause the spring page',
      'Nobody bought in 5,200 views.',
      'Leads get cheaper.',
      'Over 3% of visitors buy.',
    ],
    seen: 'Leads fell to $31.',
    rule: 'Pause any page with no sale in 5,000 views.',
    rulebook: 'RULES.md',
    promotion: 'Promote',
    words: /status: superseded by \w+-002[^]*status: done/,
  },
  id: {
    log: 'keputusan/iklan.md',
    fields: [
      'Jeda halaman promo',
      'Tak ada pembeli dari 5.200 tayangan.',
      'Biaya turun.',
      'Lebih dari 3% pengunjung membeli.',
    ],
    seen: 'Biaya turun 20%.',
    rule: 'Jeda halaman tanpa pembeli setelah 5.000 tayangan.',
    rulebook: 'ATURAN.md',
    promotion: 'Jadikan',
    words: /status: diganti oleh \w+-002[^]*status: selesai/,
  },
};

describe.concurrent('the bot, from end to end', () => {
  test.for(Object.keys(LIVES))("a decision's whole life, in %s", { timeout: 300_000 }, async (language, context) => {
    const { expect } = context;
    const life = LIVES[language];
    const hub = await startHub(context, [{ files: { 'README.md': '# Shop\n' } }]);
    const run = async (event, today) => {
      const result = await action(hub, event, { today });
      expect(result.status, said(result)).toBe(0);
    };
    const gateAndMerge = async (today, options) => {
      const [{ number }, ...others] = await hub.call('GET /pulls');
      expect(others).toEqual([]);
      await run(await hub.pullEvent(number), today);
      await run(await hub.merge(number, options), today);
    };

    await tinjau(hub.work, ['init', '--lang', language, '--strict', '--uses', 'owner/tinjau@v1']);
    const flags = ['--title', '--why', '--expect', '--cancel-if'].flatMap((flag, n) => [flag, life.fields[n]]);
    const added = await tinjau(hub.work, ['add', life.log, ...flags, '--review', '+1m']);
    const [id] = /\w+-001/.exec(added.stdout);
    const monthsOn = (months) => new Date(Date.now() + months * 31 * 86_400_000).toISOString().slice(0, 10);
    hub.push('work', commitAll(hub.work));
    await hub.openPull('work');
    await gateAndMerge(monthsOn(0));

    await run(SCHEDULE, monthsOn(0));
    expect(await hub.issues()).toEqual([]);
    await run(SCHEDULE, monthsOn(2));
    const [first] = await hub.issues();
    await run(await hub.say(first.number, `/tinjau keep +3m ${life.seen}`), monthsOn(2));
    await gateAndMerge(monthsOn(2), { squash: true });
    expect(await hub.issues('state=open')).toEqual([]);

    await run(SCHEDULE, monthsOn(7));
    const second = (await hub.issues('state=open')).find(({ title }) => title.includes('-002'));
    expect(second.body).toContain(life.seen.replace('$', '\\$'));
    await run(await hub.say(second.number, `/tinjau promote ${life.rule}`), monthsOn(7));
    await gateAndMerge(monthsOn(7));
    expect(await hub.issues('state=open')).toEqual([]);
    expect(hub.show('main', life.rulebook)).toContain(life.rule);
    expect(hub.show('main', life.log.replace('.md', language === 'en' ? '-archive.md' : '-arsip.md'))).toMatch(
      life.words,
    );

    const story = (await tinjau(hub.work, ['why', id])).stdout;
    for (const part of [life.fields[1], life.seen, life.rule, life.promotion]) expect(story).toContain(part);
  });

  test(
    'five commands from five issues, with main moving, end as one mergeable pull request',
    { timeout: 300_000 },
    async (context) => {
      const { expect } = context;
      const entries = [1, 2, 3, 4, 5].map((n) => entry(n, { review: '2026-10' }));
      const hub = await startHub(context, [{ files: { [LOG]: log(...entries) } }]);
      await action(hub, SCHEDULE);
      const commands = [
        'keep 2027-04 It works.',
        'done',
        'cancel Tablets sell.',
        'keep Mei 2027 Opens rose.',
        'promote One page.',
      ];
      for (const [n, command] of commands.entries()) {
        expect((await action(hub, await hub.say(n + 1, `/tinjau ${command}`))).status).toBe(0);
        // Each takes the id that a successor on the bot's branch has, and conflicts with it.
        entries.push(entry(entries.length + 1));
        hub.commit('main', { [LOG]: log(...entries) });
      }
      const main = hub.tipOf('main');
      expect(said(await action(hub, SCHEDULE))).toBe('');
      expect(hub.tipOf('main')).toBe(main);

      const pulls = await hub.call('GET /pulls?state=all');
      expect(pulls).toMatchObject([{ head: { ref: BRANCH } }]);
      expect(git(hub.remote, 'log', '--reverse', '--format=%s', `main..${BRANCH}`).split('\n')).toEqual([
        'Keep ads-001 until 2027-04 (#1)',
        'Mark ads-002 as done (#2)',
        'Cancel ads-003 (#3)',
        'Keep ads-004 until 2027-05 (#4)',
        'Promote ads-005 to a rule (#5)',
      ]);
      expect((await action(hub, await hub.pullEvent(pulls[0].number))).report.findings).toEqual([]);
      await hub.merge(pulls[0].number);
      expect(hub.show('main', ARCHIVE).match(/(?<=status: ).*/g)).toEqual([
        'superseded by ads-011',
        'done',
        'cancelled',
        'superseded by ads-012',
        'done',
      ]);
      expect(await hub.issues('state=open')).toEqual([]);
    },
  );
});
