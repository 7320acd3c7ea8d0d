import { expect, test } from 'vitest';
import { withSecretsKept } from '../../../src/core/secrets/removal.ts';
import { PASSWORD, PRIVATE_KEY_LINES, TOKEN } from '../../support/secrets.js';

const key = `-----BEGIN PRIVATE ${'KEY'}-----\n${PRIVATE_KEY_LINES.join('\n')}\n-----END PRIVATE ${'KEY'}-----`;
const around = (text) => `# Log\n\nWe got 9 leads.\n${text}\nThe end.\n`;
const stored = [{ key: 'feed', value: 'plum tree ladder' }];

test.each([
  [`Use ${TOKEN} here.`, 'Use [removed] here.'],
  [`Use ${TOKEN} here.`, 'Use here.'],
  [`Log in with password: ${PASSWORD}.`, 'Log in with the memory shop-db.'],
  [`Above.\npassword: ${PASSWORD}`, 'Above.'],
  ['Say plum tree ladder to it.', 'Say the phrase to it.'],
  [`Above.\n${key}`, 'Above.\n(A key was here.)'],
])('a removal is undone, and an append is kept (%#)', (before, after) =>
  expect(withSecretsKept(around(before), `${around(after)}More.\n`, stored)).toBe(`${around(before)}More.\n`),
);

test.each([
  [
    'another word of its line',
    `Nine came by ${TOKEN} today.`,
    'Ninety came by it today.',
    `Ninety came by ${TOKEN} today.`,
  ],
  ['the lines around it', `One.\n${TOKEN}\nTwo.`, 'None.', 'None.'],
  ['a secret that stays', `Nine ${TOKEN}`, `Ten ${TOKEN}`, `Ten ${TOKEN}`],
])('a change to %s is not excused', (_, before, after, wanted) =>
  expect(withSecretsKept(around(before), around(after), stored)).toBe(around(wanted)),
);
