import fc from 'fast-check';
import { expect, test } from 'vitest';
import { message } from '../../../src/core/messages/message.ts';
import { maskOf, maskPatterns } from '../../../src/core/secrets/mask.ts';
import { seeded } from '../../support/arbitraries.js';
import { madeUp, PASSWORD, TOKEN } from '../../support/secrets.js';

test('a quotation cut anywhere keeps no more than five characters of a secret', () => {
  const stored = madeUp(14);
  const text = `We log in with password: ${PASSWORD} and ${TOKEN} or ${stored} today.`;
  fc.assert(
    fc.property(fc.nat(text.length), (end) => {
      const quotation = maskOf([stored])(`${text.slice(text.indexOf(PASSWORD), end)}…`, [text]);
      return [PASSWORD, TOKEN, stored].every((secret) => !quotation.includes(secret.slice(0, 6)));
    }),
    seeded(100),
  );
});

test('data is masked throughout, where another part of it shows what is a secret, and stays linked', () => {
  const entry = { text: `password: ${PASSWORD}`, value: PASSWORD, line: 3 };
  const data = { entries: [entry], states: new Map([[entry, message('common.verbatim', { text: TOKEN })]]) };
  const { entries, states } = maskPatterns(data);
  expect(entries).toEqual([{ text: 'password: [secret]', value: '[secret]', line: 3 }]);
  expect(states.get(entries[0])).toEqual(message('common.verbatim', { text: '[secret]' }));
  expect(entry.value).toBe(PASSWORD);
});

test('data with no secret is not copied, and one text does not run on into the next', () => {
  const data = ['Reset the password:', 'Shop2026 is the new name.'];
  expect(maskOf(['plum tree ladder'])(data)).toBe(data);
});

test('a stored credential is known though it was wrapped or escaped, and its host alone is no secret', () => {
  const mask = maskOf(['plum tree ladder', 'a_b*c(9)', 'https://feed.test/v2?k=1x']);
  expect(mask('Say plum\n  tree ladder or a\\_b\\*c(9) at https://feed.test/v2.')).toBe(
    'Say [secret] or [secret] at https://feed.test/v2.',
  );
});
