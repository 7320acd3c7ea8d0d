// Tells a secret from what people write in its place, and from the prose that follows a word such as "token:".

const STAND_IN = /^[$%<{[(*…]|^\.\.|[<>{}]|\*\*\*|x{5}|0{8}|\.\.\.|…|\$\(/i;
const STAND_IN_WORD = /example|placeholder|redacted|change-?_?me|dummy|(?:^|[^a-z])(?:your|fake|sample|here)(?![a-z])/i;
const DEFAULT_PASSWORD =
  /^(?:my|the|db)?[_-]?(?:pass(?:word|wd)?|pwd?|secret|token|api[_-]?key|sandi|test|root|admin)$/i;
const VARIABLE = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

/** Whether the text only stands for a secret: `$TOKEN`, `<password>`, `your-key-here`, `API_KEY`. */
export const isPlaceholder = (value: string): boolean =>
  [STAND_IN, STAND_IN_WORD, DEFAULT_PASSWORD, VARIABLE].some((pattern) => pattern.test(value));

const PLACE =
  /^(?:[~.]{0,2}\/[\w.-]+(?:\/[\w.-]*)*$|[a-z]:\\|[a-z][a-z\d+]*:\/\/|arn:|#\d+$)|^[\w.+-]+@[\w-]+\.[a-z.]+$/i;
const CODE = /^[a-z_][\w.:]*[([]|^[a-z_]\w{0,24}(?:(?:\.|::|->)[a-z_]\w{0,24})+$/i;
const NAME_OF_A_SECRET = /^[A-Za-z][a-z]+\d{0,3}(?:[A-Z][a-z]+\d{0,3})*(?:Token|Key|Secret|Password|Hash)\d?$/;
const TERM =
  /^(?:1password|argon2\w{0,2}|pbkdf2|(?:sha|md|aes|rsa|[hre]s|utf|u?int|base|oauth|fido|ed|pkcs|varchar)\d{1,5}(?:url)?)$/i;
/** One piece of a name such as `prod-db-2`, a version or a date. */
const PLAIN_PIECE = /^(?:[A-Z]?[a-z]*|[A-Z]+|v?\d{1,4}|\d{1,3}[a-z]{1,10})$/;
/** Such as `k8s`, `s3` or `ec2`. */
const NUMERONYM = /^[a-z]{1,3}\d{1,2}[a-z]?$/i;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.+Z-]+$/;

/** Whether it reads as words, a name, a place or code. */
export function isWording(value: string): boolean {
  const pieces = value.split(/[-_./:+ ]/);
  const hasWord = pieces.some((piece) => /^[a-z]{3,}$/.test(piece));
  const isPlain = (piece: string) => PLAIN_PIECE.test(piece) || TERM.test(piece) || (hasWord && NUMERONYM.test(piece));
  return pieces.every(isPlain) || [PLACE, TIME, CODE, NAME_OF_A_SECRET].some((pattern) => pattern.test(value));
}

const isAscii = (value: string) => /^[ -~]+$/.test(value);

/** Whether a person could have chosen it as a password, and would not have written it as a word. */
export const looksLikePassword = (value: string): boolean =>
  value.length >= 6 && isAscii(value) && /\d|\w[!@#$%^&*]\w/.test(value) && !isWording(value);

/** Whether a machine could have made it: long, with digits among letters or with letter case at random. */
export function looksGenerated(value: string): boolean {
  const mixed = (/\d/.test(value) && /[a-z]/i.test(value)) || /(?:[a-z]{1,2}[A-Z]{1,3}){4}/.test(value);
  return value.length >= 12 && isAscii(value) && mixed && !isWording(value);
}

/** A password such as `postgres` is a word too. To refuse it would stop honest notes, and to mask it would point it out. */
export const mayBeWord = (value: string): boolean => /^\p{L}\p{Ll}{0,7}$/u.test(value);
