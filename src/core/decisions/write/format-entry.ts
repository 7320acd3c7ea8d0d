import { escapeInline } from '../../markdown/escapes.ts';
import { scanMarkdown } from '../../markdown/scan.ts';
import { oneLine, splitLines } from '../../text/strings.ts';
import type { EntryContent } from '../../logs/entry.ts';
import { isDefinition } from '../../logs/links.ts';
import { fieldLabel, statusWord, type FieldName } from '../../logs/vocabulary.ts';
import type { EntryStyle } from '../../logs/style.ts';

export interface NewEntry {
  id: string;
  date: string;
  kind: string;
  title: string;
  review: string;
  paths: string[];
  /** Markdown, as `fieldMarkdown` makes it or an older entry has it. */
  why: string;
  expect: string;
  cancelIf: string;
}

export function formatEntry(entry: NewEntry, style: EntryStyle): string {
  const date = style.bracketsDate ? `[${entry.date}]` : entry.date;
  // A closing # would be taken for part of the heading's marks.
  const words = `${escapeInline(oneLine(entry.kind))} | ${escapeInline(oneLine(entry.title)).replace(/(?<= |^)#(?=#{0,99}$)/, '\\#')}`;
  // In a code span, a formatter does not take a glob's stars for emphasis.
  const paths = entry.paths.map((glob) => (/[*_[\\<]/.test(glob) ? `\`${glob}\`` : glob)).join(', ');
  const values: [FieldName, string][] = [
    ['id', entry.id],
    ['why', entry.why],
    ['expect', entry.expect],
    ['review', entry.review],
    ['cancelIf', entry.cancelIf],
    ['paths', paths],
    ['status', statusWord('active', style.language)],
  ];
  const fields = values.flatMap(([name, value]) =>
    value ? `${style.label(name)}${value.startsWith('\n') ? '' : ' '}${value}` : [],
  );
  const gap = (blank: boolean) => (blank ? '\n\n' : '\n');
  return `${style.headingMarks} ${date} ${words}${gap(style.blankAfterHeading)}${fields.join(gap(style.blankBetweenFields))}`;
}

/** Text as a field's value: nothing in it can become a field, heading, fence or comment, and it reads back the same. */
export function fieldMarkdown(text: string): string {
  const lines = splitLines(text.trim()).map((line) => line.trim());
  return lines.map((line, n) => (n === 0 ? escapeInline(line) : escapeLine(line))).join('\n');
}

/** A field as an older entry has it, so that its Markdown stays Markdown. A value that starts below its label stays there. */
export function fieldAsWritten({ parts }: EntryContent, name: FieldName): string {
  const text = (parts.findLast((part) => part.name === name)?.text ?? '').replace(/^[^\S\n]+/, '');
  // The blank line below a quote or table keeps the next line out of it.
  return text.trimEnd() + (text.trim().includes('\n') && text.endsWith('\n') ? '\n' : '');
}

function escapeLine(line: string): string {
  const at = fieldLabel(line) ? line.search(/[:：]/) : opensBlock(line) ? line.search(/[^\d]/) : -1;
  return at < 0 ? escapeInline(line) : `${line.slice(0, at)}\\${line.charAt(at)}${escapeInline(line.slice(at + 1))}`;
}

function opensBlock(line: string): boolean {
  if (line === '') return false;
  // Quotes, HTML, tables and underlines would take in the fields below; conflict markers start the same way.
  return /^(?:[<>|=]|-+$)/.test(line) || isDefinition(line) || scanMarkdown(`text\n${line}`).kinds[1] !== 'text';
}
