import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../../src/core/errors.ts';
import { findCommands, parseCommand } from '../../../src/core/review/commands.ts';

const read = (comment) => findCommands(comment).map(parseCommand);

test.each([
  ['/tinjau', { action: 'help' }],
  ['\uFEFF /Tinjau\u00a0DONE.\r\nThanks!', { action: 'done' }],
  ['Agreed.\n/tinjau done `ADS-1`', { action: 'done', id: 'ADS-1' }],
  ['> Is it over?\n\n/tinjau done', { action: 'done' }],
  ['It is in `<code>`.\n/tinjau done', { action: 'done' }],
  ['/tinjau cancel ads-1: too\ndear\n\nAnother matter.', { action: 'cancel', id: 'ads-1', reason: 'too dear' }],
  ['/tinjau promote Bid low.', { action: 'promote', rule: 'Bid low.' }],
  ['/tinjau keep +3m 20 leads', { action: 'keep', review: '+3m', because: '20 leads' }],
  ['/tinjau keep Mar-2027 fine', { action: 'keep', review: 'Mar-2027', because: 'fine' }],
  ['/tinjau keep 2027-03 15 leads', { action: 'keep', review: '2027-03', because: '15 leads' }],
  [
    '/tinjau keep iklan-2 Maret 2027, masih\nbagus\nekspektasi: naik\nbatal kalau: turun\n5%',
    {
      action: 'keep',
      id: 'iklan-2',
      review: 'Maret 2027',
      because: 'masih bagus',
      expect: 'naik',
      cancelIf: 'turun 5%',
    },
  ],
  ['/tinjau retire `decisions/my ads.md`', { action: 'retire', log: 'decisions/my ads.md' }],
])('%j is a command', (comment, command) => {
  expect(read(comment)).toEqual([command]);
});

test.each([
  'Try /tinjau done',
  '/tinjaux done',
  '`/tinjau done`',
  '> /tinjau done',
  '> She wrote:\n/tinjau done',
  '1. > She wrote:\n/tinjau done',
  '```\n/tinjau done\n```',
  '~~~\n/tinjau done',
  'Like so:\n\n    /tinjau done',
  '\t/tinjau done',
  ' \t/tinjau done',
  '<!--\n/tinjau done\n-->',
  'Note <!-- for later\n/tinjau done\n-->',
  '<pre>\n/tinjau done\n</pre>',
  '<blockquote>\n\n/tinjau done\n\n</blockquote>',
])('%j is none', (comment) => {
  expect(read(comment)).toEqual([]);
});

test.each([
  ['/tinjau finish', /no command "finish"/],
  ['/tinjau done ads001', /"ads001" is no id/],
  ['/tinjau cancel ads-1', /needs a reason/],
  ['/tinjau promote', /needs the rule/],
  ['/tinjau keep 2027-03', /what you saw/],
])('%j is refused', (comment, message) => {
  expect(() => read(comment)).toThrow(message);
});

test('any comment is read or refused by name', () => {
  const pieces = [
    '/tinjau ',
    'keep ',
    'done',
    'cancel ',
    'retire ',
    'ads-1 ',
    '+3m ',
    'expect:',
    '\n',
    '`',
    '```',
    '> ',
    '<code>',
  ];
  const comments = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 3 })), {
    size: 'medium',
  });
  const property = fc.property(comments, (parts) => {
    try {
      read(`/tinjau ${parts.join('')}`);
    } catch (error) {
      expect(error).toBeInstanceOf(UserError);
    }
  });
  fc.assert(property, { seed: Number(process.env.FC_SEED ?? 3), numRuns: 1000 });
});
