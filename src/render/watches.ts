import type { Watched } from '../core/conditions/in-force.ts';
import { figuresIn, testsIn, type Condition } from '../core/conditions/tree.ts';
import type { FigureReading, Reading, TestReading, Verdict } from '../core/conditions/verdict.ts';
import { periodName } from '../core/facts/period.ts';
import { displayName } from '../core/logs/entry.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { printableLine } from './printable.ts';

export { periodName };

const SUMMARISED_READINGS = 3;
const LISTED_READINGS = 12;

/** A test's left side, and the row that it is of where that could be any. */
export function shownFigure({ shown, row }: TestReading): Message {
  const figure = shown ?? message('condition.noValue');
  return shown && row ? message('watch.inRow', { figure, row }) : figure;
}

/** "9.17% for September 2026", and the figure of the test that decided where the first would come out otherwise. */
function readingText(reading: Reading): Message {
  const { period, holds, tests, decidedBy } = reading;
  const figure = shownFigure(reading);
  const text = period ? message('watch.reading', { figure, period: periodName(period) }) : figure;
  const decider = tests.find(({ subject }) => subject)?.holds === holds ? undefined : tests[decidedBy ?? -1];
  if (!decider?.subject) return text;
  return message('watch.decidedBy', { reading: text, subject: decider.subject, figure: shownFigure(decider) });
}

const placeOf = ({ label, line }: Pick<Reading, 'label' | 'line'>) =>
  label && line !== null ? `${label}:${line}` : label;

/** The same as a sentence, with the threshold, the file and the line. */
export function readingSentence(reading: Reading): Message {
  const { shownThreshold: threshold, holds } = reading;
  return message('watch.readingAt', { reading: readingText(reading), threshold, holds, place: placeOf(reading) });
}

function figureSentence(figure: FigureReading): Message {
  const { name, shown, period, rows, files, row, label } = figure;
  const place = rows > 1 ? label : placeOf(figure);
  return message('watch.figureFrom', { name, shown, period: period && periodName(period), rows, files, row, place });
}

/** The figures of the period that met it, or else of the newest. Each stands once, though two tests may use it. */
function figuresOf({ state, run, latest }: Verdict): FigureReading[] {
  const figures = ((state === 'met' ? run.at(-1) : null) ?? latest)?.tests.flatMap((test) => test.figures) ?? [];
  return [
    ...new Map(figures.flatMap((one) => (one.path || one.value !== null ? [[JSON.stringify(one), one]] : []))).values(),
  ];
}

/** A sentence for each of those figures, with its period, its rows and its file. */
export const figureSentences = (verdict: Verdict): Message[] => figuresOf(verdict).map(figureSentence);

export function watchSummary(verdict: Verdict): Message {
  const { state, reason, run, latest, uncounted, events, streak, needed } = verdict;
  if (reason) return message('watch.unknown', { reason });
  if (state === 'met') {
    const readings = run.slice(-SUMMARISED_READINGS).map(readingText);
    return sentences(message('watch.met', { readings, streak: run.length }), ...events.map(({ text }) => text));
  }
  return sentences(
    streak > 0 ? message('watch.notMet.progress', { streak, needed }) : message('watch.notMet'),
    latest ? message('watch.newest', { reading: readingText(latest) }) : false,
    uncounted ? message(`watch.uncounted.${uncounted}`) : false,
  );
}

/** What the condition means, its verdict, and the figures behind that. */
export const explanation = (verdict: Verdict): Message[] => [
  ...(verdict.meaning ? [message('watch.means', { meaning: verdict.meaning })] : []),
  watchSummary(verdict),
  ...figureSentences(verdict),
];

export type SaidBack = Record<'summary' | 'warnings', Message[]>;

/** What is valid, and is met by something that its writer will not have meant. */
function pitfallOf({ logic, on }: Condition, { latest }: Verdict): Message | null {
  const [test, second] = testsIn(logic);
  if (second || test?.kind !== 'compare' || !['below', 'atMost'].includes(test.comparison)) return null;
  const [figure, other] = figuresIn(test.left);
  if (figure?.kind !== 'table' || other) return null;
  if (figure.over?.reach === 'soFar' && !on && (figure.aggregate ?? 'sum') === 'sum') return message('watch.lowSoFar');
  const isRate = latest?.percent ?? (test.right.kind === 'amount' && test.right.percent);
  return isRate || /\b(?:rate|rasio|tingkat|ctr)\b/i.test(figure.column ?? '') ? message('watch.loneRate') : null;
}

/** A new condition as Tinjau understood it, with the newest figures, so that a mistake shows at once. */
export function saidBack(condition: Condition, verdict: Verdict): SaidBack {
  const { meaning, latest, reason, notAsked, state, uncounted } = verdict;
  const newest = latest?.shown ? latest : null;
  const summary = [
    meaning && message('watch.saidBack', { meaning }),
    newest && message('watch.newestFigure', { reading: readingText(newest) }),
    ...figureSentences({ ...verdict, run: [] }),
    newest && uncounted && message(`watch.uncounted.${uncounted}`),
    newest?.period === null && message('watch.noDateFound'),
    notAsked && reason,
    state === 'met' && sentences(watchSummary(verdict), message('watch.metAlready')),
  ];
  const warnings = [reason && !notAsked && message('watch.cannotCheckYet', { reason }), pitfallOf(condition, verdict)];
  return { summary: summary.flatMap((line) => line || []), warnings: warnings.flatMap((line) => line || []) };
}

/** The explanation, and below it the last periods with their files and lines. */
export function verdictLines(verdict: Verdict, say: Say): string[] {
  const { readings, latest, uncounted } = verdict;
  const periods = readings.slice(-LISTED_READINGS).map(readingSentence);
  if (latest && uncounted) periods.push(sentences(readingSentence(latest), message(`watch.uncounted.${uncounted}`)));
  return [...explanation(verdict).map((line) => say(line)), ...periods.map((sentence) => `  ${say(sentence)}`)];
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
  watches.map((watched) => {
    const { entry, text, meaning, state, reason, streak, readings, run, metBy } = watched;
    return {
      id: entry.id,
      path: entry.path,
      watch: text,
      meaning: meaning && say(meaning),
      state,
      reason: reason && say(reason),
      streak,
      met: metBy && { test: say(metBy.text), periods: run.map(({ period }) => period) },
      readings: readings.map(({ period, value, holds, path, line, row }) => ({
        period,
        value,
        holds,
        path,
        line,
        ...(row && { row }),
      })),
      figures: figuresOf(watched).map(({ name, period, value, rows, path, line }) => ({
        name: say(name),
        period,
        value,
        rows,
        path,
        line,
      })),
    };
  });
