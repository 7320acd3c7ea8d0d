import { periodName } from '../core/facts/period.ts';
import type { Report } from '../core/facts/tables/reports.ts';
import type { Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { quoted } from '../core/text/strings.ts';
import type { Colours } from './colours.ts';
import { printableLine } from './printable.ts';

interface Data {
  tables: Report[];
  problems: Message[];
}

const ROWS_SHOWN = 12;
const FIGURES_SHOWN = 40;

function reportLines(report: Report, say: Say, { bold, yellow }: Colours): string[] {
  const { files, paths, figures, rows, rowCount, periods, problems } = report;
  const listed = (names: string[], shown: number, count: number) => ({
    names: names.slice(0, shown).map((name) => quoted(name, 100)),
    more: Math.max(0, count - shown),
  });
  const [first, last] = [periods[0], periods.at(-1)].map((key) => periodName(key ?? null)) as [Message, Message];
  const details = [
    figures.length > 0 ? say('data.figures', listed(figures, FIGURES_SHOWN, figures.length)) : say('data.noFigures'),
    rowCount > 0 && say('data.rows', listed(rows, ROWS_SHOWN, rowCount)),
    periods.length > 0 && say('data.periods', { count: periods.length, first, last }),
  ];
  return [
    bold(printableLine(say('data.files', { files, count: paths.length }))),
    ...details.flatMap((detail) => (detail ? `  ${printableLine(detail)}` : [])),
    ...problems.map((problem) => `  ${yellow(printableLine(say(problem)))}`),
  ];
}

export function renderData({ tables, problems }: Data, say: Say, colours: Colours): string {
  const sample = tables.find(({ figures, periods }) => figures.length > 0 && periods.length > 0);
  const example = sample && { column: sample.figures[0] ?? '', row: sample.rows[0] ?? null, files: sample.files };
  const blocks = [
    ...tables.map((report) => reportLines(report, say, colours).join('\n')),
    ...problems.map((problem) => colours.yellow(printableLine(say(problem)))),
    ...(example ? [printableLine(say('data.example', example))] : []),
  ];
  return `${blocks.join('\n\n') || say('data.none')}\n`;
}

export const dataJson = ({ tables, problems }: Data, say: Say) => ({
  version: 1,
  tables: tables.map((report) => ({ ...report, problems: report.problems.map((problem) => say(problem)) })),
  problems: problems.map((problem) => say(problem)),
});
