import { once } from './remember.ts';

/** Numbers and dates as a language writes them. Making a formatter takes long, so each is made once, at its first use. */
export function writtenIn(locale: string) {
  const numbers = (options: Intl.NumberFormatOptions) => once(() => new Intl.NumberFormat(locale, options));
  const dates = (day?: 'numeric') =>
    once(() => new Intl.DateTimeFormat(locale, { day, month: 'long', year: 'numeric', timeZone: 'UTC' }));
  const small = numbers({ maximumSignificantDigits: 6 });
  const large = numbers({ maximumFractionDigits: 2 });
  const cents = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const [days, months] = [dates('numeric'), dates()];

  return {
    number(value: number, isMoney = false): string {
      if (isMoney && Math.abs(value) >= 0.1 && !Number.isInteger(value)) return cents().format(value);
      return (Math.abs(value) < 1000 ? small : large)().format(value);
    },
    day: (day: string): string => days().format(Date.parse(day)),
    month: (day: string): string => months().format(Date.parse(day)),
    range: (start: string, end: string): string =>
      days().formatRange(Date.parse(start), Date.parse(end)).replace(/\s/g, ' '),
  };
}
