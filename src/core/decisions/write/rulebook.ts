import { escapeInline } from '../../markdown/escapes.ts';
import { editLines, oneLine, splitLines } from '../../text.ts';

/** The rulebook with a rule at its end. One that it has already is not added again. */
export function withRule(text: string, rule: string, id: string): string {
  const lines = splitLines(text);
  const words = `${escapeInline(oneLine(rule)).replace(/^(?=[#<>~]|```)/, '\\')} (${id})`;
  if (lines.some((line) => line.trim().slice(2) === words)) return text;
  const end = lines.findLastIndex((line) => line.trim()) + 1;
  const bullet = /^[-*+] /.exec(lines[end - 1] ?? '')?.[0];
  return editLines(text, [
    { start: end, end, lines: [...(bullet || end === 0 ? [] : ['']), `${bullet ?? '- '}${words}`] },
  ]);
}
