import { addDays } from '../core/text/dates.ts';
import { displayName } from '../core/logs/entry.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { isFigureTest, type Test, type Watch } from '../core/watches/grammar.ts';
import { periodFromKey, periodName, unitOf } from '../core/facts/period.ts';
import type { Reading, Verdict, Watched } from '../core/watches/watched.ts';
import { printableLine } from './printable.ts';

export { periodName };

const SUMMARISED_READINGS = 3;
const LISTED_READINGS = 12;

export const figureText = (value: number | null, percent: boolean): Message =>
  value === null ? message('watch.figure.unknown') : message('watch.figure', { value, percent });

/** "9.17% in September 2026". */
function readingText({ value, bound, percent, period, decidedBy }: Reading): Message {
  const figure = bound ?? figureText(value, percent);
  const reading = period
    ? message('watch.reading', { figure, period: periodName(period) })
    : message('common.verbatim', { text: figure });
  return decidedBy ? message('watch.decidedBy', { reading, ...decidedBy }) : reading;
}

/** The same as a sentence, with the threshold, the file and the line. */
export function readingSentence(reading: Reading): Message {
  const { threshold, percent, holds, path, line } = reading;
  return message('watch.readingAt', {
    reading: readingText(reading),
    threshold: threshold === null ? null : figureText(threshold, percent),
    holds,
    place: line === null ? path : `${path ?? ''}:${line}`,
  });
}

/** As where each month's figure is dated by one day, or each export covers the last 28 days. */
function cannotRun({ needed, history }: Verdict): boolean {
  const periods = history.flatMap(({ period }) => periodFromKey(period ?? '') ?? []);
  const starts = new Set(periods.map(({ start }) => start));
  const isSparse = periods.length > 1 && periods.every(({ end }) => !starts.has(addDays(end, 1)));
  return needed > 1 && isSparse && periods.some((period) => unitOf(period) !== 'month');
}

export function watchSummary(verdict: Verdict): Message {
  const { state, reason, run, latest, uncounted, events, streak, needed } = verdict;
  if (reason) return message('watch.unknown', { reason });
  if (state === 'met') {
    const readings = run.slice(-SUMMARISED_READINGS).map(readingText);
    return sentences(message('watch.met', { readings, streak: run.length }), ...events.map(({ text }) => text));
  }
  const progress = streak > 0 ? message('watch.notMet.progress', { streak, needed }) : message('watch.notMet');
  return sentences(
    progress,
    latest ? message('watch.newest', { reading: readingText(latest) }) : false,
    uncounted ? message(`watch.uncounted.${uncounted}`) : false,
    cannotRun(verdict) && message('watch.neverAdjacent'),
  );
}

function testText(test: Test): Message {
  if (!isFigureTest(test)) {
    if (test.event === 'released')
      return message('watch.test.released', { name: test.repository, version: test.version });
    return message(`watch.test.${test.event}`, { name: `${test.repository}#${test.number}` });
  }
  const { column, rows, files, comparison, against } = test;
  const limit =
    'row' in against ? message('watch.test.row', { ...against }) : figureText(against.value, against.percent);
  return message('watch.test.figure', { column, rows, files, comparison, limit });
}

export type SaidBack = Record<'summary' | 'warnings', Message[]>;

/** A new condition as Tinjau understood it, with the newest figure, so that a mistake shows at once. */
export function saidBack({ tests, join, needed, unit, from }: Watch, verdict: Verdict): SaidBack {
  const { latest, reason, notAsked, state, uncounted } = verdict;
  const [first] = tests;
  const hasFigure = latest && (latest.value ?? latest.bound) !== null;
  const isLoneRate =
    tests.length === 1 &&
    first &&
    isFigureTest(first) &&
    (first.comparison === 'below' || first.comparison === 'atMost') &&
    (latest?.percent === true ||
      ('percent' in first.against && first.against.percent) ||
      /\b(?:rate|rasio|tingkat|ctr)\b/i.test(first.column));
  const summary = [
    message('watch.saidBack', { tests: tests.map(testText), join, needed, unit, from: from && periodName(from) }),
    hasFigure &&
      message('watch.newestAt', { reading: readingText(latest), path: latest.path ?? '', line: latest.line }),
    hasFigure && uncounted && message(`watch.uncounted.${uncounted}`),
    hasFigure && latest.period === null && message('watch.noDateFound'),
    notAsked && reason,
    state === 'met' && sentences(watchSummary(verdict), message('watch.metAlready')),
  ];
  const warnings = [
    reason && !notAsked && message('watch.cannotCheckYet', { reason }),
    state === 'not-met' && cannotRun(verdict) && message('watch.neverAdjacent'),
    isLoneRate && message('watch.loneRate'),
  ];
  return { summary: summary.flatMap((line) => line || []), warnings: warnings.flatMap((line) => line || []) };
}

/** The summary, and below it the last periods with their files and lines. */
export function verdictLines(verdict: Verdict, say: Say): string[] {
  const { readings, latest, uncounted } = verdict;
  const periods = readings.slice(-LISTED_READINGS).map(readingSentence);
  if (latest && uncounted) periods.push(sentences(readingSentence(latest), message(`watch.uncounted.${uncounted}`)));
  return [say(watchSummary(verdict)), ...periods.map((sentence) => `  ${say(sentence)}`)];
}

/** What `watch ID` prints. */
export function renderWatch(watched: Watched, say: Say): string {
  const { entry, text, state } = watched;
  const lines = [
    say('watch.heading', { name: displayName(entry), text }),
    ...verdictLines(watched, say),
    ...(state === 'met' ? [say('watch.howToAnswer', { id: entry.id ?? 'ID' })] : []),
  ];
  return `${lines.map(printableLine).join('\n')}\n`;
}

export const watchesJson = (watches: readonly Watched[], say: Say) =>
  watches.map(({ entry, text, state, reason, streak, readings }) => ({
    id: entry.id,
    path: entry.path,
    watch: text,
    state,
    reason: reason && say(reason),
    streak,
    readings: readings.map(({ period, value, holds, path, line }) => ({ period, value, holds, path, line })),
  }));
