import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/core/rules/index.ts';
import { gate } from '../support/cli.js';
import { SECTIONS } from './examples.js';

const RULE_LEVELS = Object.fromEntries(RULES.map(({ id, level }) => [id, level]));
const examples = Object.values(SECTIONS).flatMap(Object.entries);

test('every rule has its examples', () => {
  expect(examples.map(([rule]) => rule).sort()).toEqual(Object.keys(RULE_LEVELS).sort());
});

describe.concurrent.each(examples)('%s', (rule, { base, fails, passes }) => {
  test('fires alone on its failing example, with a fix', async () => {
    const { findings, status } = await gate({ base, ...fails });
    expect(findings).toEqual([expect.objectContaining({ rule, level: RULE_LEVELS[rule], hint: expect.any(String) })]);
    expect(status).toBe(RULE_LEVELS[rule] === 'error' ? 1 : 0);
  });

  if (!passes) return;
  test('is silent on its passing example', async () => {
    const { errors, warnings } = await gate({ base, ...passes });
    expect(errors).toEqual([]);
    expect(warnings).not.toContain(rule);
  });
});
