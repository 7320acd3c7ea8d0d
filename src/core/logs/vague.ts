import { ENGLISH, IDIOMS, INDONESIAN, PLACEHOLDERS, SPECIFICS } from './vague-words.ts';

/** No condition that says nothing runs this long, and stopping here keeps a huge field cheap. */
const LONGEST_VAGUE = 400;

const ENGLISH_ENDINGS: [RegExp, string][] = [
  [/(?<=...)(?:es|ed|ing|ly)$/, ''],
  [/(?<=...)s$|(?<=..e)d$/, ''],
  [/(?<=..)ing$/, 'e'],
  [/i(?:es|ed|ly)$/, 'y'],
  [/(.)\1(?:ed|ing)$/, '$1'],
  [/ally$/, ''],
  [/ly$/, 'le'],
];

/** Each prefix, with the first letter of a root that it swallows: `memilih` is `pilih`. */
const INDONESIAN_PREFIXES: [RegExp, string][] = [
  [/^(?:di|ke|se|ber|be|ter|per|pe|me)/, ''],
  [/^(?:mem|di)per/, ''],
  [/^[mp]e(?:ng|m|n)/, ''],
  [/^[mp]eng/, 'k'],
  [/^[mp]eny/, 's'],
  [/^[mp]em/, 'p'],
  [/^[mp]en/, 't'],
  [/^keber|^keter|^ketidak/, ''],
];

const anyOf = (patterns: RegExp[], flags = ''): RegExp =>
  new RegExp(`\\b(?:${patterns.map((pattern) => pattern.source).join('|')})\\b`, flags);
const IDIOM = anyOf(IDIOMS, 'g');
const SPECIFIC = anyOf(SPECIFICS);

const isGenericEnglish = (word: string): boolean =>
  ENGLISH.has(word) || ENGLISH_ENDINGS.some(([ending, base]) => ENGLISH.has(word.replace(ending, base)));

function isGenericIndonesian(word: string): boolean {
  const bare = word.replace(/(?:nya|lah|pun)$/, '');
  // Without -an, the prefix pe- names a person: `pengembang` is a developer.
  if (bare.startsWith('pe') && !bare.endsWith('an')) return INDONESIAN.has(bare);
  return [word, bare, bare.replace(/kan$/, ''), bare.replace(/an$/, ''), bare.replace(/i$/, '')]
    .flatMap((stem) => [stem, ...INDONESIAN_PREFIXES.map(([prefix, first]) => stem.replace(prefix, first))])
    .some((root) => INDONESIAN.has(root) && (root === word || root.length > 2));
}

function wordsOf(text: string): string[] {
  const expanded = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\b(?:can|won|shan)['’]t\b|n['’]t\b/g, ' not')
    .replace(/['’](?:s|re|ve|ll|d|m)\b/g, '')
    .replace(/\bre-(?=\p{L})/gu, 're');
  return expanded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether a cancel condition is made only of words that fit any decision. One word that says more is enough. */
export function isVague(condition: string): boolean {
  // Code, links, amounts and comparisons point at something.
  if (condition.length > LONGEST_VAGUE || /[`<>=%$€£#@]|:\/\//.test(condition)) return false;
  const text = wordsOf(condition).join(' ');
  if (text === '' || SPECIFIC.test(text) || namesSomething(condition)) return false;
  return wordsOf(text.replace(IDIOM, ' ')).every((word) => isGenericEnglish(word) || isGenericIndonesian(word));
}

/** A capital in mid-sentence marks a name, as in `we move to Go`, unless the whole text is in capitals or title case. */
const namesSomething = (text: string): boolean => /\p{Ll} \p{Lu}\p{L}/u.test(text) && /(?:^| )\p{Ll}{2}/u.test(text);

/** Spelt without breaks, so that `n/a`, `N.A.` and `to-do` need no entries of their own. */
const JOINED_PLACEHOLDERS = new Set([...PLACEHOLDERS].map((phrase) => phrase.replaceAll('-', '')));

/** What a template leaves to fill in. A link in angle brackets and a comparison such as `<5 or >9` are neither. */
const TEMPLATE_SLOT = /^(?:<(?![a-z]+:\/\/|[\s\d=])[^<>]*>|\{\{[^{}]*\}\}|<!--[^<>]*-->)$/i;

/** Whether a field's text only stands in for a value. */
export function isPlaceholder(text: string): boolean {
  if (!/[\p{L}\p{N}]/u.test(text)) return true;
  if (text.length > LONGEST_VAGUE) return false;
  const joined = wordsOf(text).join('');
  const unmarked = text.replace(/[*_`~\\]/g, '').replace(/^\s+|[\s.!]+$/g, '');
  return JOINED_PLACEHOLDERS.has(joined) || /^x+$/.test(joined) || TEMPLATE_SLOT.test(unmarked);
}
