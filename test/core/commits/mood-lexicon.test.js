import { expect, test } from 'vitest';
import { isAdjective, isNoun } from '../../../src/core/commits/mood-lexicon.ts';
import { ADJECTIVES, NOUNS } from '../../../src/core/commits/word-lists.generated.ts';
import { wordSet } from '../../../src/core/text/words.ts';

test('finds every word of a list, at line breaks and at both ends too', () => {
  expect([...wordSet(NOUNS)].filter((word) => !isNoun(word))).toEqual([]);
  expect([...wordSet(ADJECTIVES)].filter((word) => !isAdjective(word))).toEqual([]);
});

test.each(['', 'aaaa', 'zzzz', 'baske', 'basketx', 'basket basketball'])('does not find %j', (word) => {
  expect(isNoun(word)).toBe(false);
});
