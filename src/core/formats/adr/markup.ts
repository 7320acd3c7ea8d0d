import { scanMarkdown, type Heading, type LineKind, type Scan } from '../../markdown/scan.ts';
import { splitLines } from '../../text/strings.ts';
import type { Markup } from './names.ts';
import { frontMatterLength } from '../../text/front-matter.ts';

// reStructuredText and AsciiDoc, read as far as a record needs: headings, literal blocks and comments. Whatever else
// they have is text, and is frozen as typed.

export const scanRecord = (markup: Markup, text: string): Scan =>
  markup === 'markdown' ? scanMarkdown(text) : (markup === 'rst' ? scanRst : scanAsciiDoc)(splitLines(text));

export const indentOf = (line: string): number => line.replaceAll('\t', '        ').search(/\S/);

const emptyScan = (lines: string[]): Scan => ({ ...scanMarkdown(''), lines, kinds: [] });

const ADORNMENT = /^([!-/:-@[-`{-~])\1+\s*$/;
const TABLE_BORDER = /^\s*(?:\+[-=+]+\+|=+(?: +=+)+)\s*$/;
const CODE_DIRECTIVE = /^\s*\.\. (?:code|code-block|sourcecode|parsed-literal|raw|uml|graphviz|mermaid)::/;
const DIRECTIVE = /^\s*\.\. (?:\|[^|]+\| )?[\w:.+-]+::/;

function scanRst(lines: string[]): Scan {
  const scan = emptyScan(lines);
  const { kinds, headings } = scan;
  /** A level is the order in which its adornment first appears. */
  const adornments: string[] = [];
  let open: { kind: LineKind; indent: number } | null = null;
  lines.forEach((line, index) => {
    const [indent, below] = [indentOf(line), lines[index + 1] ?? ''];
    if (indent < 0) return kinds.push(kinds[index - 1] === 'fence' ? 'fence' : 'blank');
    if (open && indent > open.indent) return kinds.push(open.kind);
    for (let above = index - 1; kinds[above] === 'fence' && !lines[above]?.trim(); above -= 1) kinds[above] = 'blank';
    open = null;
    if ((ADORNMENT.test(line) && line.trim() !== '::' && line.trim() !== '..') || TABLE_BORDER.test(line))
      return kinds.push('rule');
    if (ADORNMENT.test(below) && below.trim().length > 2 && kinds[index - 1] !== 'text') {
      const adornment = below.charAt(0).repeat(kinds[index - 1] === 'rule' ? 2 : 1);
      if (!adornments.includes(adornment)) adornments.push(adornment);
      headings.push({ index, level: adornments.indexOf(adornment) + 1, text: line.trim(), underlined: true });
      return kinds.push('text');
    }
    const isComment = /^\s*\.\.(?: |$)/.test(line) && !DIRECTIVE.test(line);
    if (isComment) open = { kind: 'hidden', indent };
    else if (CODE_DIRECTIVE.test(line) || (line.trimEnd().endsWith('::') && !DIRECTIVE.test(line)))
      open = { kind: 'fence', indent: indent + (/^\s*((?:[-*+]|\d+\.|#\.) +)/.exec(line)?.[1]?.length ?? 0) };
    const isDoctest = /^\s*>>> /.test(line) || (kinds[index - 1] === 'fence' && /^\s*\.{3} /.test(line));
    return kinds.push(isComment ? 'hidden' : isDoctest ? 'fence' : 'text');
  });
  return scan;
}

const SIMPLE_BORDER = /^\s*=+(?: +=+)+\s*$/;

/** In a simple table of reStructuredText, only its place in the line says which column a word is in. A bar then does. */
export function withCellsMarked<Line extends { text: string; kind: LineKind }>(lines: Line[]): Line[] {
  let starts: number[] = [];
  return lines.map((line, n) => {
    const { text, kind } = line;
    if (kind === 'rule' && SIMPLE_BORDER.test(text))
      starts = lines[n + 1]?.kind === 'text' ? [...text.matchAll(/=+/g)].map(({ index }) => index) : [];
    if (kind !== 'text' || starts.length === 0) return line;
    return {
      ...line,
      text: starts.map((start, column) => `|${text.slice(column && start, starts[column + 1])}`).join(''),
    };
  });
}

const DELIMITER = /^(?:-{4,}|\.{4,}|\+{4,}|\/{4,}|```)/;

function scanAsciiDoc(lines: string[]): Scan {
  const scan = emptyScan(lines);
  const { kinds, headings } = scan;
  kinds.push(...new Array<LineKind>(frontMatterLength(lines)).fill('hidden'));
  let open: string | undefined;
  for (let index = kinds.length; index < lines.length; index += 1) {
    const line = lines[index]?.trimEnd() ?? '';
    const heading = open ? null : asciiDocHeading(scan, index);
    const opens = open || heading ? undefined : DELIMITER.exec(line)?.[0];
    const block = open ?? (opens === line || opens === '```' ? opens : undefined);
    if (block) {
      kinds.push(block.startsWith('/') ? 'hidden' : 'fence');
      open = open === line ? undefined : block;
    } else if (heading) {
      headings.push(heading);
      kinds.push(...(heading.underlined ? (['text', 'rule'] as const) : (['heading'] as const)));
      if (heading.underlined) index += 1;
    } else {
      // An indented paragraph is literal, unless it is an item of a list.
      const isLiteral = /^\s+(?![-*.]+\s|\d+\.\s)\S/.test(line) && kinds[index - 1] !== 'text';
      kinds.push(line === '' ? 'blank' : line.startsWith('//') ? 'hidden' : isLiteral ? 'fence' : 'text');
    }
  }
  return scan;
}

function asciiDocHeading({ lines, kinds }: Scan, index: number): Heading | null {
  const [line = '', below = ''] = lines.slice(index, index + 2).map((one) => one.trimEnd());
  const marks = /^(={1,6}|#{1,6})\s+\S/.exec(line)?.[1];
  if (marks) return { index, level: marks.length, text: line.slice(marks.length).trim(), underlined: false };
  const level = ADORNMENT.test(below) ? '=-~^'.indexOf(below.charAt(0)) + 1 : 0;
  const isTitle =
    /^[\p{L}\p{N}]/u.test(line) && kinds[index - 1] !== 'text' && Math.abs(line.length - below.length) < 2;
  return level > 0 && isTitle ? { index, level, text: line, underlined: true } : null;
}
