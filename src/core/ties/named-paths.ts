import { decodedPath } from '../text/urls.ts';

const IN_PATH = String.raw`[^\s\x60'"()<>[\]{},;:|!?=#“”‘’]`;
/** A word with a dot or a slash in it. Those are looked for first, which is several times quicker than trying each word. */
const PATH_LIKE = new RegExp(
  String.raw`(?:\.(?=\w)|/)(?<=(${IN_PATH}{0,200}).)${IN_PATH}{0,300}|\x60(\w{6,80})\x60`,
  'g',
);
const IN_REPOSITORY = /^\/\/(?:[^/]+\/){3,5}?(?:blob|tree)\/[^/]+\//;
/** As in `OrderService`, `order_service` and `Dockerfile`. */
const NAME_IN_CODE = /[a-z][A-Z_]|file$/;
const MOST_NAMES = 500;

/**
 * What a text has that may be a file, a folder or the last steps to one, with no slash at either end. A lone folder
 * keeps its closing slash. Much of it is none, as `and/or`, and then matches no file.
 */
export function namedPaths(text: string): string[] {
  const words = new Set<string>();
  for (const found of text.matchAll(PATH_LIKE)) {
    if (words.add(found[2] ?? `${found[1] ?? ''}${found[0]}`).size === MOST_NAMES) break;
  }
  const names = [...words].map((word) => (/[./]/.test(word) ? asPath(word) : NAME_IN_CODE.test(word) ? word : null));
  return [...new Set(names.filter((name) => name !== null))];
}

function asPath(word: string): string | null {
  if (word.startsWith('//') && !IN_REPOSITORY.test(word)) return null;
  const path = (word.includes('%') ? decodedPath(word) : word)
    .replace(IN_REPOSITORY, '')
    .replace(/^\*+(?=\w)|\\/g, '')
    .replace(/^(?:(?:\.{0,3}|…|\*\*)\/)+/, '')
    // A pattern stands for the folder that it starts in.
    .replace(/(?<=^|\/)[^/]*\*.*[/.]\w.*|(?<=\/)\*.*|\*.*/, '')
    .replace(/\.$/, '');
  const name = /\/./.test(path) ? path.replace(/\/$/, '') : path;
  return name.length > 3 && /[./]/.test(name) ? name : null;
}

/** Folders that hold nearly everything, so that to name one ties nothing. */
const CATCH_ALL =
  /^(?:(?:src|source|lib|libs|app|apps|packages|pkg|internal|crates|main|java|kotlin|tests?|docs?)\/)+$/;

/** The ways in which a text may name a file, each with how near that is to the file: 1 for its own path. */
export function waysToName(path: string): Map<string, number> {
  const steps = path.split('/');
  const ways = new Map<string, number>();
  for (let end = 1; end < steps.length; end += 1) {
    for (let start = 0; start < end; start += 1) {
      const folder = steps.slice(start, end).join('/');
      if (CATCH_ALL.test(`${folder}/`)) continue;
      const isLone = end - start === 1;
      const nearness = !isLone ? 0.4 : start === 0 ? 0.3 : 0.1;
      ways.set(isLone ? `${folder}/` : folder, nearness / (steps.length - end));
    }
  }
  const name = steps.at(-1) ?? '';
  // A manifest changes for every reason, so to name one says little, even by its whole path.
  if (MANIFEST.test(name)) return new Map([[path, 0.1]]);
  for (let start = 0; start < steps.length - 1; start += 1) ways.set(steps.slice(start).join('/'), 1);
  const stem = name.replace(/\.\w+$/, '');
  if (NAME_IN_CODE.test(stem)) ways.set(stem, 0.4);
  // Any folder may have an `index.ts` or a `README.md`, and a decision names those in passing.
  return ways.set(name, EVERYDAY_NAME.test(name) ? 0.02 : 0.5);
}

const EVERYDAY_NAME =
  /^(?:index|main|mod|lib|app|__init__|types|utils?|config|readme|agents|claude|skill|build|tsconfig)\./i;
const MANIFEST =
  /^(?:(?:package|composer)\.json|(?:pyproject|Cargo)\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|requirements\.txt|\.gitignore)$/;
