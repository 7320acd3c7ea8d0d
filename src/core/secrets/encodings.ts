// A known secret is still one when a program or a formatter has written it another way.

/** A longer value is known by its start. */
const MOST_COMPARED = 2000;
/** Anything shorter turns up in other base64 by chance. */
const LEAST_ENCODED = 6;
const ENTITIES: Record<string, string | undefined> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

const hex = (code: number, digits: number) =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

/** As itself, after backslashes, percent-encoded once or twice, or escaped for JSON or HTML. */
function signForms(sign: string): string {
  const code = sign.codePointAt(0) ?? 0;
  const units = sign.split('').map((unit) => `u${hex(unit.charCodeAt(0), 4)}`);
  const forms = [
    [...Buffer.from(sign)].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(''),
    units.map((unit) => `\\\\{1,2}${unit}`).join(''),
    `&(?:#0*${code}|#x0*${hex(code, 1)}|${ENTITIES[sign] ?? '#'});`,
    `\\\\{0,3}\\u{${code.toString(16)}}`,
  ];
  return `(?:${forms.join('|')})`;
}

const SPACE = String.raw`(?:[\s+]|%(?:25)?(?:20|0[9aAdD])|\\{1,2}[nrt])+`;

/** Base64 has three spellings of a value, by what precedes it, as `user:` does in a header. The edges vary, and go too. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  return [0, 1, 2].map((skipped) => {
    const whole = bytes.subarray(skipped, bytes.length - ((bytes.length - skipped) % 3));
    const core = whole.toString('base64').replace(/[+/]/g, (sign) => (sign === '+' ? '(?:[+-]|%2B)' : '(?:[/_]|%2F)'));
    return String.raw`[\w+/-]{0,3}${core}[\w+/-]{0,4}={0,2}`;
  });
}

/** Finds a value as it is, wrapped, escaped, percent-encoded, in base64 or in hex. */
export function writtenForms(value: string): RegExp {
  const start = value.slice(0, MOST_COMPARED);
  const spelled = start.replace(/\s+|[^A-Za-z\d]/gu, (sign) => (sign.trim() ? signForms(sign) : SPACE));
  const encoded = start.length < LEAST_ENCODED ? [] : [...base64Forms(start), Buffer.from(start).toString('hex')];
  return new RegExp(`(?:${[spelled, ...encoded].join('|')})${start === value ? '' : '\\S*'}`, 'gu');
}
