import { findDate } from '../text/dates.ts';
import { unescapeMarkdown } from '../markdown/escapes.ts';
import { scanMarkdown, type Scan } from '../markdown/scan.ts';
import { loadText, storeText } from '../markdown/verbatim.ts';
import { lineEndOf, oneLine, plainHyphens, trimCharacters } from '../text/strings.ts';
import { isStepKind, type Step } from './tasks.ts';

const BRACKETED = /^\[([^\]]*)\](?!\()(.*)$/;
const BARE = /^(\d{4}-[\d-]+(?:[T ]\d[\d:.+-]*Z?)?)(.*)$/i;

function readHeading(text: string): { time: string; kind: string } | null {
  const heading = oneLine(plainHyphens(unescapeMarkdown(text.slice(0, 2000))));
  const [, time, rest = ''] = BRACKETED.exec(heading) ?? BARE.exec(heading) ?? [];
  const kind = trimCharacters(rest.toLowerCase(), ' *_:');
  return time !== undefined && (/^ ?\d{4}-/.test(time) || isStepKind(kind)) ? { time: time.trim(), kind } : null;
}

export function stepsIn({ lines, headings }: Scan): Step[] {
  const starts = headings.flatMap(({ level, underlined, index, text }) => {
    const heading = level === 2 && !underlined ? readHeading(text) : null;
    return heading ? [{ ...heading, index }] : [];
  });
  return starts.map(({ time, kind, index }, n) => {
    const body = lines.slice(index + 1, starts[n + 1]?.index);
    const date = findDate(time);
    return { time, date, kind, text: loadText(body), body: body.join('\n').trimEnd(), line: index + 1 };
  });
}

/** The entries of a worklog. Text above the first is free. */
export const parseWorklog = (text: string): Step[] => stepsIn(scanMarkdown(text));

/** The worklog with more Markdown at its end, a blank line between them. */
export function appendBlock(worklog: string, block: string): string {
  const gap = worklog.trim() === '' || /\n\r?\n$/.test(worklog) ? '' : worklog.endsWith('\n') ? '\n' : '\n\n';
  return worklog + `${gap}${block}\n`.replaceAll('\n', lineEndOf(worklog));
}

export function formatStep(now: Date, kind: string, text: string): string {
  const heading = `## [${now.toISOString().replace(/\.\d+/, '')}] ${kind}`;
  return text ? `${heading}\n\n${storeText(text)}` : heading;
}
