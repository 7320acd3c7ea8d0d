import type { Say } from '../../core/messages/say.ts';
import { markup, type Markup } from './markup.ts';

export const monthName = (date: string, say: Say): string => say('page.month', { number: Number(date.slice(5, 7)) });

/** `25 Dec 2026` for a day, and `Dec 2026` for a month. */
export const dateText = (date: string, say: Say): string =>
  `${date.length > 7 ? `${Number(date.slice(8, 10))} ` : ''}${monthName(date, say)} ${date.slice(0, 4)}`;

export const time = (date: string, say: Say): Markup => markup`<time datetime="${date}">${dateText(date, say)}</time>`;

export const figure = (count: number, say: Say): string => count.toLocaleString(say.language);

/** A share of a chart's width, for an attribute. */
export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
