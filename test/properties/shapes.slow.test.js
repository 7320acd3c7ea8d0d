import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { logFinder } from '../../src/core/formats/claims.ts';
import { plainSource } from '../../src/core/formats/sources.ts';
import { seeded } from '../support/arbitraries.js';
import { judge } from '../support/judge.js';

// Each @ stands for frozen words, and each $ for the entry's count from 1 to 9.
const SHAPES = [
  ['| # | When | Decision | Choice | Rationale |\n|-|-|-|-|-|\n', '| D00$ | M1 | @ | @ | @ |\n'],
  ['|Date|Decision|Why|Status|\n|:-|:-|:-|:-|\n', '|2026-03-0$|@|@|Accepted|\n'],
  ['', '[2026-03-0$ 10:00:00] - @\n'],
  ['', '[2026-03-0$ 10:00:00] - **@**\n@\n\n* @\n\n'],
  ['', '- 2026-03-0$: @\n  - @\n'],
  ['', '## Decision\n\n* [2026-03-0$ 10:00] - @\n\n## Rationale\n\n* @\n\n---\n\n'],
  ['', '- **D-$**: @\n  - @\n'],
  ['## Decisions\n\n', '- @ in $\n'],
  ['', '## 2026-04-0$\n\n- @ at $\n- @ by $\n\n'],
  ['', '## Kiln $ @\n\nStatus: Accepted\n\n@\n\n'],
  ['', '## D-00$: @\n\n@\n\n'],
  ['', '### DEC-$ — @\n\n**Status:** Accepted\n\n#### Context\n\n@\n\n'],
  ['', '## $. @\n\n@\n\n'],
  ['', '## May 202$ - @\n\n@\n\n'],
  ['', '## 2026-03-0$: @\n\n@\n\n'],
];
const WORDS = 'kiln clay glaze night 40% never tungku murah `cone` shelf ash 1200 mugs'.split(' ');
const finder = logFinder([plainSource('DECISIONS.md')]);
const findings = (before, after) => judge({ 'DECISIONS.md': before }, { 'DECISIONS.md': after }, { finder });

const phrase = fc.array(fc.constantFrom(...WORDS), { minLength: 2, maxLength: 6 }).map((words) => words.join(' '));
const part = fc.record({ shape: fc.constantFrom(...SHAPES), count: fc.integer({ min: 1, max: 3 }) });
const logs = fc.record({
  parts: fc.array(part, { minLength: 1, maxLength: 2 }),
  phrases: fc.array(phrase, { minLength: 24, maxLength: 24 }),
});

/** The log, with `more` entries at its end, and `change` applied to each of its phrases. */
function write({ parts, phrases }, { more = 0, change = (words) => words } = {}) {
  let [number, slot] = [0, 0];
  const sections = parts.map(({ shape: [head, entry], count }, n) => {
    const length = count + (n === parts.length - 1 ? more : 0);
    return `# Part ${'AB'[n]}\n\n${head}${Array.from({ length }, () => entry.replaceAll('$', (number += 1))).join('')}\n`;
  });
  return sections.join('').replaceAll('@', () => change(`Use ${phrases[slot]}`, slot++));
}

const REWRITES = [
  (words) => `${words} not`,
  (words) => words.replace('Use', 'Drop'),
  (words) => words.replace(/ \S+$/, ''),
];

test('any rewrite of a decided entry is an error', () =>
  fc.assert(
    fc.property(logs, fc.nat(), fc.constantFrom(...REWRITES), (log, pick, rewrite) => {
      const before = write(log);
      const chosen = pick % before.match(/Use /g).length;
      const after = write(log, { change: (words, slot) => (slot === chosen ? rewrite(words) : words) });
      expect(findings(before, after).map(({ level }) => level)).toContain('error');
    }),
    seeded(200),
  ));

test('any append passes', () =>
  fc.assert(
    fc.property(logs, fc.integer({ min: 1, max: 2 }), (log, more) => {
      expect(findings(write(log), write(log, { more }))).toEqual([]);
    }),
    seeded(200),
  ));

test('what Prettier or Windows makes of a log passes', () =>
  fc.assert(
    fc.asyncProperty(logs, async (log) => {
      const text = write(log);
      expect(findings(text, await format(text, { parser: 'markdown' }))).toEqual([]);
      expect(findings(text, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual([]);
    }),
    seeded(40),
  ));
