import { searchTexts } from '../search/search.ts';
import type { Texts } from '../search/word-index.ts';
import { hasPhrase, trimCharacters } from '../text/strings.ts';
import { decodedPath } from '../text/urls.ts';
import { citedKeys, idKey } from '../logs/ids.ts';

// What `why` is asked: an id, a path or a URL, some words, or a whole question.

const URL = /^(?:[a-z][a-z\d+.-]*:\/\/|www\.)([^/?#]*)([^?#]*)/i;
const HOST_AND_PATH = /^([\w-]+(?:\.[\w-]+)*\.[a-z]{2,})(\/[^?#]*)/i;
const PATH_CHARACTER = /[\p{L}\p{N}_%-]/u;
const QUESTION_WORDS = 4;

/** The path that a word gives, alone or in a URL, with no slash at its end. A site's front page is known by its host. */
function pathIn(word: string): string | null {
  const bare = trimCharacters(word, '"\'`<>()[]“”‘’,;!?').replace(/\.$/, '');
  const [, host = '', path] = URL.exec(bare) ?? HOST_AND_PATH.exec(bare) ?? [];
  if (path === undefined && !bare.includes('/')) return null;
  return (
    decodedPath(path ?? bare)
      .replace(/\/$/, '')
      .toLowerCase() ||
    host.toLowerCase() ||
    null
  );
}

/** Whether a text has the path itself, and not one that only starts or ends with it. */
function hasWholePath(text: string, path: string): boolean {
  for (let at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
    const [before, after] = [text.slice(Math.max(at - 200, 0), at), text.slice(at + path.length, at + path.length + 2)];
    const start = /[^\s"'`(<[]*$/.exec(before)?.[0] ?? '';
    const isStart = /^(?:\w+:\/\/)?(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?|www\.)?$/.test(start);
    if (isStart && !PATH_CHARACTER.test(after.replace(/^\//, '').charAt(0))) return true;
  }
  return false;
}

/** The items that a query is about, best first. */
export function matchQuery<Item>(query: string, items: Item[], textsOf: (item: Item) => Texts): Item[] {
  const having = (holds: (text: string) => boolean) =>
    items.filter((item) => holds(Object.values(textsOf(item)).join('\n').toLowerCase()));
  const words = query.trim().split(/\s+/);
  // An id or a path is looked for whole, since its parts would match anything.
  const key = idKey(query.trim());
  if (key) return having((text) => citedKeys(text).has(key));
  const paths = words.flatMap((word) => pathIn(word) ?? []);
  const exact = paths.length > 0 ? having((text) => paths.some((path) => hasWholePath(text, path))) : [];
  if (words.length === 1 && paths.length > 0)
    return exact.length > 0 ? exact : having((text) => paths.some((path) => text.includes(path)));

  const inWords = words.map((word) => pathIn(word) ?? word).join(' ');
  const isQuestion = words.length >= QUESTION_WORDS || query.includes('?');
  if (!isQuestion) return [...new Set([...exact, ...searchTexts(inWords, items, textsOf)])];
  // What quotes a question has all of its words, and would hide what answers it.
  const quoting = new Set(having((text) => hasPhrase(text, query)));
  const others = items.filter((item) => !quoting.has(item));
  const found = searchTexts(inWords, others, textsOf);
  const byTitle = searchTexts(inWords, others, (item) => ({ title: textsOf(item).title, text: '' })).slice(0, 1);
  return [...new Set([...exact, ...found, ...byTitle, ...quoting])];
}
