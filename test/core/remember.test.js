import { expect, test } from 'vitest';
import { remembering } from '../../src/core/text/remember.ts';

function counted(mostCharacters) {
  const [remember, worked] = [remembering(mostCharacters), []];
  const ask = (key, value, isFinal) => remember(key, () => (worked.push(key), value), isFinal);
  return { ask, worked };
}

test('a result is worked out once, also when it is null', () => {
  const { ask, worked } = counted(100);
  expect([ask('a', 1), ask('b', null), ask('a', 2), ask('b', 2)]).toEqual([1, null, 1, null]);
  expect(worked).toEqual(['a', 'b']);
});

test('a result that is not final is worked out again', () => {
  const { ask } = counted(100);
  expect([ask('a', 1, () => false), ask('a', 2, () => true), ask('a', 3)]).toEqual([1, 2, 2]);
});

test('past its limit the store starts afresh, and then remembers again', () => {
  const { ask, worked } = counted(5);
  for (const key of ['one', 'two', 'one', 'six', 'one', 'six']) ask(key, key);
  expect(worked).toEqual(['one', 'two', 'six', 'one']);
});
