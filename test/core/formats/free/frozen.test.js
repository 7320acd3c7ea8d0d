import { expect, test } from 'vitest';
import { logFinder } from '../../../../src/core/formats/claims.ts';
import { errorsOf, judge, decisionsOf } from '../../../support/judge.js';
import { LOG } from '../../../support/samples.js';

const finder = logFinder([{ path: LOG, style: 'free', order: 'oldest-first' }]);
const NEXT = '## 2026-06-08 - Print no receipts\n\nThey are litter.\n';
const free = (body, below = NEXT) => `# Decisions\n\n## 2026-05-04 - Keep one table\n\n${body}\n\n${below}`;
const errors = (body, swap, below) => errorsOf(free(body, below), free(body.replace(...swap), below), { finder });

test.each([
  ['a line that starts with id', 'Columns:\n\n- id: the barcode', ['barcode', 'counter']],
  ['a second status', 'Status: accepted\n\nA loan has:\n\n- status: open', ['open', 'held']],
  ['a status in a list of examples', 'A loan has:\n\n- status: active', ['active', 'done']],
  ['a status that a wrap put first', 'It gives the\nstatus: done', ['done', 'active']],
  ["an option's status", '### A\n\nStatus: rejected\n\n### B\n\nStatus: accepted', ['rejected', 'accepted']],
  ['words added to the status', 'Status: accepted', ['accepted', 'accepted, but not for atlases']],
  ['words beside the status', 'Status: accepted for 5 weeks', ['5', '9']],
  ['words that the ending drops', 'Status: accepted for atlases', ['accepted for atlases', 'rejected']],
  ['a label beside a status in mid-line', '**By:** ops · **Status:** Accepted · **Cost:** 5', ['5', '9']],
  ['words after a status in mid-line', '**By:** ops · **Status:** Accepted', ['Accepted', 'Accepted for atlases']],
  ['the last heading', 'We weighed two.\n\n### Outcome: SQLite', ['SQLite', 'files']],
  ['the last italic line', 'So.\n\n---\n\n_For one branch._', ['one', 'each']],
])('%s is frozen', (_, body, swap) => {
  expect([errors(body, swap), errors(body, swap, '')]).toEqual([['decision-edited'], ['decision-edited']]);
});

test.each([
  ['its word', 'Status: accepted\n\nSo.', ['accepted', 'deprecated']],
  ['among other labels', '- **By:** ops\n- **Status:** Proposed', ['Proposed', 'Accepted (2026-06-01)']],
  ['at the end', 'So.\n\n**Status:** in review', ['in review', 'accepted']],
  ['to name a successor and a reason', 'Status: accepted', ['accepted', 'superseded by "Print no receipts": too slow']],
  ['in mid-line', '**By:** ops · **Status:** Accepted · **Cost:** 5', ['Accepted', 'Deprecated (2026-06-01)']],
  ['from two words that are not known', 'Status: In progress', ['In progress', 'Done']],
  ['by being added', 'So.', ['So.', 'Status: deprecated\n\nSo.']],
  ['by a wrap', 'We had one reason: cost. The status: fine.', [/ (reason|status)/g, '\n$1']],
])('the Status line may change %s', (_, body, swap) => expect(errors(body, swap)).toEqual([]));

test("only the entry's own Status line gives its status", () => {
  const [entry] = decisionsOf(free('Status: accepted\n\nA loan has:\n\n- status: done'), finder).entries;
  expect(entry.status).toBe('active');
});

test.each([
  ['between two entries', free('So.'), free('So.', `## Lend games\n\nFamilies ask.\n\n${NEXT}`)],
  ['in a list', '# Decisions\n', '# Decisions\n\n## Games\n\n- 2026-05-04 we lend games.\n'],
])('a decision with no dated heading %s gets a warning', (_, before, after) => {
  expect(judge(before, after, { finder })).toMatchObject([{ rule: 'decision-format', level: 'warning' }]);
});

test('an introduction and a list of links are no unread entries', () => {
  const after = `${free('So.').replace('\n\n', '\n\n## How to read\n\nTop down.\n\n')}\n## Links\n\nNone.\n`;
  expect(judge(free('So.'), after, { finder })).toMatchObject([{ rule: 'log-text-changed' }]);
});
