import { wordsOf } from '../../text/strings.ts';
import { currencyOf, isCurrencyCode } from './currencies.ts';

// What a column's name says about money.

const COST = 'cost|costs|spend|spent|biaya|belanja|dibelanjakan|pengeluaran';
const MONEY = new RegExp(
  `\\b(?:${COST}|cp[acilmv]|price|amount|value|revenue|sales|budget|bid|profit|total|subtotal|harga|nilai|pendapatan|penjualan|om[sz]et|anggaran|laba|cac|aov|gmv|[am]rr|fees?|tax|refunds?|payout|income|expenses?|balance|pajak|ongkir|saldo|tagihan|pemasukan|keuntungan)\\b|^(?:net|gross)$`,
);
const wordsIn = (name: string) =>
  wordsOf(name.replace('/', ' per ').replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')).join(' ');

export const isCurrencyColumn = (name: string): boolean => /\b(?:currency|mata uang)\b/.test(wordsIn(name));

/** Whether a column of currencies speaks for this one. A value per cost is a ratio. */
export const isMoney = (name: string): boolean =>
  MONEY.test(wordsIn(name)) && !new RegExp(` per (?:${COST})\\b`).test(wordsIn(name));

/** As in "Amount spent (IDR)", "Total costs($)", "Fee USD" and "cost_usd". */
export function currencyInHeader(name: string): string | null {
  const inBrackets = /[([](?:in |dalam )?([A-Z]{0,2}\p{Sc}|Rp\.?|RM|[A-Z]{3})[)\]]/u.exec(name)?.[1];
  const sign = inBrackets ?? /(?<= )[A-Z]{3}$|(?<=_)(?!all)[a-z]{3}$/.exec(name)?.[0].toUpperCase() ?? '';
  return /^[A-Z]{3}$/.test(sign) && !(isCurrencyCode(sign) && isMoney(name)) ? null : currencyOf(sign);
}

/** As in "Currency: USD" above a table. */
export const currencyInTitles = (titles: string[]): string | null =>
  titles.map((title) => /\b(?:currency|mata uang)\b.*\b(\w{3})\W*$/i.exec(title)?.[1] ?? '').find(isCurrencyCode) ??
  null;

const RESULTS: Record<string, string> = {
  cac: 'cust|new cust|pelanggan|conv|konv',
  cpa: 'conv|konv|result|hasil|acqui',
  cpc: 'click|klik',
  cpl: 'lead|prospek',
  cpm: 'impr|tayang',
  cpv: 'view|penayangan',
  cpi: 'install|instal',
};

/** For a cost per result, the columns that it was worked out from. Either is -1 where the table lacks it. */
export function costPerResult(header: string[], column: number): { cost: number; results: number } | null {
  const all = header.map(wordsIn);
  const own = all[column] ?? '';
  const per = new RegExp(`\\b(?:${COST}) per (?:[\\d ]+ )?(.+)`).exec(own)?.[1];
  // Short forms such as "conv." begin the full word.
  const stems = per?.split(' ').filter((word) => !isCurrencyCode(word.toUpperCase()) || word === 'all');
  const result = stems?.join('\\S* ') ?? RESULTS[/\b(?:cp[acilmv]|cac)\b/.exec(own)?.[0] ?? ''];
  if (!result || /\b(?:max|maks|target|bid)\b/.test(own)) return null;
  const isPlain = (words: string) => !/\b(?:per|rate|rasio|value|nilai|type|jenis|indicator|indikator)\b/.test(words);
  return {
    cost: all.findIndex((words) => isPlain(words) && new RegExp(`\\b(?:${COST})\\b`).test(words)),
    results: all.findIndex((words) => isPlain(words) && new RegExp(`^(?:${result})`).test(words)),
  };
}

/** Whether two parts of a period add up to the whole. Rates, averages and counts of different people do not. */
export const isAdditive = (name: string): boolean =>
  !/\b(?:per|avg|average|mean|median|rata|rate|ratio|rasio|share|pangsa|ctr|cvr|roas|roi|cp[acilmv]|score|skor|position|posisi|rank|frequency|frekuensi|reach|jangkauan|users|visitors|pengguna|pengunjung|unique|unik|budget|anggaran|bid|max|min|price|harga|balance|saldo|followers|pengikut)\b/.test(
    wordsIn(name),
  );
