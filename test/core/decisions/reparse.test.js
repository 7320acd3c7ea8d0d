import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newEntryCache } from '../../../src/core/formats/log/parse.ts';
import { formatOf } from '../../../src/core/formats/index.ts';
import { reparseLog } from '../../../src/core/formats/log/reparse.ts';
import { seeded } from '../../support/arbitraries.js';
import { freeEntry } from '../../support/records.js';
import { entry } from '../../support/samples.js';

// prettier-ignore
const ODD = [
  '\n', '---\n', '===\n', '```\n', '<!--\n', '-->\n', '# Log\n', '## Web\n', '### Notes\n', '## 2026-06-01\n', 'More.\n',
  '- item\n', '*Footer*\n', '<<<<<<< ours\n', '**By:** ops\n', 'id: x-1\n', '#', ' ', '[a]: b\n', '\uFEFF',
];
const day = fc.integer({ min: 1, max: 28 });
const piece = (style) =>
  fc.oneof(
    { weight: 6, arbitrary: day.map((n) => `${style === 'free' ? freeEntry(n) : entry(n)}\n`.replace('##', '###')) },
    { weight: 1, arbitrary: day.map((n) => `${style === 'free' ? freeEntry(n) : entry(n)}\n`) },
    { weight: 1, arbitrary: fc.constantFrom(...ODD) },
  );

test.each(['fields', 'free'])('reading a %s log by its earlier version gives what reading it whole does', (style) => {
  const kind = { style, order: 'oldest-first', archived: false };
  const parse = (text) => formatOf(kind).parse({ path: 'a.md', text }, kind, newEntryCache());
  const inserted = fc.array(fc.oneof(piece(style), fc.constantFrom(...ODD)), { maxLength: 2 });
  const pieces = fc.array(piece(style), { minLength: 5, maxLength: 14 });
  let shortCuts = 0;
  fc.assert(
    fc.property(pieces, fc.nat(), fc.nat(3), inserted, fc.constantFrom('\n', '\r\n'), (all, at, lost, added, end) => {
      const old = all.join('');
      const lines = old.split(/(?<=\n)/);
      const edited = lines.toSpliced(at % (lines.length + 1), lost, ...added).join('');
      const [before, after] = [old, edited].map((text) => text.replaceAll('\n', end));
      const quick = reparseLog({ text: before, log: parse(before) }, after, newEntryCache());
      if (quick) expect(quick).toEqual(parse(after));
      if (quick) shortCuts += 1;
    }),
    seeded(400),
  );
  expect(shortCuts).toBeGreaterThan(60);
});
