import { wordSet } from '../text/words.ts';

// Words as a search sees them, in English and Indonesian. No language is detected: a log often mixes the two.

/** Most text is, and then needs far less work. */
const isAscii = (text: string) => !/[^\t-~]/.test(text);

/** Lower case, and without accents on Latin letters. */
export const folded = (text: string): string =>
  (isAscii(text) ? text : text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')).toLowerCase();

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
/** In scripts that put no space between words, each character is a word. */
const WORD = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}]){1,60}`, 'gu');

const searchWords = (text: string): string[] => folded(text).match(isAscii(text) ? /[a-z\d]{1,60}/g : WORD) ?? [];

/** Words that hold a sentence or a question together, and say nothing of its subject. */
const FILLERS = wordSet(`
  a about after again all also an and any are as at be been before being but by can could did do does done each every for from
  had has have how i if in instead into is it its let lets may me more must my no not of off on only or our out over per please s
  should since so some t than that the their them then there these they this those to too under until up us via was we were what
  when where which while who why will with would you your
  ada adalah agar akan anda apa apakah atas atau bagaimana bagi bahwa bisa buat dalam dan dapat dari dengan di dulu hanya harus ini
  itu jadi jika juga kalau kami kapan karena ke kenapa kita lagi lebih lewat mari masih mengapa menjadi oleh pada para per perlu
  saat saja sampai saya sebagai sebaiknya sebelum secara sejak seluruh semua setelah setiap siapa sudah supaya telah terhadap
  tiap tidak tolong untuk yaitu yang
`);

/** The words that tell what a text is about, each once. A text of nothing but fillers keeps them. */
export function keyWords(text: string): string[] {
  const words = [...new Set(searchWords(text))];
  const kept = words.filter((word) => !FILLERS.has(word));
  return kept.length > 0 ? kept : words;
}

/** What a prefix may have done to the root's first letter: `menulis` is from `tulis`, and `menaikkan` from `naik`. */
const PREFIXES: [RegExp, string[]][] = [
  [/^[mp]eny(?=[aeiou])/, ['s']],
  [/^[mp]eng(?=[aeiou])/, ['', 'k']],
  [/^[mp]em(?=[aeiou])/, ['m', 'p']],
  [/^[mp]en(?=[aeiou])/, ['n', 't']],
  [/^(?:mem|di)per/, ['']],
  [/^(?:[mp]e(?:ng(?=[ghk])|m(?=[bfpv])|n(?=[cdjstz])|(?=[lrw]))|di|ke|[bpt]er)/, ['']],
];

const ENDINGS: [RegExp, string][] = [
  [/(?<=.{3})(?<!s)s$/, ''],
  [/(?<=.{2})i(?:es|ed)$/, 'y'],
  [/(?<=.{3})(?:ing|ed|es|e)$/, ''],
  [/(?<=.{2})(.)\1(?:ing|ed|er)$/, '$1'],
  [/(?<=.{4})(?:(?:at)?ion|ment|er|al)s?$|(?<=.{4})ly$/, ''],
  [/(?<=.{3})ily$/, 'y'],
  [/(?<=.{4})kan(?:nya)?$/, ''],
  [/(?<=.{4})(?:an|i)(?:nya)?$/, ''],
  [/(?<=.{4})nya$/, ''],
];

const SHORTEST_ROOT = 4;
/** Long words that begin alike are mostly of one family, as `configure` and `configuration` are. */
const FAMILY_LETTERS = 6;

/** Every root that a word may have. Two words are forms of one where they share any. */
export function rootsOf(word: string): string[] {
  if (!/^[a-z]{4,}$/.test(word)) return [word];
  const [prefix, letters = []] = PREFIXES.find(([start]) => start.test(word)) ?? [];
  const bare = letters.map((letter) => word.replace(prefix ?? '', letter));
  const withoutEndings = (whole: string) => [whole, ...ENDINGS.map(([end, rest]) => whole.replace(end, rest))];
  const roots = [
    ...withoutEndings(word),
    ...bare.flatMap(withoutEndings).filter((root) => root.length >= SHORTEST_ROOT),
  ];
  return [...new Set(prefix ? roots : [...roots, word.slice(0, FAMILY_LETTERS)])];
}

/** Whether a text says not to do something. Its key words are the same either way. */
export const isNegative = (text: string): boolean =>
  /\b(?:not|no|never|without|jangan|tidak|bukan|tanpa)\b|n['’]t\b/i.test(text);

/**
 * A quick test that passes every title with the figures and half of the key words of this one, in any of their forms.
 * It takes them folded. An affix can change only the first and the last letter of a root.
 */
export function mayResemble(title: string): (other: string) => boolean {
  const words = keyWords(title);
  const figures = words.filter((word) => /\d/.test(word));
  const cores = words.map((word) => rootsOf(word).map((root) => (root.length > 3 ? root.slice(1, -1) : root)));
  return (other) =>
    figures.every((figure) => other.includes(figure)) &&
    cores.filter((forms) => forms.some((core) => other.includes(core))).length >= words.length / 2;
}
