import { groupBy } from '../text/collections.ts';
import { oneLine } from '../text/strings.ts';
import { scanMarkdown, type Scan } from './scan.ts';

// Reference links and footnotes are defined anywhere in a file, most often at its foot, yet are the words of the text
// that uses them.

/** What follows the colon of each definition, by its label in lower case. A footnote's label starts with `^`. */
export type Definitions = Map<string, string>;

interface Definition {
  label: string;
  text: string;
  /** The index past its last line. */
  end: number;
}

const LABEL = /^ {0,3}\[((?:[^\]\\]|\\.){1,999})\]:(.*)/;
const TITLE = /^(?:".*"|'.*'|\(.*\))$/;
const TARGET = /^(?:<[^<>]*>|[^\s<]\S*)(?:[ \t]+(?:".*"|'.*'|\(.*\)))?$/;
const BRACKETED = /\[([^[\]]{1,999})\]/g;
/** An escape, a code span, or a bracket with the label that may follow it. */
const LINK_MARK = /\\.|(?<!`)(`{1,9})(?!`)(?:(?!\n\n)[^]){1,999}?(?<!`)\1(?!`)|\n\n|\[|\](?:\[([^[\]]{0,999})\])?/g;

const labelKey = (label: string) => oneLine(label).toLowerCase();
export const isFootnote = (label: string): boolean => label.startsWith('^');

/** The definition that starts on a line. `interrupts` tells the lines that a footnote cannot run on into. */
export function definitionAt(
  { lines, kinds }: Scan,
  start: number,
  interrupts: (line: string) => unknown = () => false,
): Definition | null {
  const [, label, rest = ''] = (kinds[start] === 'text' && LABEL.exec(lines[start] ?? '')) || [];
  if (!label) return null;
  let end = start + 1;
  const next = () => (kinds[end] === 'text' ? (lines[end] ?? '') : '');
  if (!isFootnote(label)) {
    let text = rest.trim();
    if (text === '') [text, end] = [next().trim(), end + 1];
    if (TITLE.test(next().trim()) && TARGET.test(`${text} ${next().trim()}`))
      [text, end] = [`${text} ${next().trim()}`, end + 1];
    return TARGET.test(text) ? { label: labelKey(label), text, end } : null;
  }
  for (let index = end; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    if (line.trim() === '') continue;
    const isWrapped = index === end && next() !== '' && !LABEL.test(line) && !interrupts(line);
    if (!isWrapped && !/^(?: {4}|\t)/.test(line)) break;
    end = index + 1;
  }
  return { label: labelKey(label), text: [rest, ...lines.slice(start + 1, end)].join('\n').trim(), end };
}

function* definitionsIn(scan: Scan, interrupts?: (line: string) => unknown): Generator<Definition & { start: number }> {
  for (let start = 0; start < scan.lines.length; start += 1) {
    const found = scan.lines[start]?.includes(']:') && definitionAt(scan, start, interrupts);
    if (!found) continue;
    yield { ...found, start };
    start = found.end - 1;
  }
}

/** Of two definitions of one label, the first counts. */
export function readDefinitions(scan: Scan, interrupts?: (line: string) => unknown): Definitions {
  const definitions: Definitions = new Map();
  for (const { label, text } of definitionsIn(scan, interrupts))
    if (!definitions.has(label)) definitions.set(label, text);
  return definitions;
}

/** The definitions that a text uses, and those that its footnotes use. */
export function definitionsUsed(text: string, definitions: Definitions): Definitions {
  const used: Definitions = new Map();
  const texts = [text];
  for (const one of texts) {
    for (const [, label = ''] of one.matchAll(BRACKETED)) {
      const key = labelKey(label);
      const target = definitions.get(key);
      if (target === undefined || used.has(key)) continue;
      used.set(key, target);
      if (isFootnote(key)) texts.push(target);
    }
  }
  return used;
}

/**
 * The text with each reference link written inline, and its definitions of links blanked, so that lines keep their
 * numbers. `outside` are the definitions of the file that the text is a part of.
 */
export function withInlineLinks(markdown: string, outside?: Definitions): string {
  if (!markdown.includes(outside?.size ? ']' : ']:')) return markdown;
  const scan = scanMarkdown(`\n${markdown}`);
  const { lines, kinds } = scan;
  const targets = new Map(outside);
  const uses = groupBy(markdown.matchAll(BRACKETED), ([, label = '']) => labelKey(label));
  let past = 0;
  for (const { label, text, start, end } of definitionsIn(scan)) {
    // In mid-paragraph it defines nothing, and `[//]: # (…)` is a comment.
    if (isFootnote(label) || label === '//' || (kinds[start - 1] === 'text' && start !== past)) continue;
    if (!targets.has(label)) targets.set(label, text);
    past = end;
    // `[Rule]: never` is a definition to Markdown, but words to a reader, unless a link uses it.
    if (/[/#:]|\.\w/.test(text) || (uses.get(label)?.length ?? 0) > 1) lines.fill('', start, end);
  }
  const runs: { isProse: boolean; lines: string[] }[] = [];
  lines.forEach((line, index) => {
    const [isProse, run] = [kinds[index] !== 'fence' && kinds[index] !== 'hidden', runs.at(-1)];
    if (run?.isProse === isProse) run.lines.push(line);
    else runs.push({ isProse, lines: [line] });
  });
  const texts = runs.map((run) => (run.isProse ? inlined(run.lines.join('\n'), targets) : run.lines.join('\n')));
  return texts.join('\n').slice(1);
}

function inlined(text: string, targets: Definitions): string {
  const opened: number[] = [];
  return text.replace(LINK_MARK, (mark, _ticks, label: string | undefined, at: number) => {
    if (mark === '[') opened.push(at + 1);
    if (mark === '\n\n') opened.length = 0;
    const start = mark.startsWith(']') ? opened.pop() : undefined;
    if (start === undefined) return mark;
    if (text[at + mark.length] === '(' && !label) return mark;
    const key = labelKey(label || (at - start > 999 ? '' : text.slice(start, at)));
    const target = isFootnote(key) ? undefined : targets.get(key);
    if (target !== undefined) return `](${target})${'\n'.repeat(mark.split('\n').length - 1)}`;
    // A footnote straight after a link: `[the plan][^1]`.
    const own = label && isFootnote(label) && targets.get(labelKey(text.slice(start, at)));
    return own && !isFootnote(text.slice(start, at)) ? `](${own})${mark.slice(1)}` : mark;
  });
}
