import picomatch from 'picomatch';
import { once, remembering } from './remember.ts';

export type PathTest = (path: string) => boolean;

const OPTIONS = { dot: true, nocase: true, windows: false };
const fromRoot = (glob: string) => glob.normalize('NFC').replace(/^\.?\//, '');

/** A glob becomes a regular expression, whose time explodes with the stars in one name. One past that matches nothing. */
const isMatchable = (glob: string) =>
  glob !== '' && glob.length <= 1000 && !/(?:\*[^*/,]+){5}\*/.test(glob.replace(/\*+/g, '*'));

function anyOf(globs: string[]): PathTest {
  // A folder stands for all below it, and a literal name for itself even where it has brackets.
  const patterns = globs.map(fromRoot).filter(isMatchable);
  const whole = patterns.flatMap((glob) => (/[*?]/.test(glob) && !glob.endsWith('/') ? [glob] : asFolder(glob)));
  const tests = once(() => whole.map((glob) => compiled(glob, () => picomatch(glob, OPTIONS))));
  return (path) => tests().some((test) => test(path));
}

/** Compiling a glob costs far more than a match, and a check meets the same ones many times. */
const compiled = remembering<PathTest>(200_000);

const asFolder = (glob: string) => (glob.endsWith('/') ? [`${glob}**`] : [glob, `${glob}/**`]);

/** The folder that holds all that a glob can match, as far as plain names lead. Empty for the root. */
export const folderOf = (glob: string): string => /^(?:\.?\w[\w.-]*\/)*/.exec(fromRoot(glob))?.[0] ?? '';

/** Matches paths from the repository's root, in any letter case. A glob that starts with `!` takes paths out. */
export function pathMatcher(globs: readonly string[]): PathTest {
  const included = anyOf(globs.filter((glob) => !glob.startsWith('!')));
  const excluded = anyOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (path) => {
    const name = path.normalize('NFC');
    return included(name) && !excluded(name);
  };
}
