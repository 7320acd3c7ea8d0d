import { posix } from 'node:path';
import { compile } from '../core/conditions/compile.ts';
import { ROLES, type Role } from '../core/conditions/in-force.ts';
import { COMPARISONS, type Comparison } from '../core/conditions/operators/comparisons.ts';
import { printTableFigure, type TableFigure } from '../core/conditions/sources/tables/figure.ts';
import { wordIn, WORDS } from '../core/conditions/syntax/words.ts';
import { grainOf, printUnits, UNITS, type Unit } from '../core/conditions/window/calendar.ts';
import { periodFromKey } from '../core/facts/period.ts';
import type { Report } from '../core/facts/tables/reports.ts';
import { displayName } from '../core/logs/entry.ts';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { shorten } from '../core/text/strings.ts';
import { data } from '../operations/exports/data.ts';
import { requireInForce } from '../operations/notes/append.ts';
import { loadFollowUps } from '../operations/notes/load.ts';
import { openMask } from '../operations/secrets.ts';
import { setWatch, showWatches } from '../operations/watches/set.ts';
import { openWorkspace } from '../operations/workspace.ts';
import { entryToChange } from '../operations/write/find.ts';
import { printableLine } from '../render/printable.ts';
import { renderWatch } from '../render/watches.ts';
import { printWritten } from './print-written.ts';
import { converse, type Asker } from './questions.ts';
import type { Session } from './session.ts';

interface Talk {
  answerTo: Asker;
  say: Say;
  print: (text: string) => void;
}

/** Lists the choices by number. `other` takes a name that the list has no room for. */
async function pick<Value>(
  { answerTo, say, print }: Talk,
  title: string,
  choices: [label: string, value: Value][],
  other?: (typed: string) => Value,
): Promise<Value> {
  print(
    `\n${title}\n${choices.map(([label], n) => `${String(n + 1).padStart(4)}  ${printableLine(label)}\n`).join('')}`,
  );
  const choiceOf = (typed: string) => {
    const choice = /^\d+$/.test(typed)
      ? choices[Number(typed) - 1]
      : choices.find(([label]) => label.toLowerCase() === typed.toLowerCase());
    if (choice) return choice[1];
    if (other && typed) return other(typed);
    throw new UserError(message('ask.noChoice'));
  };
  const fallback = choices.length === 1 ? '1' : '';
  return choiceOf(await answerTo({ prompt: say('ask.choose'), fallback, check: choiceOf }));
}

/** The figure, and the length of its periods. */
async function askFigure(talk: Talk, reports: Report[]): Promise<{ figure: TableFigure; unit: Unit | null }> {
  const { say } = talk;
  const { files, rows, rowCount, figures, periods } = await pick(
    talk,
    say('watch.ask.report'),
    reports.map((report) => [`${report.files} (${shorten(report.figures.join(', '), 60)})`, report]),
  );
  const names = rows.map((name): [string, string | null] => [name, name]);
  const isCut = rowCount > rows.length;
  const title = say(isCut ? 'watch.ask.row.orName' : 'watch.ask.row');
  const row =
    rows.length > 0
      ? await pick(talk, title, [[say('watch.ask.allRows'), null], ...names], isCut ? String : undefined)
      : null;
  const columns = figures.map((name): [string, string] => [name, name]);
  const column = await pick(talk, say('watch.ask.column'), columns);

  const newest = periodFromKey(periods.at(-1) ?? '');
  const own = newest && grainOf(newest);
  // Someone who thinks in months must not get a watch on single days unawares.
  const isByMonth =
    own === 'day' &&
    (await pick(talk, say('watch.ask.days'), [
      [say('watch.ask.days.added'), true],
      [say('watch.ask.days.each'), false],
    ]));
  const figure: TableFigure = {
    ...{ kind: 'table', at: 0, column, files },
    aggregate: isByMonth || (row === null && rows.length > 0) ? 'sum' : null,
    rows: row === null ? null : { names: [row], containing: null, scope: null },
    over: isByMonth ? { per: 'month', reach: null } : null,
  };
  return { figure, unit: isByMonth ? 'month' : own };
}

async function askCondition(talk: Talk, reports: Report[], role: Role): Promise<string> {
  const { answerTo, say } = talk;
  const { language } = say;
  const { figure, unit } = await askFigure(talk, reports);
  const comparisons = (Object.keys(COMPARISONS) as Comparison[]).map((name) =>
    wordIn(COMPARISONS[name].words, language),
  );
  const comparison = await pick(
    talk,
    say(`${ROLES[role].set}.ask.comparison`),
    comparisons.map((words) => [words, words]),
  );
  const start = `${printTableFigure(figure, language)} ${comparison}`;
  const requireReadable = (text: string) => {
    const { fault } = compile(text);
    if (fault) throw new UserError(fault);
  };
  const check = (typed: string) => requireReadable(`${start} ${typed}`);
  const test = `${start} ${await answerTo({ prompt: say('watch.ask.number'), check })}`;
  if (!unit) return test;

  function withRun(typed: string): string {
    if (!/^[1-9]\d{0,2}$/.test(typed)) throw new UserError(message('watch.ask.run.fix'));
    const text =
      typed === '1'
        ? test
        : `${test} ${wordIn(WORDS.for, language)} ${printUnits(Number(typed), unit ?? 'month', language)}`;
    requireReadable(text);
    return text;
  }
  const prompt = say('watch.ask.run', { unit: wordIn(UNITS[unit].words, language) });
  return withRun(await answerTo({ prompt, fallback: '1', check: withRun }));
}

/** `watch --ask`: builds a condition from lists, tries it on the past, and stores it if the person agrees. */
export async function askForWatch(session: Session, asked: { id: string; role?: Role }, today: string): Promise<void> {
  const { say, print } = session;
  const { id, role = 'cancel' } = asked;
  const repo = await session.repo();
  const [workspace, mask, { tables }] = await Promise.all([openWorkspace(repo), openMask(repo), data(repo, [])]);
  const entry = entryToChange(workspace, id);
  requireInForce((await loadFollowUps(workspace)).of(entry));
  const usable = mask(tables).filter(({ figures }) => figures.length > 0);
  if (usable.length === 0) throw new UserError(message('data.none'));
  // A client's own reports come first.
  const isOwn = ({ files }: Report) => Number(files.startsWith(`${posix.dirname(entry.path)}/`));
  const reports = usable.toSorted((a, b) => isOwn(b) - isOwn(a));
  const about = mask([`${displayName(entry)}: ${entry.title}`, entry[ROLES[role].field] ?? '']);
  print(about.flatMap((line) => (line ? `${printableLine(line)}\n` : [])).join(''));

  const condition = await converse(session, message('ask.stopped'), async (answerTo) => {
    const talk = { answerTo, say, print };
    for (;;) {
      const text = await askCondition(talk, reports, role);
      const { watches, warnings } = await showWatches(workspace, { id, role, dryRun: true, condition: text }, today);
      print(`\n${watches.map((watched) => renderWatch(mask(watched), say, true)).join('')}`);
      for (const warning of warnings) session.note(message('writing.warning', { text: warning }));
      const next = await pick(
        talk,
        say('watch.ask.confirm'),
        (['store', 'again', 'stop'] as const).map((name) => [say(`watch.ask.confirm.${name}`), name]),
      );
      if (next === 'stop') throw new UserError(message('ask.stopped'));
      if (next === 'store') return text;
    }
  });
  printWritten(session, await setWatch(repo, { id, role, condition }, { today, now: session.now() }));
}
