import { expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { judgedMessages } from '../../../src/core/commits/commit.ts';
import { loadAndRun, loadMoodJudge } from '../../../src/operations/check/run.ts';

async function check(rules) {
  const loaded = [];
  const inputs = {
    messages: () => judgedMessages([{ sha: '', parents: [], author: '', message: 'Added it' }], []),
    judgeMood: loadMoodJudge,
    tasks: () => new Set(),
    secrets: () => [],
  };
  const watched = ([name, load]) => [name, () => (loaded.push(name), load())];
  const run = { mode: 'message', config: { ...DEFAULT_CONFIG, rules }, today: '2026-12-25' };
  const findings = await loadAndRun(Object.fromEntries(Object.entries(inputs).map(watched)), run);
  return { loaded: loaded.sort(), found: findings.map(({ rule, level }) => `${level} ${rule}`) };
}

test('each input is loaded once, and the config sets the levels', async () => {
  expect(await check({ 'commit-why': 'error' })).toEqual({
    loaded: ['judgeMood', 'messages', 'secrets', 'tasks'],
    found: ['error commit-mood', 'error commit-why', 'warning commit-reference'],
  });
});

test('a rule that is off loads nothing and finds nothing', async () => {
  expect(await check({ 'commit-mood': 'off', 'commit-reference': 'off', 'secret-found': 'off' })).toEqual({
    loaded: ['messages'],
    found: ['warning commit-why'],
  });
});

test('a rule whose input is not loaded stops the check, and does not pass it', async () => {
  const run = { mode: 'message', config: DEFAULT_CONFIG, today: '2026-12-25' };
  await expect(loadAndRun({}, run)).rejects.toThrow(/needs messages/);
});
