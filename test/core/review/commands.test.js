import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../../src/core/messages/errors.ts';
import { doubtsAbout, findCommands, parseCommand } from '../../../src/core/review/commands.ts';
import { seeded } from '../../support/arbitraries.js';

const read = (comment) => findCommands(comment).map(parseCommand);

test.each([
  ['/tinjau', { action: 'help' }],
  ['\uFEFF /Tinjau\u00a0DONE.\r\n\r\nThanks!', { action: 'done' }],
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
  ['/tinjau done It worked.\nOutcome: met', { action: 'done', reason: 'It worked.', outcome: 'met' }],
  ['/tinjau selesai iklan-1\r\nSudah cukup.', { action: 'done', id: 'iklan-1', reason: 'Sudah cukup.' }],
  ['/tinjau batal Mahal.\n\n**hasil:** meleset.', { action: 'cancel', reason: 'Mahal.', outcome: 'missed' }],
  ['/tinjau cancel It met\ncancel if: no sales', { action: 'cancel', reason: 'It met cancel if: no sales' }],
  [
    '/tinjau note\nreview: `+3m`\nThe form\nis mended.',
    { action: 'note', text: 'The form\nis mended.', review: '+3m' },
  ],
  [
    '/tinjau note It broke.\r\n\r\n\r\nMended:\r\n- the button\r\n\r\nreview: +3m',
    { action: 'note', text: 'It broke.\n\nMended:\n- the button', review: '+3m' },
  ],
  ['/tinjau catat\n\nMasih aman.\n\n> Kutipan', { action: 'note', text: 'Masih aman.' }],
  ['/tinjau watch a/b#\u200b12 is closed', { action: 'watch', condition: 'a/b#12 is closed' }],
  [
    '/tinjau catat Aman\n\ntinjauan: 3 bulan\n\nLain hal.\nhasil: x',
    { action: 'note', text: 'Aman', review: '3 bulan' },
  ],
  ['/tinjau lanjut 3 bulan masih bagus', { action: 'keep', review: '3 bulan', because: 'masih bagus' }],
  ['/tinjau keep Still fine\nreview: +3m', { action: 'keep', review: '+3m', because: 'Still fine' }],
  ['/tinjau watch "p-95" in `a.csv`\nis above 3', { action: 'watch', condition: '"p-95" in `a.csv` is above 3' }],
  ['/tinjau pantau ads-1 —off', { action: 'watch', id: 'ads-1', condition: null }],
  ['/tinjau watch ads-1', { action: 'verdict', id: 'ads-1' }],
  ['/tinjau baca iklan', { action: 'read', log: 'iklan' }],
  ['/tinjau Perbaiki ya', { action: 'fix' }],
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
  ['/tinjau done ads001', /"ads001" is not an id/],
  ['/tinjau cancel ads-1', /needs a reason/],
  ['/tinjau done ads-1 ads-2 Both worked.', /takes one id/],
  ['/tinjau catat\ntinjau: +3b', /`\/tinjau catat` needs what you saw/],
  ['/tinjau note Fine --review +3m', /for the terminal/],
  ['/tinjau note Fine\nreview:', /nothing after it/],
  ['/tinjau note Fine\ncancel if: no sales', /`cancel if:` does not go with/],
  ['/tinjau done\nreview: +3m', /`review:` does not go with/],
  ['/tinjau done\noutcome: great', /"great"/],
  ['/tinjau promote', /needs the rule/],
  ['/tinjau keep 2027-03', /what you saw/],
])('%j is refused', (comment, message) => {
  expect(() => read(comment)).toThrow(message);
});

test.each([
  ['Hello.\n\n/tinjau note One.\n\nTwo.\nreview: +3m\n\n/tinjau done\n\n', []],
  ['/tinjau read\n\nThanks.', []],
  ['/tinjau cancel Too dear.\n\nAnd too slow.', ['bot.cutOff']],
  ['/tinjau note See:\n```\n9%\n```\nreview: +3m', ['bot.cutOff']],
  ['/tinjau note Fine. Review: +3m', ['bot.fieldInText']],
  ['/tinjau selesai hasil: tercapai', ['bot.fieldInText']],
])('%j warns of %j', (comment, ids) => {
  const doubts = findCommands(comment).flatMap(doubtsAbout);
  expect(doubts.map(({ id }) => id)).toEqual(ids);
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
    'note ',
    'watch ',
    'review: ',
    'hasil:',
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
  fc.assert(property, seeded(1000));
});
