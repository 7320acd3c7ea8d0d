// Prettier also formats the code in fences. These respellings of its are undone, as none changes what the code means.

type Respelling = (code: string) => string;

const swap =
  (pattern: RegExp, plain: string): Respelling =>
  (code) =>
    code.replace(pattern, plain);
const lowerCase =
  (pattern: RegExp): Respelling =>
  (code) =>
    code.replace(pattern, (found) => found.toLowerCase());

const QUOTES = swap(/\\?['"]/g, '"');
const QUOTED_KEY = swap(/"(\w+)"(?=\s?:)/g, '$1');
const LEADING_ZERO = swap(/(?<![\w.])(?=\.\d)/g, '0');
const COMMAS = swap(/,/g, ' ');
const SCRIPT = [
  QUOTES,
  QUOTED_KEY,
  LEADING_ZERO,
  lowerCase(/\b0x[\da-f]+\b/gi),
  swap(/\((\w+)\)(?=\s?=>)/g, ' $1'),
  // Around markup that spans lines.
  swap(/\(\s*(?=<)|(?<=>)\s*\)/g, ' '),
];

const RESPELLINGS: [language: RegExp, Respelling[]][] = [
  [/^(?:[cm]?jsx?|javascript)$/i, SCRIPT],
  // The commas between a type's members become semicolons.
  [/^(?:[cm]?tsx?|typescript)$/i, [...SCRIPT, COMMAS]],
  [/^json[c5]?$/i, [QUOTES, QUOTED_KEY]],
  [/^ya?ml$/i, [QUOTES]],
  [/^(?:s?css|less)$/i, [QUOTES, LEADING_ZERO, lowerCase(/#[\da-f]{3,8}\b|(?<=\d)[a-z]+/gi)]],
  [/^(?:html|vue)$/i, [swap(/['"]|\/(?=>)/g, ' ')]],
  [/^(?:graphql|gql)$/i, [COMMAS]],
];

/** The code in a form that is the same before and after formatting. Other languages stay as they are. */
export function spellCode(language: string, code: string): string {
  const respellings = RESPELLINGS.find(([names]) => names.test(language))?.[1];
  if (!respellings) return code;
  const text = respellings.reduce((plain, respell) => respell(plain), code);
  const tokens = text.match(/[\p{L}\p{N}_]+|[^\s;]/gu) ?? [];
  return tokens.filter((token, n) => token !== ',' || !')]}'.includes(tokens[n + 1] ?? ' ')).join(' ');
}
