import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { rulesIn } from '../../../src/core/logs/standing-rules.ts';
import { english } from '../../../src/core/messages/say.ts';
import { followUps } from '../../../src/core/notes/follow-ups.ts';
import { reviewEntries } from '../../../src/core/review/due.ts';
import { renderBriefing } from '../../../src/render/briefing.ts';
import { renderReading } from '../../../src/render/reading.ts';
import { seeded } from '../../support/arbitraries.js';
import { decisionsOf } from '../../support/judge.js';
import { entry, LOG, log } from '../../support/samples.js';

const TODAY = '2026-12-25';
const MONTHS = ['05', '06', '07', '08', '09', '10', '11', '12'];

function followed(files) {
  const { entries } = decisionsOf(files);
  return entries.map(followUps({ entries, notesFiles: [], rules: [], defaultReview: () => null }));
}

function reviewed(files, { receipts = [], messages = {}, day = '02' } = {}) {
  const commits = MONTHS.map((month) => ({ date: `2026-${month}-${day}`, message: messages[month] ?? '' }));
  return reviewEntries(followed(files), { receipts, commits, worklogSteps: [] }, DEFAULT_CONFIG.reads, TODAY);
}

describe('a log that is written every month', () => {
  const posts = MONTHS.map((month, n) => entry(n + 1, { id: `posts-${n + 1}`, date: `2026-${month}-02` }));
  const files = { [LOG]: log(entry(1)), 'decisions/posts.md': log(...posts) };
  const ads = { date: '2026-12-02', ids: ['ads-001'] };

  test.each([
    ['where another is read', { receipts: [ads] }, true],
    ['and was read long ago', { receipts: [ads, { date: '2026-08-31', ids: ['posts-1'] }] }, true],
    ['and is cited only by the commit that adds to it', { receipts: [ads], messages: { 12: 'Add posts-8' } }, true],
    ['and by a merge three days later', { receipts: [ads], messages: { 12: 'Add posts-8' }, day: '05' }, true],
    ['where no log has a receipt', {}, false],
    ['whose newest entry has a receipt', { receipts: [ads, { date: '2026-12-02', ids: ['posts-8'] }] }, false],
    ['and is cited later', { receipts: [ads], messages: { 12: 'As posts-7 says' } }, false],
  ])('%s', (_, evidence, neverRead) => {
    expect(reviewed(files, evidence).unread).toMatchObject([
      { path: 'decisions/posts.md', wholeLog: false, neverRead },
    ]);
  });
});

describe('what an agent is given', () => {
  const many = (count, fields) => log(...Array.from({ length: count }, (_, n) => entry(n + 1, fields)));
  const reading = (files, evidence, more) => ({
    active: reviewed(files, evidence).states,
    ...{
      watches: [],
      rules: [],
      finished: { decisions: [], tasks: [] },
      lost: [],
      journal: { tasks: [], memories: [] },
      ...more,
    },
  });
  const seenIds = (given) => renderReading(given, english).seen.map((place) => given.active[place].entry.id);

  test('all is printed, but only what an agent sees counts as read, and the rest comes first next time', () => {
    const files = many(150, { why: 'Nine leads came. '.repeat(10) });
    const { text, unseen } = renderReading(reading(files), english);
    const ids = seenIds(reading(files));
    expect([text.match(/^id:/gm).length, ids.length + unseen]).toEqual([150, 150]);
    expect(ids.filter((id) => !text.slice(0, 29_000).includes(id))).toEqual([]);
    const next = seenIds(reading(files, { receipts: [{ date: TODAY, ids }] }));
    expect(new Set([...ids, ...next]).size).toBeGreaterThan(ids.length * 1.9);
  });

  test('an entry too long to be seen hides no other', () => {
    expect(seenIds(reading(log(entry(1, { why: 'Long. '.repeat(6000) }), entry(2))))).toEqual(['ads-002']);
  });

  test('every part fits the budget together', () => {
    const rules = rulesIn({ path: 'RULES.md', text: '- Tawar 日本 rendah. (ads-001)\n'.repeat(20) });
    const given = reading(
      many(9),
      {},
      { rules, finished: { decisions: followed(many(30, { status: 'done' })), tasks: [] } },
    );
    const property = fc.property(fc.nat(7000), (bytes) => {
      const { text, seen } = renderReading(given, english, bytes);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(bytes);
      expect(text.match(/^id:/gm)?.length ?? 0).toBe(seen.length);
      expect(Buffer.byteLength(renderBriefing(given, english, 500 + bytes))).toBeLessThanOrEqual(500 + bytes);
    });
    fc.assert(property, seeded(100));
    expect(renderReading(given, english, 2000).text).toMatch(/^Standing rules:[^]*^id: [^]*left out[^]*^Finished/m);
  });
});
