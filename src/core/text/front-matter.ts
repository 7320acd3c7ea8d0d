/* eslint-disable @typescript-eslint/no-require-imports -- most checks read no YAML, and only require() can put off loading it in synchronous code */
import type { Document } from 'yaml';
import { oneLine } from './strings.ts';

const yaml = () => require('yaml') as typeof import('yaml');

const isFence = (line = '') => line.trimEnd() === '---';

/** How many lines a file's front matter takes, with both of its `---`. It is 0 where there is none. */
export const frontMatterLength = (lines: string[]): number =>
  isFence(lines[0]) ? lines.findIndex((line, index) => index > 0 && isFence(line)) + 1 : 0;

export const MAX_YAML_CHARACTERS = 10_000;
export const MAX_YAML_NESTING = 50;
const BLOCK_NESTING = new RegExp(`(?:[-?:]\\s+){${MAX_YAML_NESTING}}|^ {${MAX_YAML_NESTING},}\\S`, 'm');

type YamlFault = { fault: 'long' | 'deep' | 'aliases' } | { fault: 'invalid'; line: number };

/** Every scalar is text, so that `2026` and `no` stay as they were typed. Lines count from 1. */
export function readYaml(text: string): Document | YamlFault {
  if (text.length > MAX_YAML_CHARACTERS) return { fault: 'long' };
  if ((text.match(/[[{]/g) ?? []).length > MAX_YAML_NESTING || BLOCK_NESTING.test(text)) return { fault: 'deep' };
  const document = yaml().parseDocument(text, { schema: 'failsafe', prettyErrors: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error) return { fault: 'invalid', line: text.slice(0, error.pos[0]).split('\n').length };
  const aliases: unknown[] = [];
  yaml().visit(document, { Alias: (_, alias) => void aliases.push(alias) });
  return aliases.length > 0 ? { fault: 'aliases' } : document;
}

/** A key at the top level, on the lines from `start` up to `end`. Its value starts at `column` of the first. */
interface FrontMatterKey {
  name: string;
  value: string;
  start: number;
  end: number;
  column: number;
}

const KEY = /^["']?(\w[\w -]{0,40})["']?\s?:(?:\s+|$)/;
const GOES_ON = /^(?:\s|- |\]|$)/;

/** The keys between the `---` lines. Each is read by itself, so that a slip in one hides no other. */
export function keysOf(frontMatter: string[]): FrontMatterKey[] {
  return frontMatter.flatMap((line, start) => {
    const [label, name] = KEY.exec(line) ?? [];
    if (!label || !name) return [];
    let end = start + 1;
    while (GOES_ON.test(frontMatter[end] ?? '---')) end += 1;
    const value = valueOf([line.slice(label.length), ...frontMatter.slice(start + 1, end)].join('\n'));
    return { name, value, start, end, column: label.length };
  });
}

/** On one line. Only quotes and blocks need YAML: all else is taken as typed, and `#12` for no comment. */
function valueOf(typed: string): string {
  const document = /^\s*["'>|]/.test(typed) && readYaml(`key: ${typed}`);
  const value = document && !('fault' in document) && document.get('key');
  if (typeof value === 'string') return oneLine(value);
  const line = oneLine(typed);
  return /^(["'])(.*)\1(?: #.*)?$/.exec(line)?.[2] ?? line.replace(/(?:^| )#(?!\d).*/, '');
}

/** Whether two texts differ only in what a formatter chooses: quotes, line breaks, indents and brackets. */
export const sameYaml = (a: string, b: string): boolean => a === b || canonical(a) === canonical(b);

function canonical(text: string): string {
  const document = readYaml(text);
  if ('fault' in document) return oneLine(text).replaceAll("'", '"');
  const { isScalar, visit } = yaml();
  const nodes: unknown[] = [];
  // People read comments too, and YAML takes the `#12` of `see #12` for one.
  const comments: unknown[] = [document.commentBefore, document.comment];
  visit(document, {
    Node(place, node, path) {
      nodes.push([path.length, place, node.tag, isScalar(node) && oneLine(String(node.value))]);
      comments.push(node.commentBefore, node.comment);
    },
  });
  return JSON.stringify([nodes, oneLine(comments.join(' '))]);
}
