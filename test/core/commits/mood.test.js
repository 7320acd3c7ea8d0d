import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { whyNoCommand } from '../../../src/core/commits/mood.ts';
import { seeded } from '../../support/arbitraries.js';

const cases = (text) => text.trim().split(/\s*[|\n]\s*/);

const COMMANDS = {
  'plain verbs':
    'Keep the basket | Fix it | Do not retry upgrades | Don’t allow upgrades | Be strict | Have CI run lint',
  'verbs that look inflected': `Embed fonts | Seed the database | Reseed tables | Bring back tabs | Address feedback
    Unalias names | Proceed on warnings | Set limits | Left align labels | Apply the patch`,
  'nouns as verbs': `Version static assets | Sandbox plugins | Error on duplicate keys | Default to UTF-8
    Cache updates for a minute | Change log level | Test upgrade from v1 | Round prices | Schema the payload`,
  'verbs of two words': `Lazy load images | Pretty print errors | Short circuit queries | Unit test the parser
    Soft delete users | URL encode names | Self-host fonts | Re-enable tests | Cherry-pick fixes`,
  'an adverb first': `Always store it | No longer ship maps | More gracefully handle EOF | Better handle timeouts
    Properly namespace keys`,
  'a remark first': `When idle, close sockets | Once loaded, clear the cache | Given no input, exit
    On Windows, use junctions | First, sort keys`,
  'a clause for an object': `Ensure input is valid | Check totals are equal | Drop options now set by default
    Log errors that are fatal | Remove flags no longer used`,
  'verbs with for or of': `Check for nulls | Prepare for 2.0 | Dispose of handles | Fix for loop in the parser
    Fix for await loop | Support for expressions in templates | Fix for each over maps | Fix for real`,
  'a noun and a verb as one verb': `Bounds check reads | Permissions check every upload | Rate limit logins
    Bounds check array access | Smoke test the installer | Null check cart items`,
  'names as verbs': 'trimEnd each line | `free()` on exit | Only trimStart headings',
  'a long scope':
    'Nested routes: keep the query | Release script - use bash | README.md fix the link | Tests ~ add one',
  'a command as the prefix': 'Add: dark mode | Remove: old files',
  'unknown words and versions': 'Frobnicate widgets | Rustfmt changes | v1.2.3 | chore(release): 2.0.0 | cart-1.4.0',
  Indonesian: `Tambahkan keranjang | Perbaiki tautan | Hapus update lama | Saring hasil | Dirikan server
    Pertahankan urutan | Pendekkan judul | Jangan simpan token | Menangkan lelang`,
  'other languages': `Corrige le panier | Layout verbeteren | Correction du menu | Añade pruebas | No mostrar errores
    Fehler im Warenkorb beheben | Исправить ошибку | 修复登录 | Met à jour la documentation | Correction d'un test
    Refactoring der Klasse | Configuration initiale | Tooltip nella tabella | Migration des tables`,
  'a loanword first': `Menu aanpassen. | Logging verbeteren | Caching aktivieren | Tests toevoegen | Links korrigieren
    Docker image bouwen | Feedback verwerkt | Menu is aangepast | Suppression code superflu | Tests unitarios
    Logo eklendi | Remover logs | Modifier image | Met en place`,
};

const PREFIXES = [
  ...['', 'fix: ', 'fix:', 'fix(api)!: ', 'fix (api): ', '[docs] ', '[a][b] ', 'ABC-12: ', 'ABC-12 ', '#12 - '],
  ...[
    'pkg/x: ',
    'unix, win: ',
    'net: tcp: ',
    'Cart::Item: ',
    '🐛 ',
    '👩‍💻 fix: ',
    ':bug: ',
    'WIP ',
    '* ',
    '\uFEFF\u00A0',
  ],
];

describe('passes', () => {
  for (const [kind, subjects] of Object.entries(COMMANDS)) {
    test.each(cases(subjects))(`${kind}: %s`, (subject) => expect(whyNoCommand(subject)).toBeNull());
  }
});

