import { ROLES } from '../core/conditions/in-force.ts';
import { isExpectation, needsAnswer, stateOf, type Judgement, type Watched } from '../core/conditions/watched.ts';
import { figuresIn, testsIn, type Condition } from '../core/conditions/tree.ts';
import type { FigureReading, Reading, TestReading, Verdict } from '../core/conditions/verdict.ts';
import { lengthOf, periodFromKey, periodName, type Period } from '../core/facts/period.ts';
import { displayName } from '../core/logs/entry.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { printableLine } from './printable.ts';

export { periodName };

const SUMMARISED_READINGS = 3;
const LISTED_READINGS = 12;
const SHORTEST_GAP_NAMED = 28;

/** Each role has its own messages, under the name of the note that sets it. */
export const wordingOf = ({ role }: Pick<Judgement, 'role'>) => ROLES[role].set;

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

const isCurrent = ({ period, figures }: Reading) => !period && figures.every((figure) => figure.isCurrent);

const placeOf = ({ label, line }: Pick<Reading, 'label' | 'line'>) =>
  label && line !== null ? `${label}:${line}` : label;

/** The same as a sentence, with the threshold, the file and the line. */
export function readingSentence(reading: Reading): Message {
  const { shownThreshold: threshold, holds } = reading;
  return message('watch.readingAt', { reading: readingText(reading), threshold, holds, place: placeOf(reading) });
}

function figureSentence(figure: FigureReading): Message {
  const { name, shown, period, rows, files, row, label } = figure;
  if (figure.isCurrent) return message('facts.figure', { name, shown, files, place: placeOf(figure) });
  const place = rows > 1 ? label : placeOf(figure);
  return message('watch.figureFrom', { name, shown, period: period && periodName(period), rows, files, row, place });
}

/** The figures of the period that met it, or else of the newest. Each stands once, though two tests may use it. */
function figuresOf({ state, run, latest, found }: Verdict): FigureReading[] {
  const figures = ((state === 'met' ? run.at(-1) : null) ?? latest)?.tests.flatMap((test) => test.figures) ?? [];
  return [
    ...new Map(
      [...figures, ...found].flatMap((one) => (one.path || one.value !== null ? [[JSON.stringify(one), one]] : [])),
    ).values(),
  ];
}

/** A sentence for each of those figures, with its period, its rows and its file. */
export const figureSentences = (verdict: Verdict): Message[] => figuresOf(verdict).map(figureSentence);

/** A list by day leaves out idle days, which is no news. */
function gapsSentence({ gaps }: Verdict): Message | false {
  const long = gaps.filter((key) => lengthOf(periodFromKey(key) as Period) >= SHORTEST_GAP_NAMED);
  return long.length > 0 && message('watch.gaps', { periods: long.slice(-SUMMARISED_READINGS).map(periodName) });
}

export function watchSummary(verdict: Judgement): Message {
  const { state, reason, run, latest, uncounted, events, streak, needed, judged } = verdict;
  if (reason) return message('watch.unknown', { reason });
  const lastOf = (readings: Reading[]) => readings.slice(-SUMMARISED_READINGS).map(readingText);
  if (state === 'met') {
    const readings = lastOf(run);
    const met = isExpectation(verdict)
      ? message('expect.met', { readings })
      : message('watch.met', { readings, streak: run.length });
    return sentences(met, ...events.map(({ text }) => text));
  }
  const deadline = verdict.deadline && periodName(verdict.deadline);
  if (stateOf(verdict) === 'missed')
    return sentences(
      message('expect.missed', { deadline: deadline ?? '', readings: lastOf(verdict.readings) }),
      gapsSentence(verdict),
      judged ? message('expect.judged', { outcome: message(`outcome.${judged}`) }) : false,
    );
  const counts = latest && isCurrent(latest) ? latest.tests : [];
  const current = [...counts, ...verdict.found].flatMap(({ shown }) => shown ?? []);
  const notMet = streak > 0 ? message('watch.notMet.progress', { streak, needed }) : message('watch.notMet');
  return sentences(
    isExpectation(verdict) ? message('expect.open', { deadline, streak, needed }) : notMet,
    latest && !isCurrent(latest) ? message('watch.newest', { reading: readingText(latest) }) : false,
    gapsSentence(verdict),
    current.length > 0 && message('facts.now', { shown: current, isPast: verdict.complete }),
    uncounted ? message(`watch.uncounted.${uncounted}`) : false,
  );
}

