import { ORDERS, type Order } from '../../../text/date-grammar.ts';
import { meaningsOf, type Period, type WrittenPeriod } from '../../../text/periods.ts';

// Whether 03/04/2027 has the day or the month first. Each piece of evidence narrows the orders, the surest first.

export type DateOrder = 'day-first' | 'month-first';
export type Evidence = (order: Order) => boolean;

/** Evidence against every order that is left says nothing. */
export const narrowed = (evidence: Evidence[]): readonly Order[] =>
  evidence.reduce<readonly Order[]>((orders, fits) => (orders.some(fits) ? orders.filter(fits) : orders), ORDERS);

export const areReal =
  (all: WrittenPeriod[]): Evidence =>
  (order) =>
    all.every(({ readings }) => readings[order]);

export const lieWithin =
  (all: WrittenPeriod[], limit: Period | null): Evidence =>
  (order) =>
    all.every(({ readings: { [order]: one } }) => !limit || (one && one.start <= limit.end && limit.start <= one.end));

export const isSetTo =
  (setting: DateOrder | null): Evidence =>
  (order) =>
    order === (setting && { 'day-first': 'dmy', 'month-first': 'mdy' }[setting]);

export function settled(written: WrittenPeriod, orders: readonly Order[]): Period | 'unclear' {
  const [only, other] = meaningsOf(written, orders);
  return only && !other ? only : 'unclear';
}
