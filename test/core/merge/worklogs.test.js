import { expect, test } from 'vitest';
import { mergeWorklog, withEntriesSince } from '../../../src/core/worklog/merge.ts';
import { parseWorklog } from '../../../src/core/worklog/parse.ts';
import { step } from '../../support/samples.js';

const start = step(1, 'start', 'Begin.');
const [mine, theirs] = ['Mine.', 'Theirs.'].map((text) => step(2, 'progress', text));
const sides = { ancestor: start, ours: start + mine, theirs: start + theirs };
const heading = step(2, 'progress').trimEnd();

test.each([
  ['a conflict', `${start}<<<<<<< HEAD\n${mine}=======\n${theirs}>>>>>>> main\n`],
  ['a conflict below a shared heading', `${start}${heading}\n<<<<<<< HEAD\nMine.\n=======\nTheirs.\n>>>>>>> main\n`],
  ['a conflict with its ancestor', `${start}<<<<<<< HEAD\n${mine}||||||| base\n=======\n${theirs}>>>>>>> main\n`],
  ['an earlier run', start + mine + theirs],
])('entries of the same second and kind that were written after %s stay', (_, onDisk) => {
  const later = ['Later.', 'Mine.', '```\n<<<<<<< a\nx\n=======\ny\n>>>>>>> b\n```'];
  const written = onDisk + later.map((text) => step(2, 'progress', text)).join('');
  const merged = withEntriesSince(mergeWorklog(sides, 'ours'), written, sides);
  expect(parseWorklog(merged).map(({ body }) => body)).toEqual(['Begin.', 'Mine.', 'Theirs.', ...later]);
});
