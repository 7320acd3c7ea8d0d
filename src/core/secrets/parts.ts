import { decodedPath } from '../text/urls.ts';
import { isWording } from './placeholders.ts';

/** How a name ends that says its value is a secret, whatever that looks like. */
const LABEL = String.raw`(?:pass(?:word|wd|phrase)?|pwd|sandi(?:nya)?|secret|rahasia|token|key|auth(?:orization)?|credentials?|cookie|(?<![a-z])(?:pw|pin|otp|pat))`;
const ENDS_AS_LABEL = new RegExp(`${LABEL}$`, 'i');
/** These say so anywhere in a name, as in `SECRET_KEY_BASE`. In Indonesian they come first: `SANDI_ADMIN`. */
const HAS_LABEL = /(?<![a-z])(?:pass(?:word|wd|phrase)|sandi|secret|rahasia|token|kunci|salt|pw|pin|otp)(?![a-z])/i;
const LABELLED = new RegExp(`${LABEL}["'*]{0,2} ?[:=][* ]{0,3}(?:(["'\`])(.+?)\\1|(.+))`, 'gi');
const NEXT_SETTING = /(?:[;&, ] ?[A-Za-z_][\w ]{0,30}=.*|[;)]+\s*)$/;
const URL_PASSWORD = /:\/\/[^\s:/@]*:(\S+)@/g;

export const isLabel = (name: string): boolean => ENDS_AS_LABEL.test(name) || HAS_LABEL.test(name);

/** With no quotes, a value ends with its line, or else where a connection string or a call goes on. */
export const labelledValues = (text: string): string[] =>
  [...text.matchAll(LABELLED)].flatMap(
    ([, , quoted, rest = '']) => quoted ?? [...new Set([rest.trim(), rest.replace(NEXT_SETTING, '').trim()])],
  );

/** A text's words, and ever smaller pieces of them, since a password may have any of the signs that part them. */
export function piecesOf(text: string): string[] {
  const words = text.split(/[\s"'`,;|]+/).map((word) => word.replace(/^[([{]+|[)\]}.]+$/g, ''));
  return [/^$/, /[/:=]/, /[/:=?&#%@]/].flatMap((sign) => words.flatMap((word) => word.split(sign))).filter(Boolean);
}

/** Words with a number, as in `kopi-susu-2024`, are a name elsewhere, and a password where one is known to be. */
const mayBeSecret = (piece: string) =>
  piece.length >= 6 &&
  (/^[a-z][a-z._-]+\d{2,}$/i.test(piece) ||
    (/\d|\w[!@#$%^&*]\w|[a-z][A-Z].*[a-z][A-Z]/.test(piece) && !isWording(piece)));

/** What may stand alone elsewhere of a text that holds a secret: values after a label, and all that is no wording. */
export function secretParts(text: string): string[] {
  const inUrls = [...text.matchAll(URL_PASSWORD)].map(([, password = '']) => password);
  const parts = [...labelledValues(text), ...inUrls, ...piecesOf(text).filter(mayBeSecret)];
  return [...new Set(parts.flatMap((part) => [part, decodedPath(part)]))];
}
