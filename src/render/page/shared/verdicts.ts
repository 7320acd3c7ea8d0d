import type { FigureReading, Reading, TestReading, Verdict } from '../../../core/conditions/verdict.ts';
import { mapValues, message, type Message, type MessageId } from '../../../core/messages/message.ts';

/** The messages that a shared page may say, each with the values that it may be given. */
const SAYABLE: Partial<Record<MessageId, string[]>> = {
  'condition.meaning': ['tests', 'needed', 'among', 'unit', 'from', 'by', 'on', 'except'],
  'condition.figure': ['aggregate', 'column', 'names', 'by', 'containing', 'scope', 'reach', 'soFar'],
  'condition.change': ['left', 'direction', 'by', 'baseline'],
  'condition.amount': ['value', 'percent', 'currency', 'bound'],
  'condition.word': ['en', 'id'],
  'condition.phrase': ['parts'],
  'condition.enclosed': ['text'],
  'condition.infinite': ['isNegative'],
  'condition.noValue': [],
  'condition.units': ['count', 'unit'],
  'condition.inOne': ['unit'],
  'condition.inDays': ['days'],
  'condition.atEndOf': ['unit'],
  'condition.closed': ['name'],
  'condition.merged': ['name'],
  'condition.released': ['name', 'version'],
  'condition.after': ['day'],
  'condition.hasPassed': ['day'],
  'facts.version': ['name'],
  'facts.versionIs': ['name', 'version'],
  'facts.number': ['version'],
  'facts.count': ['ofLines', 'containing'],
  'watch.period.none': [],
  'watch.period.day': ['start'],
  'watch.period.month': ['start'],
  'watch.period.range': ['start', 'end'],
};

/** A condition's plain words with no file in them. */
export function sharedWords({ id, values = {} }: Message): Message {
  const names = SAYABLE[id];
  if (!names) return message('page.shared.withheld');
  const chosen = Object.fromEntries(names.map((name) => [name, values[name]]));
  return { id, values: mapValues(chosen, { text: String, message: sharedWords }) };
}

const sharedFigure = (figure: FigureReading): FigureReading => ({
  name: sharedWords(figure.name),
  period: figure.period,
  value: figure.value,
  shown: sharedWords(figure.shown),
  rows: figure.rows,
  row: figure.row,
  label: null,
  files: 0,
  path: null,
  line: null,
  isCurrent: figure.isCurrent,
});

const sharedTest = (test: TestReading): TestReading => ({
  subject: test.subject && sharedWords(test.subject),
  holds: test.holds,
  value: test.value,
  threshold: test.threshold,
  percent: test.percent,
  shown: test.shown && sharedWords(test.shown),
  shownThreshold: test.shownThreshold && sharedWords(test.shownThreshold),
  row: test.row,
  label: null,
  figures: test.figures.map(sharedFigure),
  path: null,
  line: null,
});

const sharedReading = (reading: Reading): Reading => ({
  ...sharedTest(reading),
  period: reading.period,
  tests: reading.tests.map(sharedTest),
  decidedBy: reading.decidedBy,
});

/** The figures, without where they are from. Why a watch is unknown is the team's business, and may quote any file. */
export const sharedVerdict = (verdict: Verdict): Verdict => ({
  state: verdict.state,
  reason: verdict.reason && message('page.shared.unknown'),
  meaning: verdict.meaning && sharedWords(verdict.meaning),
  metBy: verdict.metBy && { test: verdict.metBy.test, text: sharedWords(verdict.metBy.text) },
  streak: verdict.streak,
  needed: verdict.needed,
  readings: verdict.readings.map(sharedReading),
  run: verdict.run.map(sharedReading),
  history: verdict.history.map(sharedReading),
  latest: verdict.latest && sharedReading(verdict.latest),
  uncounted: verdict.uncounted,
  gaps: verdict.gaps,
  complete: verdict.complete,
  events: verdict.events.map(({ text }) => ({ text: sharedWords(text), url: null })),
  found: verdict.found.map(sharedFigure),
  answers: [],
  notAsked: verdict.notAsked,
});
