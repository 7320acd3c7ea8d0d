import { isEnglish } from '../commits/mood-lexicon.ts';
import { isWording } from './placeholders.ts';

/** What is known of the place where a command runs. */
export interface Surroundings {
  isProgram: (name: string) => boolean;
  isFile: (path: string) => boolean;
  /** Whether the repository has it already, as a revision or in a tracked file, so that a worklog tells nothing new. */
  isInRepository: (text: string) => boolean;
}

/**
 * What a value's place says of it:
 * - `secret`: its name says that it is one.
 * - `unnamed`: nothing, as after `-a`. Even an ordinary word may be a password there.
 * - `open`: it stands alone, or after a name that is not a secret's.
 */
export type Place = 'secret' | 'unnamed' | 'open';

const LONGEST_READ = 500;
const TOO_SHORT_FOR_A_SECRET = 4;
const VARIABLE = /^\$\{?[A-Z_]+\}?$/;
/** A count, size, port, version, address or date. */
const FIGURE = /^(?:[v^~]?\d{1,5}(?:[.:,]\d{1,5}){0,4}[a-zA-Z%]{0,2}|\d{4}-\d\d(?:-\d\d)?)$/;
const SETTING = /^(?:true|false|localhost|(?:application|text|image)\/[a-z+.-]+)$/;
/** A word of a name, as people write them: `orders`, `RefundTest`, `README`, `e2e`, `0012`. */
const NAME_PART = /^(?:[a-z]{0,14}(?:[A-Z][a-z]{2,14}){0,5}\d{0,2}|[A-Z]{1,12}|\d{1,4}|\w{1,3})$/;
const LIKE_A_PATH = /^(?:\.{0,2}|~)[/\\]|\.(?:[a-z]{1,4}|jsonl|swift|scala|local|example|\{[a-z,]+\})$|\/\**$/;
const PLACE_IN_FILE = /(?::\d{1,5}){1,2}$|::/;
/** More words than this, joined by hyphens, are the usual form of a passphrase. */
const MOST_JOINED = 3;

export const isWord = (text: string): boolean => text.length <= 24 && isEnglish(text.toLowerCase());

export const isName = (text: string): boolean => text.split(/[-_.]/).every((part) => NAME_PART.test(part));

/** A file, a glob, a host or a mail address, whether it exists or not. */
function isLocation(value: string, { isFile }: Surroundings): boolean {
  const [path = '', ...within] = value.split(PLACE_IN_FILE);
  const parts = path.replace(/^([a-z.]+)@/, '$1.').split(/[/\\*{},~]+@?|^@/);
  const isInFolder = /^[\w-]+\//.test(path) && isFile(parts[0] ?? '');
  return (LIKE_A_PATH.test(path) || isInFolder) && [...parts, ...within].every(isName);
}

function isOrdinaryWords(value: string, { isInRepository }: Surroundings): boolean {
  const isOrdinary = (word: string) =>
    /^(?:[A-Za-z]{0,3}|\d{1,2}|[a-z]\d[a-z]?)$/.test(word) ||
    (/^\p{L}+$/u.test(word) && (isWord(word) || isInRepository(word)));
  return value
    .replace(/[:@](?:v?\d{1,2}(?:\.\d{1,3})*|latest)$/, '')
    .split(' ')
    .map((word) => word.replace(/^@/, '').split(/[-_,./]/))
    .every((joined) => joined.length <= MOST_JOINED && joined.every(isOrdinary));
}

/** Whether a value is known to be no secret. Whatever is not known is taken for one. */
export function isHarmless(value: string, place: Place, around: Surroundings): boolean {
  if (value === '' || VARIABLE.test(value) || SETTING.test(value)) return true;
  if (value.length > LONGEST_READ) return false;
  if (place === 'secret') return /[./\\]/.test(value) && around.isFile(value);
  if (value.length <= TOO_SHORT_FOR_A_SECRET || FIGURE.test(value) || isLocation(value, around)) return true;
  if (around.isFile(value) || (place === 'open' && isOrdinaryWords(value, around))) return true;
  return (isWording(value) || /^[\da-f]{7,12}(?:[~^]\d*)?$|^HEAD\b/.test(value)) && around.isInRepository(value);
}
