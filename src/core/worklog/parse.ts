import { findDate } from '../dates.ts';
import { scanMarkdown } from '../markdown/scan.ts';

export interface Step {
  date: string | null;
  text: string;
}

/** The dated entries of a worklog. */
export function parseWorklog(text: string): Step[] {
  const { lines, headings } = scanMarkdown(text);
  const starts = headings.filter((heading) => heading.level === 2 && /^\[?\d{4}-/.test(heading.text));
  return starts.map((heading, n) => ({
    date: findDate(heading.text),
    text: lines.slice(heading.index + 1, starts[n + 1]?.index).join('\n'),
  }));
}
