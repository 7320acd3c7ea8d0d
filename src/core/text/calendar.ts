// Dates are `YYYY-MM-DD` and months `YYYY-MM`, in UTC, so that both compare as text.

const DAY_MS = 86_400_000;

type Digits = string | number | undefined;
const twoDigits = (value: Digits) => String(value).padStart(2, '0');

export const dateAt = (milliseconds: number): string => new Date(milliseconds).toISOString().slice(0, 10);
export const monthOf = (date: string): string => date.slice(0, 7);
export const addDays = (date: string, days: number): string => dateAt(Date.parse(date) + days * DAY_MS);

/** The date, or null where the calendar has no such day. */
export function realDate(year: Digits, month: Digits, day: Digits): string | null {
  const [y, m, d] = [Number(year), Number(month), Number(day)];
  const real = m >= 1 && m <= 12 && d >= 1 && Date.UTC(y, m - 1, d) < Date.UTC(y, m, 1);
  return real ? `${String(year)}-${twoDigits(month)}-${twoDigits(day)}` : null;
}

/** The same day some months on, or the last day of a shorter month. */
export function addMonths(date: string, months: number): string {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  return dateAt(Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0)));
}