/** What the condition means, its verdict, and the figures behind that. */
export const explanation = (verdict: Judgement): Message[] => [
  ...(verdict.meaning ? [message('watch.means', { meaning: verdict.meaning })] : []),
  watchSummary(verdict),
  ...figureSentences(verdict),
];

export type SaidBack = Record<'summary' | 'warnings', Message[]>;

/** What is valid, and is met by something that its writer will not have meant. */
export function pitfallOf({ logic, on }: Condition, { latest }: Verdict): Message | null {
  const [test, second] = testsIn(logic);
  if (second || test?.kind !== 'compare' || !['below', 'atMost'].includes(test.comparison)) return null;
  const [figure, other] = figuresIn(test.left);
  if (figure?.kind !== 'table' || other) return null;
  if (figure.over?.reach === 'soFar' && !on && (figure.aggregate ?? 'sum') === 'sum') return message('watch.lowSoFar');
  const isRate = latest?.percent ?? (test.right.kind === 'amount' && test.right.percent);
  return isRate || /\b(?:rate|rasio|tingkat|ctr)\b/i.test(figure.column ?? '') ? message('watch.loneRate') : null;
}

/** A new condition as Tinjau understood it, with the newest figures, so that a mistake shows at once. */
export function saidBack(condition: Condition, verdict: Judgement): SaidBack {
  const { meaning, latest, reason, notAsked, uncounted } = verdict;
  const wording = wordingOf(verdict);
  const newest = latest?.shown && !isCurrent(latest) ? latest : null;
  const summary = [
    meaning && message(`${wording}.saidBack`, { meaning }),
    newest && message('watch.newestFigure', { reading: readingText(newest) }),
    ...figureSentences({ ...verdict, run: [] }),
    newest && uncounted && message(`watch.uncounted.${uncounted}`),
    newest?.period === null && message('watch.noDateFound'),
    notAsked && reason,
    ['met', 'missed'].includes(stateOf(verdict)) &&
      sentences(watchSummary(verdict), needsAnswer(verdict) && message('watch.metAlready')),
  ];
  const warnings = [
    reason && !notAsked && message(`${wording}.cannotCheckYet`, { reason }),
    pitfallOf(condition, verdict),
    isExpectation(verdict) && !verdict.deadline && message('expect.noDeadline'),
  ];
  return { summary: summary.flatMap((line) => line || []), warnings: warnings.flatMap((line) => line || []) };
}

/** The explanation, and below it the last periods with their files and lines. */
export function verdictLines(verdict: Judgement, say: Say): string[] {
  const { readings, latest, uncounted } = verdict;
  const periods = readings.slice(-LISTED_READINGS).map(readingSentence);
  if (latest && uncounted) periods.push(sentences(readingSentence(latest), message(`watch.uncounted.${uncounted}`)));
  return [...explanation(verdict).map((line) => say(line)), ...periods.map((sentence) => `  ${say(sentence)}`)];
}

/** What `watch ID` prints. */
export function renderWatch(watched: Watched, say: Say, isDryRun = false): string {
  const { entry, text } = watched;
  const wording = wordingOf(watched);
  const lines = [
    isDryRun ? say('watch.dryRun.heading', { text }) : say(`${wording}.heading`, { name: displayName(entry), text }),
    ...verdictLines(watched, say),
    ...(isDryRun ? [say('watch.dryRun')] : []),
    ...(!isDryRun && needsAnswer(watched) ? [say(`${wording}.howToAnswer`, { id: entry.id ?? 'ID' })] : []),
  ];
  return `${lines.map(printableLine).join('\n')}\n`;
}

export const watchesJson = (all: readonly Watched[], say: Say) => ({
  watches: all.filter((one) => !isExpectation(one)).map((one) => watchJson(one, say)),
  expectations: all
    .filter(isExpectation)
    .map((one) => ({ ...watchJson(one, say), deadline: one.deadline, answered: one.judged !== null })),
});

function watchJson(watched: Watched, say: Say) {
  const { entry, text, meaning, reason, streak, readings, run, metBy } = watched;
  return {
    id: entry.id,
    path: entry.path,
    watch: text,
    meaning: meaning && say(meaning),
    state: stateOf(watched),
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
    figures: figuresOf(watched).map(({ name, period, value, shown, rows, path, line }) => ({
      name: say(name),
      period,
      value,
      shown: say(shown),
      rows,
      path,
      line,
    })),
  };
}
