import { expect, test } from 'vitest';
import { searchTexts } from '../../../src/core/search/search.ts';
import { rootsOf } from '../../../src/core/search/words.ts';

const areForms = (a, b) => rootsOf(a).some((root) => rootsOf(b).includes(root));

test.each([
  'cache cached caching caches',
  'retry retries retried',
  'pin pinned pinning',
  'deploy deployment',
  'configure configuration',
  'tulis menulis ditulis tuliskan penulisan',
  'kirim mengirim pengiriman dikirimkan',
  'naik menaikkan kenaikan',
  'simpan menyimpan penyimpanan',
  'pakai memakai pemakaian',
  'harga harganya',
])('%s are forms of one word', (words) => {
  const [first, ...others] = words.split(' ');
  expect(others.filter((other) => !areForms(first, other))).toEqual([]);
});

test.each(['page pager', 'test nest', 'internal interval', 'mengganti menggabung', 'iklan ikan', '4100 4101'])(
  '%s are not',
  (words) => expect(areForms(...words.split(' '))).toBe(false),
);

const items = [
  { title: 'Bid on our own name', text: 'The paused page of a rival ranks first.' },
  { title: 'Pause the spring page', text: 'Nobody bought at the café.' },
  { title: 'Iklan merek dibatalkan', text: 'Biayanya naik 4100.' },
];

test.each([
  ['paused pages', [1, 0]],
  ['Can anyone remind me why we ever decided to pause the spring campaign last year?', [1]],
  ['kenapa kita membatalkan iklan?', [2]],
  ['CAFE', [1]],
  ['spirng', []],
  ['sprong', [1]],
  ['410', []],
  ['zebra', []],
  ['', []],
])('%j finds %j, a title before a text', (query, wanted) =>
  expect(searchTexts(query, items, (item) => item).map((item) => items.indexOf(item))).toEqual(wanted),
);
