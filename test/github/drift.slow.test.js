import { describe, test } from 'vitest';
import { SCHEDULE, startHub } from '../support/github/hub.js';
import { action } from '../support/github/run.js';
import { CONFIG } from '../support/samples.js';
import { CODE, record, RECORDS } from '../support/ties.js';

const withoutQueue = (context, files) =>
  startHub(context, [
    { date: '2026-03-02', files: { ...RECORDS, ...CODE, 'src/old.js': '// ADR-3\n', ...files } },
    { date: '2026-10-01', files: { 'src/queue/worker.js': null } },
  ]);

describe.concurrent('a decision whose paths are gone', () => {
  test('gets one issue, which a note closes', async (context) => {
    const { expect } = context;
    const hub = await withoutQueue(context);
    await action(hub, SCHEDULE);
    const writes = hub.writes().length;
    await action(hub, SCHEDULE);
    expect(hub.writes()).toHaveLength(writes);
    expect(await hub.issues()).toMatchObject([
      { title: 'The code is gone for adr-0001: Keep jobs in Postgres', body: expect.stringContaining('- src/queue') },
    ]);

    hub.commit('main', {
      '.tinjau/notes/adr-0001.md': '## [2026-10-02T09:00:00Z] note\nThey moved to the jobs service.\n',
    });
    await action(hub, SCHEDULE);
    expect(await hub.issues()).toMatchObject([{ state: 'closed' }]);
    expect(await hub.comments(1)).toMatchObject([{ body: expect.stringContaining('adr-0001 has a newer note') }]);
  });

  test('waits for room, and gets none beside the issue for its review', async (context) => {
    const second = { 'docs/adr/0005-retry.md': record('Retry thrice', 'In src/queue/worker.js.') };
    const full = await withoutQueue(context, { ...second, [CONFIG]: 'review:\n  max-open-issues: 1\n' });
    await action(full, SCHEDULE);
    context.expect(await full.issues()).toHaveLength(1);

    const late = await withoutQueue(context, { [CONFIG]: 'review:\n  default-months: 1\n' });
    await action(late, SCHEDULE);
    const titles = (await late.issues()).map(({ title }) => title);
    context
      .expect(titles.filter((title) => title.includes('adr-0001')))
      .toEqual(['Review adr-0001: Keep jobs in Postgres']);
  });
});
