import { remembering } from '../../text/remember.ts';

/** The signs that stand for one currency. Another, such as `$`, stays as it is. */
const CODES: Record<string, string> = {
  RP: 'IDR',
  'RP.': 'IDR',
  RM: 'MYR',
  '€': 'EUR',
  '£': 'GBP',
  '₹': 'INR',
  '₱': 'PHP',
  '฿': 'THB',
  '₫': 'VND',
  '₩': 'KRW',
  US$: 'USD',
  A$: 'AUD',
  AU$: 'AUD',
  CA$: 'CAD',
  S$: 'SGD',
  HK$: 'HKD',
  NZ$: 'NZD',
  R$: 'BRL',
};

let knownCodes: Set<string> | undefined;
export const isCurrencyCode = (text: string): boolean =>
  /^[A-Z]{3}$/.test(text) && (knownCodes ??= new Set(Intl.supportedValuesOf('currency'))).has(text);

/** One spelling for a currency's sign or code. */
export const currencyOf = (written: string): string | null => CODES[written.toUpperCase()] ?? (written || null);

const signs = remembering<string | undefined>(Infinity);
const signOf = (currency: string) =>
  signs(currency, () =>
    isCurrencyCode(currency)
      ? new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
          .formatToParts(1)
          .find(({ type }) => type === 'currency')?.value
      : currency,
  );

/** `$` may be USD or AUD, so it differs from neither. A figure with no currency differs from none. */
export const currenciesDiffer = (a: string | null | undefined, b: string | null | undefined): boolean =>
  Boolean(a && b && a !== b && signOf(a) !== b && signOf(b) !== a);
