import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { appendStep } from '../../../src/core/worklog/append.ts';
import { parseWorklog } from '../../../src/core/worklog/parse.ts';
import { compareWorklogs } from '../../../src/core/worklog/compare.ts';
import { findingsFor } from '../../support/judge.js';
import { seeded } from '../../support/arbitraries.js';
import { step, WORKLOG } from '../../support/samples.js';
import { anyText, asWindowsSaves } from '../../support/texts.js';

const now = new Date('2026-12-25T08:30:00.123Z');
const file = (text) => ({ path: WORKLOG, text });
const append = (worklog, kind, text) => appendStep(file(worklog), { now, kind, text });
const written = (texts) => texts.reduce((worklog, text, n) => append(worklog, n ? 'error' : 'start', text), '');
function faults(before, after) {
  const change = compareWorklogs(before === null ? undefined : file(before), file(after));
  return findingsFor(
    change.tooDeep ? { unreadable: [{ file: change.tooDeep, changed: true }] } : { worklogs: [change] },
  );
}
const texts = fc.array(anyText, { minLength: 1, maxLength: 4 });
const started = step(1, 'start', 'The import stops early.');

test('prose is written as it is, and other text in a fence', () => {
  expect(written(['Mend the `import` (#7).', '  at row 4\n'])).toBe(
    '## [2026-12-25T08:30:00Z] start\n\nMend the `import` (#7).\n\n## [2026-12-25T08:30:00Z] error\n\n```verbatim\n  at row 4\n\n```\n',
  );
});

test('any text comes back as it was sent, also once the file has other line ends', () => {
  const property = fc.property(texts, (sent) => {
    for (const saved of [written(sent), asWindowsSaves(written(sent))]) {
      expect(parseWorklog(Buffer.from(saved).toString()).map(({ text }) => text)).toEqual(sent);
      expect(faults(null, saved)).toEqual([]);
    }
  });
  fc.assert(property, seeded(300));
});

test("appends, line ends and Prettier's defaults are no edit", async () => {
  const property = fc.asyncProperty(texts, async (sent) => {
    const before = written(sent);
    const longer = append(before, 'close', 'Done.');
    for (const after of [longer, asWindowsSaves(longer), await format(longer, { parser: 'markdown' })])
      expect(faults(before, after)).toEqual([]);
  });
  await fc.assert(property, seeded(50));
});

test('Prettier on a worklog typed by hand is no edit', async () => {
  const typed = started + step(2, 'error', '* a *bad* row\n* __two__ headers\n\n|a|b|\n|-|-|\n|1|2|');
  expect(faults(typed, await format(typed, { parser: 'markdown' }))).toEqual([]);
});

test('a word added to any old entry is caught', () => {
  const property = fc.property(texts, fc.nat(), (sent, pick) => {
    const changed = sent.map((text, n) => (n === pick % sent.length ? `${text} more` : text));
    expect(faults(written(sent), written(changed)).map(({ rule }) => rule)).toContain('worklog-edited');
  });
  fc.assert(property, seeded(100));
});

test("an append keeps the file's line ends and all of its bytes", () => {
  const saved = asWindowsSaves(started.trimEnd());
  expect(append(saved, 'progress', 'Two\nlines')).toBe(
    `${saved}\r\n\r\n## [2026-12-25T08:30:00Z] progress\r\n\r\nTwo\r\nlines\r\n`,
  );
});

test('headings are read as people type them', () => {
  const typed =
    '# Import\n## 2026-12-20 08:01 Start\nGo.\n## Notes\nMore.\n##\u00a0[2026-12-20T08:02:00+07:00]\u00a0**CLOSE**:\nDone.';
  expect(parseWorklog(typed)).toMatchObject([
    { kind: 'start', date: '2026-12-20', text: 'Go.\n## Notes\nMore.' },
    { kind: 'close', date: '2026-12-20', text: 'Done.' },
  ]);
});

const [a, b] = [step(2, 'progress', 'One.'), step(3, 'progress', 'Two.')];
const [close, complete] = [step(4, 'close', 'Done.'), step(5, 'complete')];

test.each([
  ['an unknown kind', started, started + step(2, 'note', 'Hm.'), /no known kind/],
  ['no real date', started, `${started}## [2026-13-45] error\nBad.\n`, /no real date/],
  ['work before the start', null, a + started, /before the start/],
  ['an empty entry', started, started + step(2, 'error'), /is empty/],
  [
    'work between close and complete',
    started + close + complete,
    started + close + a + complete,
    /no close just before/,
  ],
  ['a fence left open', started, started + step(2, 'error', '```\nBad.'), /left open/],
  ['conflict markers', started + a, `${started + a + b}<<<<<<< HEAD\n`, /conflict markers/],
  ['no entry', null, 'Notes.\n', /no entry/],
  ['a changed kind', started + a, started + a.replace('progress', 'error'), /is gone/],
  ['old entries swapped', started + a + b, started + b + a, /was moved/],
  ['deep nesting', started, started + step(2, 'error', '> '.repeat(10_000)), /nests Markdown/],
])('%s is one fault', (_, before, after, message) => {
  expect(faults(before, after)).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test("a merge may put new entries between old ones, and old faults are not this change's", () => {
  expect(faults(started + b, started + a + b)).toEqual([]);
  expect(faults(a + complete, a + complete + started)).toEqual([]);
});

test('nothing is appended where an open fence would hide it', () => {
  expect(() => append(`${started}\`\`\`\n`, 'error', 'Lost.')).toThrow(/import-7.md:4 has a code fence/);
});
