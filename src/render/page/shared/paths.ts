import { posix } from 'node:path';
import { escapeRegExp } from '../../../core/text/strings.ts';

const LINK = /!?\[([^[\]]*)\](?:\(([^()]*(?:\([^()]*\)[^()]*)?)\)|\[[^[\]]*\])/g;
const DEFINITION = /^ {0,3}\[[^\]\n]+\]:.*$/gm;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
/** Code, which may hold spaces, or else a word. */
const CANDIDATE = /`([^`\n]+)`|[^\s"'“”‘’<>()[\]|`=]+/g;
const AROUND_WORD = /^([*_]{0,2}(?![*/.]))?(.*?)((?:(?<![/*])[*_]{1,2})?[.,;:!?]*)$/;

const QUOTED_EXPORT = String.raw`(?<=(?:^|[\s(])["“])[^"“”\n]{1,200}\.(?:csv|tsv|xlsx?|zip)(?=["”])`;
const NUMBERED_COPY = String.raw`(?<![^\s"“(])[^\s"“(\x60]{1,200} ?\(\d+\)\.[a-z]{3,4}\b`;

const DOCUMENT = /\.(?:csv|tsv|xlsx?|json|zip|md|ya?ml|toml|pdf|docx?)$/i;
const EXTENSION = /[\p{L}\d*)]{2}\.[a-z][a-z\d]{0,4}$|\*\./u;
/** With a slash in front too, it is a page of a site. */
const FOLDER = /^[\w@.-]+(?:\/[\w@.-]+)*\/$/;
const WEB_ADDRESS = /^(?:https?:\/\/|[\w-]+(?:\.[\w-]+)+\/)|^\/.*\.(?:html?|php)$/i;

/** Knows a path by its form, or by being one of `files` that the repository has or once had, or their folders. */
function pathTest(files: string[]): (word: string) => boolean {
  const names = new Set(files.map((file) => posix.basename(file)).filter((name) => name.includes('.')));
  const starts = new Set(
    files.flatMap((file) => {
      const [first, second] = file.split('/');
      return second ? [`${first}/`, `${first}/${second}`] : [];
    }),
  );
  return (word) => {
    if (WEB_ADDRESS.test(word)) return /\/(?:blob|tree|raw)\//.test(word);
    const path = word.replaceAll('\\', '/').replace(/(?::\d+|#\S*)$|^\.?\//g, '');
    if (DOCUMENT.test(path) || names.has(path)) return true;
    const start = path.split('/', 2).join('/');
    return (
      path.includes('/') &&
      (starts.has(start) || /\/\*|^[~.]+\//.test(path) || FOLDER.test(word) || EXTENSION.test(path))
    );
  };
}

/** A download's name has spaces and brackets, so no word holds it. Such a path is known whole, or by its quotes. */
function spacedPaths(files: string[]): RegExp {
  const names = files.flatMap((file) => [file, posix.basename(file)]).filter((name) => /[ ()].*[./]/.test(name));
  const known = [...new Set(names)]
    .sort((a, b) => b.length - a.length)
    .map((name) => `(?<![\\p{L}\\p{N}])${escapeRegExp(name)}`);
  return new RegExp([QUOTED_EXPORT, ...known, NUMBERED_COPY].join('|'), 'giu');
}

/**
 * Gives Markdown with `standIn` for each path. A link keeps its words, and leads on only to the entry that `idAt` finds
 * for it. Comments go too, since their writer did not mean them to be seen.
 */
export function pathHider(files: string[], standIn: string) {
  const [isPath, spaced] = [pathTest(files), spacedPaths(files)];
  const hidden = (found: string, code?: string): string => {
    if (code !== undefined) return isPath(code) ? standIn : `\`${code.replace(CANDIDATE, (word) => hidden(word))}\``;
    if (!/[./\\]/.test(found)) return found;
    const [, before = '', word = '', after = ''] = AROUND_WORD.exec(found.slice(-300)) ?? [];
    return isPath(word) ? before + standIn + after : found;
  };
  return (markdown: string, idAt: (url: string) => string | null | undefined = () => null): string =>
    markdown
      .replace(COMMENT, '')
      .replace(DEFINITION, '')
      .replace(LINK, (_, words: string, url?: string) => {
        const id = url && idAt(url);
        return id ? `[${words}](#${id})` : words;
      })
      // It is made one word, so that it is hidden along with any folder before it.
      .replace(spaced, 'file.csv')
      .replace(CANDIDATE, hidden);
}
