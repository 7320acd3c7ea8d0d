import { markup, type Markup } from './markup.ts';

export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export const monthName = (date: string): string => MONTHS[Number(date.slice(5, 7)) - 1] ?? '';

/** `25 Dec 2026` for a day, and `Dec 2026` for a month. */
export const dateText = (date: string): string =>
  `${date.length > 7 ? `${Number(date.slice(8, 10))} ` : ''}${monthName(date)} ${date.slice(0, 4)}`;

export const time = (date: string): Markup => markup`<time datetime="${date}">${dateText(date)}</time>`;

export const figure = (count: number): string => count.toLocaleString('en');

export const tally = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