test.each([
  ['Fixed the basket', 'past', 'Fix'],
  ['stopped polling', 'past', 'stop'],
  ['SIMPLIFIED totals', 'past', 'SIMPLIFY'],
  ['Hoped for less', 'past', 'Hope'],
  ['Rewrote the guide', 'past', 'Rewrite'],
  ['Dockerized the app', 'past', 'Dockerize'],
  ['Re-enabled tests', 'past', 'Re-enable'],
  ['Unexpected token in the cart', 'past', undefined],
  ['Added 中文 support', 'past', 'Add'],
  ['Fixed bug di halaman masuk', 'past', 'Fix'],
  ['Adds test cases', 'thirdPerson', 'Add'],
  ['Removes check script', 'thirdPerson', 'Remove'],
  ['Removes lodash', 'thirdPerson', 'Remove'],
  ['Updates eslint', 'thirdPerson', 'Update'],
  ['Adding prisma', 'ing', 'Add'],
  ['Adds check constraints', 'thirdPerson', 'Add'],
  ['Using tabs', 'ing', 'Use'],
  ['Mapping ids', 'ing', 'Map'],
  ['Applies the discount', 'thirdPerson', 'Apply'],
  ['Tests the cart', 'thirdPersonOrPlural', 'Test'],
  ['Menambahkan keranjang', 'active', 'Tambahkan'],
  ['menyimpan token', 'active', 'simpan'],
  ['Memeriksa stok', 'active', 'Periksa'],
  ['Meng-update stok', 'active', 'Update'],
  ['Menyeragamkan judul', 'active', undefined],
  ['Diperbaiki tautannya', 'passive', 'Perbaiki'],
  ['Perbaikan tautan', 'noun', 'Perbaiki'],
  ['Penghapusan akun', 'noun', 'Hapus'],
])('names the form and the command of %s', (subject, form, command) => {
  expect(whyNoCommand(subject)).toEqual({ word: subject.split(' ')[0], form, command });
});

test.each(
  cases(`Minor fixes | Initial commit | A faster cart | Support for tabs | Fixes for Safari | Typo in the guide
    Better error pages | Release notes | Version 2.0 | Style tweaks | Cartlib improvements | New vitest config | Bug in kubectl wrapper | package.json
    cartTotal -> basketTotal | 2.1.0 release | Fix for the crash | Error handling | Version bump 2.0 | Cart::Item supports coupons`),
)('finds the noun phrase in %s', (subject) => expect(whyNoCommand(subject)?.form).toBe('nounPhrase'));

test.each(
  cases(`We need a lock | The cart is empty | Exit codes are stable | Parser now accepts tabs | Should keep zeros
    cartTotal must be positive | Sudah bisa login`),
)('finds the statement in %s', (subject) => expect(whyNoCommand(subject)?.form).toBe('statement'));

test.each(PREFIXES)('reads past the prefix %j', (prefix) => {
  expect(whyNoCommand(`${prefix}Added a basket (#3)`)?.word).toBe('Added');
  expect(whyNoCommand(`${prefix}Add a basket (#3)`)).toBeNull();
});

test('blames the verb, not the adverb before it', () => {
  expect(whyNoCommand('Finally removed the flag')).toEqual({ word: 'removed', form: 'past', command: 'remove' });
});

test('does not take the first word for a prefix when code follows', () => {
  expect(whyNoCommand('Tweaked :hover colours')?.word).toBe('Tweaked');
});

test('passes subjects with no words, however long', () => {
  for (const text of ['', ' ', 'fix:', '[', '(', 'a:', '🐛', '`'])
    expect(whyNoCommand(text.repeat(500_000))).toBeNull();
});

test('judges any text without throwing, and blames only a word of it', () => {
  const word = fc.oneof(fc.string(), fc.constantFrom('Fixed', 'constructor', '__proto__', 'the', 'fix:', 'is', ','));
  const blamesOwnWord = (words) => words.join(' ').includes(whyNoCommand(words.join(' '))?.word ?? '');
  fc.assert(fc.property(fc.array(word), blamesOwnWord), seeded(100));
});
