import { monthNumber } from '../../../text/date-grammar.ts';

// People shorten dates in names and titles in ways that would be no date elsewhere. These are written out first.

export const FULL_YEAR = /(?<!\d)20\d\d(?!\d)/g;
export const inWords = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');

const SHORT_YEAR = /(?<![a-z])([a-z]{3,9}|[qk][1-4](?!\d\d\d))[-_ .]?'?([23]\d)(?!\d|[-_ .]\d\d|[a-z])/gi;

/** `mei26` is May 2026. Beside another year in full, as in `2026/ads-nov-25`, the number is a day. */
export function withFullYears(name: string, path: string): string {
  if (name.search(FULL_YEAR) >= 0) return name;
  const fits = (year: string) => (path.match(FULL_YEAR) ?? []).every((one) => one === `20${year}`);
  return inWords(name).replace(SHORT_YEAR, (whole, unit: string, year: string) =>
    (/\d/.test(unit) || monthNumber(unit)) && fits(year) ? `${unit} 20${year}` : whole,
  );
}

/** The first that fits counts. A form stands between no other digits. */
const FORMS = (
  [
    [String.raw`(?:week|minggu|pekan|w)[- ]?(\d\d?)[- ](20\d\d)`, '$2-w$1'],
    [String.raw`(20\d\d)[- ](?:week|minggu|pekan)[- ]?(\d\d?)`, '$1-w$2'],
    [
      String.raw`(jan|feb|apr|mei|may|ju[nl]i?|sep|o[ck]t|nov|maret|april|agustus|(?:septem|o[ck]to|novem|de[cs]em)ber|(?:jan|febr)uar[iy])(20\d\d)`,
      '$1 $2',
    ],
    [String.raw`tw[- ]?([1-4])[- ](20\d\d)`, '$2-q$1'],
    [String.raw`(20[23]\d)[-.]([1-9])`, '$1-0$2'],
    [String.raw`(?<!v)([1-9])[-.](20[23]\d)`, '$2-0$1'],
    [String.raw`(20\d{6})\d{4,6}`, '$1'],
    [String.raw`(\d\d)(\d\d)(20[23]\d)`, '$1-$2-$3'],
    [String.raw`(\d\d)(20[23]\d)`, '$2-$1'],
    [String.raw`(2\d)([01]\d)([0-3]\d)`, '$1-$2-$3'],
    [String.raw`\d\d([-.])\d\d\1\d\d`, '$&'],
    [String.raw`([01]\d)-(2[4-9])`, '20$2-$1'],
    [String.raw`(2[4-9])-([01]\d)`, '20$1-$2'],
  ] as const
).map(([source, full]) => ({ form: new RegExp(String.raw`(?<!\d[-.]?)${source}(?![-.]?\d)`, 'i'), full }));

/** The date that a file's name has in few digits, as a cell would have it. */
export function shortDateIn(name: string): string {
  const plain = name.replaceAll('_', '-');
  for (const { form, full } of FORMS) {
    const written = form.exec(plain)?.[0];
    if (written) return written.replace(form, full);
  }
  return '';
}
