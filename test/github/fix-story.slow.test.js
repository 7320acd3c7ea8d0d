import { describe, test } from 'vitest';
import { startHub } from '../support/github/hub.js';
import { signatures } from '../support/github/reviewed.js';
import { action } from '../support/github/run.js';
import { git } from '../support/repos.js';
import { changelog, entry, log, LOG } from '../support/samples.js';

describe.concurrent('/tinjau fix', () => {
  test('two pull requests take one id, one merges, a comment mends the other, and it merges clean', async (context) => {
    const { expect } = context;
    const adding = (title) => ({
      [LOG]: log(entry(1), entry(2, { title })),
      'CHANGELOG.md': changelog(`### Added\n\n- ${title}.\n`),
    });
    const hub = await startHub(context, [
      { files: { [LOG]: log(entry(1)), 'CHANGELOG.md': changelog() } },
      { branch: 'first', files: { ...adding('Sell umbrellas'), 'logo.png': Buffer.from([0xff, 0]) } },
      { branch: 'second', files: { ...adding('Close on Sundays'), 'hours.txt': 'Monday to Saturday\n' } },
    ]);
    const [first, second] = [await hub.openPull('first'), await hub.openPull('second')];
    await action(hub, await hub.pullEvent(second));
    expect((await hub.comments(second))[0].body).toContain(
      'later conflicts with another in a log, comment `/tinjau fix`',
    );
    await hub.merge(first);
    await expect(hub.pullEvent(second)).rejects.toThrow('git merge');

    const before = hub.tipOf('second');
    expect((await action(hub, await hub.say(second, '/tinjau fix'))).status).toBe(0);
    expect((await hub.comments(second)).at(-1).body).toMatch(/Merged main[^]*ads-002.*ads-003[^]*approve/);
    expect(git(hub.remote, 'rev-parse', 'second^1', 'second^2')).toBe(`${before}\n${hub.tipOf('main')}`);
    expect(signatures(hub, 'second')).toEqual([false, true]);

    expect((await action(hub, await hub.pullEvent(second, 'synchronize'))).report.findings).toEqual([]);
    await hub.merge(second);
    const merged = log(
      entry(1),
      entry(2, { title: 'Sell umbrellas' }),
      entry(2, { title: 'Close on Sundays', id: 'ads-003' }),
    );
    expect(hub.show('main', LOG)).toBe(merged.trim());
    expect(hub.show('main', 'CHANGELOG.md')).toMatch(/- Sell umbrellas\.\n- Close on Sundays\./);
  });

  test('the comment offers it, and one commit turns an edit into a correction', async (context) => {
    const { expect } = context;
    const edited = { branch: 'work', files: { [LOG]: log(entry(1, { why: 'Nobody came at all.' })) } };
    const hub = await startHub(context, [{ files: { [LOG]: log(entry(1), entry(2)) } }, edited]);
    const number = await hub.openPull('work');
    await action(hub, await hub.pullEvent(number));
    expect((await hub.comments(number))[0].body).toContain('**Comment `/tinjau fix`**, and Tinjau mends 2 of these');
    await action(hub, await hub.say(number, '/tinjau perbaiki'));
    expect(git(hub.remote, 'log', '--format=%s', 'main..work').split('\n')).toEqual([
      'Mend what the check found (#1)',
      expect.any(String),
    ]);
    expect((await action(hub, await hub.pullEvent(number, 'synchronize'))).report.findings).toEqual([]);
    expect(hub.show('work', LOG)).toMatch(/ads-002[^]*ads-003\nwhy: .*Nobody came at all\./);
  });
});
