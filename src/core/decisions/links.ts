import { unescapeMarkdown } from '../markdown/escapes.ts';
import type { Scan } from '../markdown/scan.ts';
import { oneLine } from '../text.ts';
import { fieldLabel } from './vocabulary.ts';

// Reference links and footnotes are defined anywhere in a file, most often at its foot, yet are an entry's words.

const DEFINITION = /^ {0,3}\[([^\]^][^\]]{0,998})\]:[ \t]*(<[^>]*>|\S+)(?:[ \t]+["'(].*)?[ \t]*$/;
const FOOTNOTE = /^ {0,3}\[(\^[^\]\s]{1,998})\]:(.*)/;
const BRACKETED = /\[([^[\]]{1,999})\]/g;

const labelKey = (label: string) => oneLine(label).toLowerCase();

export const isDefinition = (line: string): boolean => DEFINITION.test(line) || FOOTNOTE.test(line);

export function linkDefinitions(scan: Scan): Map<string, string> {
  const { lines, kinds } = scan;
  const targets = new Map<string, string>();
  lines.forEach((line, index) => {
    if (kinds[index] !== 'text' || !line.includes(']:')) return;
    const [, label, target = ''] = DEFINITION.exec(line) ?? FOOTNOTE.exec(line) ?? [];
    if (!label || targets.has(labelKey(label))) return;
    const text = label.startsWith('^')
      ? oneLine([target, ...lines.slice(index + 1, definitionEnd(scan, index))].join(' '))
      : unescapeMarkdown(target.replace(/^<(\S*)>$/, '$1'));
    targets.set(labelKey(label), text);
  });
  return targets;
}

/** The index past a definition's last line. A footnote may be wrapped. */
export function definitionEnd({ lines, kinds }: Scan, start: number): number {
  const goesOn = (line = '') => !isDefinition(line) && !fieldLabel(line);
  let end = start + 1;
  if (FOOTNOTE.test(lines[start] ?? '')) while (kinds[end] === 'text' && goesOn(lines[end])) end += 1;
  return end;
}

export function linksUsed(text: string, definitions: Map<string, string>): Map<string, string> {
  const used = new Map<string, string>();
  for (const [, label = ''] of text.matchAll(BRACKETED)) {
    const target = definitions.get(labelKey(label));
    if (target !== undefined) used.set(labelKey(label), target);
  }
  return used;
}
