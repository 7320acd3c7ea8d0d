import { expect, test } from 'vitest';
import { runRules } from '../../src/core/check/run.ts';
import { DEFAULT_CONFIG } from '../../src/core/config/config.ts';
import { describeChange } from '../../src/core/decisions/change.ts';
import { gate } from '../support/cli.js';
import { decisionsOf } from '../support/judge.js';
import { CONFIG, entry, log } from '../support/samples.js';

const [before, rulebook] = [decisionsOf(log()), { before: new Set(), after: new Set() }];
const after = decisionsOf(log(entry(1, { 'cancel if': null }), entry(2, { status: 'done' })));

test.each([
  ['decision-cancel-if', 'off', 'write', ['error']],
  ['decision-cancel-if', 'warning', 'write', ['error']],
  ['decision-cancel-if', 'warning', 'change', ['warning']],
  ['decision-cancel-if', 'off', 'change', []],
  ['decision-not-archived', 'off', 'write', []],
  ['decision-not-archived', 'error', 'write', ['error']],
  ['decision-not-archived', undefined, 'write', ['warning']],
])('%s, set to %s, gives in a %s: %j', (rule, level, mode, levels) => {
  const decisions = describeChange({ before, tip: before, after, rulebook });
  const config = { ...DEFAULT_CONFIG, rules: { [rule]: level } };
  const findings = runRules({ decisions }, { mode, config, only: [rule], today: '2026-12-25' });
  expect(findings.map((finding) => finding.level)).toEqual(levels);
});

const record = (limit) =>
  `# 1. Keep orders in Postgres\n\n## Status\n\nAccepted\n\n## Decision\n\nOne database holds all orders, up to ${limit} a day.\n`;

test.concurrent.each([
  ['fixed', 'living', ['decision-deleted', 'decision-edited']],
  ['living', 'fixed', []],
])('a record that is edited as it moves from %s to %s is judged by where it was', async (from, to, errors) => {
  const config = 'decisions:\n  logs: [{ path: fixed, style: adr }, { path: living, style: adr, living: true }]\n';
  const result = await gate({
    base: { [CONFIG]: config, [`${from}/0001-postgres.md`]: record(400) },
    head: { [`${from}/0001-postgres.md`]: null, [`${to}/0001-postgres.md`]: record(40) },
  });
  expect(result.errors).toEqual(errors);
  expect(result.findings.map(({ rule }) => rule)).toContain('decision-edited');
});
