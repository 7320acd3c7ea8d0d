import { escapeInline } from '../../markdown/escapes.ts';
import { editLines, oneLine, splitLines } from '../../text/strings.ts';
import type { StandingRule } from '../../logs/standing-rules.ts';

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

export function withoutRules(text: string, rules: StandingRule[]): string {
  const lines = splitLines(text);
  const isBlank = (index: number) => (lines[index] ?? '').trim() === '';
  // A rule between blank lines takes the one above it along.
  const edits = rules.map(({ line, endLine }) => ({
    start: line > 1 && isBlank(line - 2) && isBlank(endLine) ? line - 2 : line - 1,
    end: endLine,
    lines: [],
  }));
  return editLines(text, edits);
}
