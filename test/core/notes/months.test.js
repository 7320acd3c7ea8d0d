import { expect, test } from 'vitest';
import { monthFrom } from '../../../src/core/text/dates.ts';

test.each([
  ['+3m', '2027-03'],
  ['+3B', '2027-03'],
  ['3 bulan lagi', '2027-03'],
  ['in 3 months', '2027-03'],
  ['Bulan depan', '2027-01'],
  ['next year', '2027-12'],
  ['2 tahun', '2028-12'],
  ['Maret 2027', '2027-03'],
  ['3', null],
  ['minggu depan', null],
  ['3 bulan lalu', null],
])('the review month "%s" is %s', (typed, month) => expect(monthFrom(typed, '2026-12-31')).toBe(month));
