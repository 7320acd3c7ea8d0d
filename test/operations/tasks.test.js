import { expect, test } from 'vitest';
import { errorMessage } from '../../src/core/messages/errors.ts';
import { english } from '../../src/core/messages/say.ts';
import { listTasks } from '../../src/operations/tasks/list.ts';
import { showTask } from '../../src/operations/tasks/show.ts';
import { addStep } from '../../src/operations/tasks/step.ts';
import { handOverJson } from '../../src/render/journal-json.ts';
import { openRepo } from '../../src/repo/git.ts';
import { git, makeRepo, readFile } from '../support/repos.js';
import { entry, LOG, log, memory, MEMORY, step, WORKLOG } from '../support/samples.js';
import { PASSWORD } from '../support/secrets.js';

const started = step(1, 'start', 'The import stops early.');
const withWorklog = (text) => openRepo(makeRepo([{ files: { [WORKLOG]: text } }]));
const write = (repo, task, kind, text) => addStep(repo, { task, kind, text }, () => new Date());

test('a step that is forbidden changes nothing, and says what is due', async () => {
  const repo = await withWorklog(started);
  for (const [task, kind, text, said] of [
    ['other', 'progress', 'Early.', /due is start/],
    ['import-7', 'start', 'Again.', /due is progress, error or close/],
    ['import-7', 'complete', undefined, /due is close/],
    ['import-7', 'close', '', /summary is empty/],
    ['import-7', 'error', `password: ${PASSWORD}`, /`credentials`/],
    ['../x', 'start', 'Escape.', /not a valid task id/],
  ])
    expect(await write(repo, task, kind, text).catch((error) => english(errorMessage(error)))).toMatch(said);
  expect(git(repo.root, 'status', '--porcelain')).toBe('');
});

test('a task is completed once, and more work reopens it', async () => {
  const repo = await withWorklog(started + step(2, 'close', 'Skip a row.'));
  await write(repo, 'IMPORT-7', 'complete');
  const complete = readFile(repo.root, WORKLOG);
  expect((await write(repo, 'import-7', 'complete')).status).toBe('complete');
  expect(readFile(repo.root, WORKLOG)).toBe(complete);
  await write(repo, 'import-7', 'error', 'A third header.');
  expect(listTasks(repo).tasks).toMatchObject([
    { id: 'import-7', status: 'open', summary: null, lastError: 'A third header.' },
  ]);
});

test('the hand-over has the commits that name the task, and what they and the worklog cite', async () => {
  const dir = makeRepo([
    { files: { [LOG]: log(entry(1), entry(2), entry(3)), [MEMORY]: memory(), '.tinjau/memory/rows.md': memory() } },
    {
      files: { [WORKLOG]: started + step(2, 'progress', 'As ADS-1 says.') },
      message: 'Skip a row (import-7)\n\nSee header-rows and ads-002.',
    },
    { message: 'Mend another (import-70)\n\nSee ads-003.' },
  ]);
  expect(handOverJson(await showTask(await openRepo(dir), 'import-7'))).toMatchObject({
    entries: [{ kind: 'start' }, { kind: 'progress', content: 'As ADS-1 says.' }],
    commits: [{ message: expect.stringContaining('Skip a row') }],
    decisions: [{ id: 'ads-001' }, { id: 'ads-002' }],
    memories: [{ key: 'header-rows' }],
  });
});
