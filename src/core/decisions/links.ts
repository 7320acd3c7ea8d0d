import type { Scan } from '../markdown/scan.ts';
import { oneLine } from '../text.ts';

// Reference links are defined anywhere in a file, most often at its foot, yet their targets are an entry's words.

const DEFINITION = /^ {0,3}\[([^\]^][^\]]{0,998})\]:[ \t]*(<[^>]*>|\S+)(?:[ \t]+["'(].*)?[ \t]*$/;
const BRACKETED = /\[([^[\]]{1,999})\]/g;

const labelKey = (label: string) => oneLine(label).toLowerCase();

export const isDefinition = (line: string): boolean => DEFINITION.test(line);

export function linkDefinitions({ lines, kinds }: Scan): Map<string, string> {
  const targets = new Map<string, string>();
  lines.forEach((line, index) => {
    const [, label, target] = (kinds[index] === 'text' && line.includes(']:') && DEFINITION.exec(line)) || [];
    if (label && target && !targets.has(labelKey(label)))
      targets.set(labelKey(label), target.replace(/^<(\S*)>$/, '$1'));
  });
  return targets;
}

export function linksUsed(text: string, definitions: Map<string, string>): Map<string, string> {
  const used = new Map<string, string>();
  for (const [, label = ''] of text.matchAll(BRACKETED)) {
    const target = definitions.get(labelKey(label));
    if (target !== undefined) used.set(labelKey(label), target);
  }
  return used;
}
