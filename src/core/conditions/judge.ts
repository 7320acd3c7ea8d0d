import { lengthOf, periodKey } from '../facts/period.ts';
import { groupBy } from '../text/collections.ts';
import { oncePer } from '../text/remember.ts';
import { describe, describeTest, type Grain } from './describe.ts';
import { periodsOf, type Scope } from './evaluate/evaluate.ts';
import { YES } from './evaluate/values.ts';
import { decidingTest, foundReading, readingOf } from './readings.ts';
import { loadFacts, sourceOf, type Event, type Facts, type Figure } from './sources/index.ts';
import type { World } from './sources/source.ts';
import { figuresIn, figuresOf, isFigureTest, mapOperands, mapSides, mapTests, testsIn } from './tree.ts';
import type { Condition, Expression, Logic } from './tree.ts';
import { byState, type Verdict } from './verdict.ts';
import { grainOf } from './window/calendar.ts';
import { isComplete, mixedCurrencies, whyUnknown } from './window/doubts.ts';
import { runsAmong } from './window/runs.ts';
import { stepsOf, type Step } from './window/steps.ts';
import { answeredPeriods, gapsIn, lateRun } from './window/unseen.ts';
import { admitting, answerKey, windowOf, type Standing, type Window } from './window/window.ts';

/** Reads all that these conditions ask, once. After the day of a `by` or an `on`, the repository is read as it was then. */
export async function factsFor(conditions: Condition[], world: World): Promise<Facts> {
  const asked = conditions.flatMap(({ logic, by, on }) => {
    const last = (by ?? on)?.day ?? world.today;
    return testsIn(logic)
      .flatMap<Figure | Event>((test) => (isFigureTest(test) ? figuresOf(test) : [test]))
      .map((node) => ({ node, day: sourceOf(node).isCurrent && last < world.today ? last : '' }));
  });
  const factsOf = new Map<Figure | Event, Facts>();
  for (const [day, group] of groupBy(asked, (one) => one.day)) {
    const nodes = group.map(({ node }) => node);
    const facts = await loadFacts(nodes, day ? { ...world, repository: await world.repository.asOf(day) } : world);
    for (const node of nodes) factsOf.set(node, facts);
  }
  return (node) => (factsOf.get(node) as Facts)(node);
}

/** Makes each bare name a row, or a column if no row has that name and a column does. */
function withNamesSettled(logic: Logic, { measure }: Scope): Logic {
  const lacks = (expression: Expression) => figuresIn(expression).some((figure) => measure(figure).lacks);
  const settled = (side: Expression) =>
    mapOperands(side, (one) =>
      one.kind !== 'rowOrColumn' ? one : lacks(one.row) && !lacks(one.column) ? one.column : one.row,
    );
  return mapTests(logic, (test) => mapSides(test, settled));
}

function grainIn(logic: Logic, scope: Scope): ReturnType<Grain> {
  const figures = figuresOf(logic);
  const newest = periodsOf(figures, scope).at(-1);
  if (newest) return grainOf(newest) ?? lengthOf(newest);
  return figures.map((figure) => scope.measure(figure).unit).find(Boolean) ?? null;
}

/** In "a day is above 5 or a quarter is above 300" the periods never meet, so each side is judged by itself. */
function alternativesIn(logic: Logic, { condition }: Window, scope: Scope): Logic[] {
  if (logic.kind !== 'join' || logic.join !== 'or' || condition.run?.unit) return [logic];
  const grains = logic.operands
    .map((operand) => grainIn(operand, scope))
    .map((grain) => (typeof grain === 'number' ? 'range' : grain));
  const groups = groupBy(
    logic.operands,
    (operand) => grains[logic.operands.indexOf(operand)] ?? grains.find(Boolean) ?? '',
  );
  return [...groups.values()].map((operands) => ({ ...logic, operands }));
}

function verdictOn(logic: Logic, window: Window, scope: Scope): Omit<Verdict, 'meaning'> {
  const { run: length, except } = window.condition;
  const steps = stepsOf(logic, window, scope);
  const { all, counted, undated, newest } = steps;
  const excepted = [
    ...except,
    ...all.flatMap(({ period, uncounted }) => (period && uncounted === 'excepted' ? period : [])),
  ];
  const judged = { ...steps, logic, window, scope, runs: runsAmong(counted, length, excepted) };

  const runs = judged.runs(({ news }) => news === YES);
  // In an `or`, an event or an undated figure is enough, even before any period counts.
  const mixed = mixedCurrencies(counted);
  const dated = mixed ? null : (runs.meeting ?? lateRun(all, logic, window, scope, excepted));
  const meeting = dated ?? (!undated.uncounted && undated.news === YES ? [undated] : null);
  const run = meeting ?? runs.current;
  const last = meeting?.at(-1);
  const reason = meeting ? null : (mixed ?? whyUnknown(judged));

  const gaps = gapsIn(all, window);
  const hasFigures = figuresOf(logic).some((figure) => !scope.measure(figure).lacks);
  const readings = new Map(
    hasFigures ? all.map((step) => [step, readingOf(step, step === newest || step === run.at(-1))]) : [],
  );
  const readingsOf = (some: Step[]) => some.flatMap((step) => readings.get(step) ?? []);
  const tests = testsIn(logic);
  const decider = last ? decidingTest(last) : null;
  const facts = tests.flatMap((test) => (isFigureTest(test) ? [] : scope.fact(test)));
  return {
    state: meeting ? 'met' : reason ? 'unknown' : 'not-met',
    reason,
    metBy: decider === null || !tests[decider] ? null : { test: decider, text: describeTest(tests[decider]) },
    streak: run.length,
    needed: length?.needed ?? 1,
    readings: readingsOf(all.filter((step) => !step.uncounted || dated?.includes(step))),
    run: readingsOf(run),
    history: readingsOf(all),
    latest: readingsOf([newest])[0] ?? null,
    uncounted: newest.uncounted,
    gaps: gaps.filter(({ start, end }) => end >= window.start && start <= (window.last ?? start)).map(periodKey),
    complete: isComplete(judged),
    events: facts.flatMap((fact) => (fact.happened ? { text: fact.text, url: fact.url } : [])),
    found: facts.flatMap(({ found }) => (found ? foundReading(found) : [])),
    answers: [
      ...answeredPeriods(meeting ?? [], gaps, window),
      ...(last?.results ?? []).flatMap((result) => (result.truth === YES ? (answerKey(result, scope.fact) ?? []) : [])),
    ],
    notAsked: reason?.id === 'watch.notAsked',
  };
}

/** Whether a checked condition is met today. `facts` are those of `factsFor`. */
export function judge(condition: Condition, standing: Standing, facts: Facts, today: string): Verdict {
  const window = windowOf(condition, standing, today);
  const measure = oncePer((figure: Figure) => facts(figure)(window.start, standing.since));
  const scope: Scope = { measure, fact: facts, start: window.start, admit: admitting(window, facts) };
  const logic = withNamesSettled(condition.logic, scope);
  const verdicts = alternativesIn(logic, window, scope).map((one) => verdictOn(one, window, scope));
  return {
    ...verdicts.reduce((first, next) => (byState(next, first) < 0 ? next : first)),
    meaning: describe({ ...condition, logic }, (test) => grainIn(test, scope)),
    complete: verdicts.every(({ complete }) => complete),
    answers: verdicts.flatMap(({ answers }) => answers),
  };
}
