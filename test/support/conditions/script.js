import { expect, test } from 'vitest';
import { english } from '../../../src/core/messages/say.ts';
import { lines, note, verdictOn } from '../watches.js';

/** `2026-09-01..2026-09-30,Brand,5` stands for a row on each of those days. */
function rowsOf(line) {
  const [, first, last, rest] = /^(\S{10})\.\.(\S{10})(.*)$/.exec(line) ?? [];
  if (!first) return [line];
  const days = (Date.parse(last) - Date.parse(first)) / 86_400_000 + 1;
  return Array.from(
    { length: days },
    (_, n) => new Date(Date.parse(first) + n * 86_400_000).toISOString().slice(0, 10) + rest,
  );
}

const ASPECTS = {
  values: ({ readings }) => readings.map(({ value, shown }) => value ?? (shown ? english(shown) : '?')).join(' '),
  holds: ({ readings }) => readings.map(({ holds }) => (holds === null ? '?' : holds ? 'y' : 'n')).join(' '),
  periods: ({ readings }) => readings.map(({ period }) => period).join(' '),
  run: ({ run }) => run.map(({ period }) => period).join(' '),
  row: ({ run, latest }) => (run.at(-1) ?? latest).row,
  by: ({ metBy }) => english(metBy.text),
  means: ({ meaning }) => english(meaning),
  answers: ({ answers }) => answers.join(' '),
  complete: ({ complete }) => String(complete),
};

/**
 * Makes a test of each `when` in a script. Commands start a line, and what belongs to one is indented below it.
 *
 *     load PATH              a file with the lines below; with none, the file is taken away
 *     since DAY, today DAY   the decision's day (2026-09-01) and today (2026-12-10), for what follows
 *     answer DAY KEY…        a review that answered these; `answer` alone takes it back
 *     when CONDITION         below it the state, `unknown: PART OF THE REASON`, and any of the aspects above
 */
export function script([text]) {
  let setting = { files: {}, date: '2026-09-01', today: '2026-12-10', notes: [] };
  const margin = /^ *(?=\S)/m.exec(text)[0];
  for (const block of text
    .replaceAll(`\n${margin}`, '\n')
    .trim()
    .split(/\n+(?=\S)/)) {
    const [head, ...body] = block.split('\n').map((line) => line.trim());
    const [, command, given] = /^(\S+) ?(.*)$/.exec(head);
    const others = Object.entries(setting.files).filter(([path]) => path !== given);
    const [day, ...answers] = given.split(' ');
    const { files, ...options } = setting;
    const commands = {
      '#': () => ({}),
      load: () => ({
        files: Object.fromEntries(body.length > 0 ? [...others, [given, lines(...body.flatMap(rowsOf))]] : others),
      }),
      since: () => ({ date: given }),
      today: () => ({ today: given }),
      answer: () => ({ notes: day ? [note(day, { review: '2027-06', answers })] : [] }),
      // A backtick would end the script, so files stand between single quotes.
      when: () => test(given, async () => judge(await verdictOn(given.replaceAll("'", '`'), files, options), body)),
    };
    setting = { ...setting, ...commands[command]() };
  }
}

function judge(verdict, [first, ...aspects]) {
  const [, state, reason] = /^([\w-]+)(?:: (.*))?$/.exec(first);
  expect(verdict?.state, verdict?.why).toBe(state);
  expect(verdict.meaning, verdict.why).not.toBeNull();
  if (reason) expect(verdict.why).toContain(reason);
  for (const [, name, wanted] of aspects.map((line) => /^(\w+) ?(.*)$/.exec(line)))
    expect(ASPECTS[name](verdict), name).toBe(wanted);
}
