// What a search finds in an entry, and the marks on it.
import { oncePer } from '../core/text/remember.ts';
import { escapeRegExp } from '../core/text/strings.ts';

export interface Term {
  words: RegExp;
  /** A date is shown as "3 Mar 2026", and found by its digits and its month's whole name too. */
  date: RegExp;
}

/** An entry's own words, without the labels that all entries share and the path that all of a folder's do. */
const SEARCHED = 'h3, .facts > :not(:has(.path)), dd, .prose';

/** In lower case and without accents. Each character keeps its place, so that a hit can be marked. */
const fold = (text: string) =>
  text
    .replace(/[^ -~\s]/g, (character) =>
      /\p{Script=Hangul}/u.test(character) ? character : character.normalize('NFD').charAt(0),
    )
    .replace(/[‘’]/g, "'")
    .toLowerCase();

const MONTHS = Array.from({ length: 12 }, (_, month) =>
  ['en', 'id'].map((language) => fold(new Date(2000, month).toLocaleString(language, { month: 'long' }))),
);

function termOf(text: string): Term {
  const literal = escapeRegExp(text).replace(/\s+/g, '\\s+');
  // adr-77 is adr-0077, and not adr-770.
  const words = literal.replace(/^(\p{L}\S*-)0*([1-9]\d*)$/u, '$010*$2(?!\\d)');
  const month = text.length < 3 ? -1 : MONTHS.findIndex((names) => names.some((name) => name.startsWith(text)));
  return {
    words: new RegExp(words, 'g'),
    date: new RegExp(month < 0 ? literal : `^\\d+-${String(month + 1).padStart(2, '0')}`),
  };
}

/** Words, and phrases in quotes. */
export const termsOf = (query: string): Term[] =>
  (
    fold(query.normalize('NFC'))
      .replace(/[“”]/g, '"')
      .match(/"[^"]*"?|[^\s"]+/g) ?? []
  )
    .map((term) => term.replaceAll('"', '').trim())
    .filter(Boolean)
    .map(termOf);

const contentOf = oncePer((entry: Element) => ({
  parts: [...entry.querySelectorAll(SEARCHED)].map((element) => ({ element, text: fold(element.textContent) })),
  times: [...entry.querySelectorAll('time')],
}));

export function hasAll(entry: Element, terms: Term[]): boolean {
  return terms.every(({ words, date }) => {
    const { parts, times } = contentOf(entry);
    return parts.some(({ text }) => text.search(words) >= 0) || times.some(({ dateTime }) => date.test(dateTime));
  });
}

/** The folded texts of an entry that have a hit. */
export const foldedHits = (entry: Element, terms: Term[]): HTMLDetailsElement[] =>
  contentOf(entry).parts.flatMap(({ element, text }) =>
    terms.some(({ words }) => text.search(words) >= 0) ? (element.closest('details') ?? []) : [],
  );

/** Marks a stretch of an element's text, which may run across links and bold. */
function mark(element: Element, start: number, end: number): void {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const ranges: Range[] = [];
  for (let [node, at] = [walker.nextNode(), 0]; node instanceof Text && at < end; node = walker.nextNode()) {
    if (at + node.length > start && node.data.trim() && !node.parentElement?.closest('mark')) {
      const range = new Range();
      range.setStart(node, Math.max(0, start - at));
      range.setEnd(node, Math.min(node.length, end - at));
      ranges.push(range);
    }
    at += node.length;
  }
  for (const range of ranges) range.surroundContents(document.createElement('mark'));
}

const MOST_MARKS = 100;

export function markHits(entry: Element, terms: Term[]): void {
  const { parts, times } = contentOf(entry);
  for (const { words, date } of terms) {
    for (const { element, text } of parts) {
      for (const { index, 0: hit } of [...text.matchAll(words)].slice(0, MOST_MARKS))
        mark(element, index, index + hit.length);
    }
    for (const time of times) if (date.test(time.dateTime)) mark(time, 0, Infinity);
  }
}

export function clearMarks(): void {
  for (const marked of document.querySelectorAll('mark')) {
    const parent = marked.parentNode;
    marked.replaceWith(...marked.childNodes);
    parent?.normalize();
  }
}
