import { type Defect, unreadEntry } from '../../logs/problems.ts';
import type { Scan } from '../../markdown/scan.ts';
import { hasDate, locateDate } from '../../text/dates.ts';
import { TEMPLATE } from '../fields/heading.ts';
import type { Gap } from '../log/span.ts';

const NAMES_DECISION = /^[#\s*_[]{0,12}(?:adr|decision|keputusan)[-\s#]{0,2}\d/i;

/** In each stretch that no entry covers, the first section that looks like one, or else a run of dated lines. */
export function unreadIn({ lines, kinds, headings }: Scan, gaps: Gap[]): Defect[] {
  const levels = new Map(headings.map(({ index, level }) => [index, level]));
  return gaps.flatMap(({ start, end }, n) => {
    const indexes = Array.from({ length: end - start }, (_, offset) => start + offset);
    const tops = indexes.filter((index) => (levels.get(index) ?? 0) > 1);
    const section = tops.find((top, at) => {
      const [title = '', next] = [lines[top], tops[at + 1] ?? end];
      const body = lines.slice(top + 1, next).filter((_, offset) => kinds[top + 1 + offset] === 'text');
      const leadsToRows = next < lines.length && !levels.has(next);
      const isGroup = leadsToRows || (levels.get(next) ?? 0) > (levels.get(top) ?? 0);
      if (TEMPLATE.test([title, ...body].join('\n'))) return false;
      if (NAMES_DECISION.test(title)) return true;
      if (body.length === 0 || isGroup) return false;
      const standsBetween = n > 0 && n < gaps.length - 1;
      return standsBetween || hasDate(title);
    });
    // Beside entries, a dated line or two is a remark, and one that links to a heading is an index.
    const dated = indexes.filter((index) => kinds[index] === 'text' && startsWithDate(lines[index] ?? ''));
    const isLog = gaps.length === 1 || dated.filter((index) => !lines[index]?.includes('](#')).length > 2;
    const first = section ?? (isLog ? dated[0] : undefined);
    return first === undefined ? [] : unreadEntry('free', lines[first] ?? '', first);
  });
}

function startsWithDate(line: string): boolean {
  const start = line.slice(0, 60);
  const found = locateDate(start);
  return found !== null && !/\p{L}/u.test(start.slice(0, found.start)) && /\p{L}/u.test(line.slice(found.end));
}
