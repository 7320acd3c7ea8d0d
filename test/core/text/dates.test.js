import { expect, test } from 'vitest';
import { findDate, locateDate, monthFrom, parseMonth, writtenDateAt } from '../../../src/core/text/dates.ts';
import { meaningsOf, periodsIn } from '../../../src/core/text/periods.ts';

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

test.each([
  ['Decided 2026/3/4.', '2026-03-04'],
  ['on the 4th of March, 2026', '2026-03-04'],
  ['17 Agt 2026', '2026-08-17'],
  ['Sept. 1st, 2026', '2026-09-01'],
  ['Launch on 3 March 2026 (2026-01-05)', '2026-01-05'],
  ['2026-02-30', null],
  ['03/04/2026', null],
  ['Order 20260304', null],
  ['Step 3. March 2026', null],
])('the date in the sentence "%s" is %s', (text, date) => expect(findDate(text)).toBe(date));

test('a date that reads two ways has a place and no day', () => {
  expect(locateDate('On 03/04/2026 we')).toEqual({ date: null, start: 3, end: 13 });
  expect(locateDate('On 13/04/2026 we').date).toBe('2026-04-13');
});

test.each([
  ['3 2027', '2027-03'],
  ['2027/3', '2027-03'],
  ['Mei, 2027', '2027-05'],
  ['4 May 2027', '2027-05'],
  ['13/04/2027', null],
  ['by May 2027', null],
])('"%s" names the month %s', (text, month) => expect(parseMonth(text)).toBe(month));

test.each([
  ['2026-02-30T10:00:00Z by Ana', '2026-02-30T10:00:00Z'],
  ['3/4/26)', '3/4/26'],
  ['March 2026, after', 'March 2026'],
  ['1.2.10', undefined],
  ['12 2026-03-04', undefined],
  ['20260304-use-postgres', undefined],
  ['Release 2026', undefined],
])('"%s" starts with the date %s', (text, date) => expect(writtenDateAt(`on ${text}`, 3)).toBe(date));

const said = (written, orders) => meaningsOf(written, orders).map(({ start, end }) => `${start}/${end}`);

test.each([
  ['name', 'ads_20260901-20260930', ['2026-09-01/2026-09-30'], 'ads-'],
  ['name', 'ads-2026-09-01-to-2026-09-30', ['2026-09-01/2026-09-30'], 'ads-'],
  ['name', 'Periode: 1 s/d 30 Nov 2026', ['2026-11-01/2026-11-30'], 'periode:'],
  ['name', 'Dec 15 – Jan 14, 2027', ['2026-12-15/2027-01-14'], ''],
  ['name', 'iklan-sep-nov-2026', ['2026-09-01/2026-11-30'], 'iklan-'],
  ['name', 'feb2028', ['2028-02-01/2028-02-29'], ''],
  ['name', 'nov-2026 exported 2026-12-03', ['2026-11-01/2026-11-30', '2026-12-03/2026-12-03'], 'exported'],
  ['name', 'Kuartal 3 2026', ['2026-07-01/2026-09-30'], ''],
  ['name', 'v1-2-26', [], 'v1-2-26'],
  ['cell', '2026-W53', ['2026-12-28/2027-01-03'], ''],
  ['cell', '2027-W53', [], ''],
  ['cell', 'Jan-26', ['2026-01-01/2026-01-31'], ''],
  ['cell', '2026-03-04T10:00:00+07:00', ['2026-03-04/2026-03-04'], ''],
  ['cell', '3/4/26 9:15 PM', ['2026-04-03/2026-04-03', '2026-03-04/2026-03-04'], ''],
  ['cell', '01/09/2026 00:00 - 30/09/2026 23:59', ['2026-09-01/2026-09-30'], ''],
  ['cell', '2026-09-30 - 2026-09-01', [], ''],
  ['cell', '1.250.000', [], '1.250.000'],
])('in a %s, "%s" may mean %j', (setting, text, meanings, left) => {
  const { periods, rest } = periodsIn(text, setting);
  expect([periods.flatMap((period) => said(period)), rest]).toEqual([meanings, left]);
});

test('a known order settles what a date means', () => {
  const [period] = periodsIn('03/04/2026', 'cell').periods;
  expect(said(period, ['mdy'])).toEqual(['2026-03-04/2026-03-04']);
});
