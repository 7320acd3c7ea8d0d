import type { TextFile } from '../../files/files.ts';
import { oncePer } from '../../text/remember.ts';
import { parseVersion } from '../versions.ts';
import { linesOf, notParsed, type Declared, type Manifest } from './manifest.ts';

interface Directive {
  verb: string;
  words: string[];
  line: number;
  isIndirect: boolean;
}

const IS_WHOLE: Record<string, (words: string[]) => boolean> = {
  go: (words) => words.length === 1,
  require: (words) => words.length === 2 && parseVersion(words[1] ?? '') !== null,
  replace: (words) => [1, 2].includes(words.indexOf('=>')) && words.at(-1) !== '=>',
};

const directivesOf = oncePer((file: TextFile): Directive[] => {
  const directives: Directive[] = [];
  let block: Pick<Directive, 'verb' | 'line'> | null = null;
  for (const [n, text] of linesOf(file).entries()) {
    const [code = '', comment = ''] = text.split('//', 2);
    const all = (code.match(/[()]|=>|[^\s()"`]+/g) ?? []).map((word) => word.toLowerCase());
    const verb: string = block?.verb ?? all[0] ?? '';
    const words: string[] = block ? all : all.slice(1);
    if (all.length === 0) continue;
    if (block && all.join() === ')') block = null;
    else if (!block && words[0] === '(') block = words[1] === ')' ? null : { verb, line: n + 1 };
    else if (
      !/^[a-z]+$/.test(verb) ||
      words.length === 0 ||
      (Object.hasOwn(IS_WHOLE, verb) && !IS_WHOLE[verb]?.(words))
    )
      throw notParsed(file, n + 1, 'go.mod');
    else directives.push({ verb, words, line: n + 1, isIndirect: /^\s*indirect\b/.test(comment) });
  }
  if (block) throw notParsed(file, block.line, 'go.mod');
  return directives;
});

/** A module's path changes with its major version, and a watch must see it do so. */
const withoutMajor = (path = '') => path.replace(/[/.]v\d+$/, '');

export const goMod: Manifest = (file, name) => {
  const of = (verb: string) => directivesOf(file).filter((directive) => directive.verb === verb);
  const declare = ({ words, line }: Directive, isOwn = true): Declared => ({
    path: file.path,
    line,
    written: words.join(' '),
    version: (isOwn ? parseVersion(words.at(-1) ?? '') : null) ?? 'none',
  });
  if (name === 'go') return of('go').map((directive) => declare(directive));

  const majors = of('require').filter(({ words }) => withoutMajor(words[0]) === withoutMajor(name));
  const exact = majors.filter(({ words }) => words[0] === name && name !== withoutMajor(name));
  const direct = majors.filter(({ isIndirect }) => !isIndirect);
  return ([exact, direct].find((some) => some.length > 0) ?? majors).map((required) => {
    const [path, version] = required.words;
    const replacing = (second?: string) =>
      of('replace').findLast(({ words }) => words[0] === path && words[1] === second);
    const replacement = replacing(version) ?? replacing('=>');
    // A fork or a folder has numbers of its own, or none.
    return replacement
      ? declare(replacement, withoutMajor(replacement.words.at(-2)) === withoutMajor(path))
      : declare(required);
  });
};
