import { expect, test } from 'vitest';
import { compile } from '../../../src/core/conditions/compile.ts';
import { parse } from '../../../src/core/conditions/syntax/parse.ts';
import { print } from '../../support/conditions/print.js';
import { english } from '../../../src/core/messages/say.ts';
import { sharedVerdict } from '../../../src/render/page/shared/verdicts.ts';
import { explanation } from '../../../src/render/watches.ts';
import { note, verdictOn } from '../../support/watches.js';

const zod = (range) => ({ 'package.json': `{"dependencies":{"zod":"${range}"}}` });
const ZOD = 'version of "zod" in `package.json`';
const CODE = {
  'src/a.js': 'moment();\r\nlet Moment;\r\nmoment(moment());',
  'src/b.ts': '\nmoment();\n',
  'src/c.ts': '',
  'src/logo.png': Buffer.from('moment\0\n'),
};
const MOMENT = 'count of lines containing "moment" in `src/**`';

test.each([
  ['^1.10.0', 'is above 1.9', 'met'],
  ['^1.9.0', 'is at least 1.10', 'not-met'],
  ['^4.0.0', 'is above 4', 'not-met'],
  ['^4.2.0', 'is above 4', 'met'],
  ['^4.2.0', 'is above 4.x', 'not-met'],
  ['^4.2.0', 'is 4', 'met'],
  ['^4.2.1', 'is 4.2.0', 'not-met'],
  ['4.0.0-rc.10', 'is at least v4', 'not-met'],
  ['4.0.0-rc.10', 'is above 4.0.0-rc.9.', 'met'],
  ['^3.0.0', 'is below 4 and after 2026-12-01', 'met'],
  ['^4.0.0', 'is at least 4 from 2027-01-01', 'not-met'],
  ['latest', 'is at least 4', 'unknown'],
])('zod at %s %s: %s', async (range, test, state) => {
  expect((await verdictOn(`${ZOD} ${test}`, zod(range))).state).toBe(state);
});

test.each([
  ['count of files in `src`', 4],
  ['count of files containing "moment" in `src/**`', 2],
  ['count of lines in `src/**`', 5],
  [MOMENT, 3],
  ['banyak baris teks yang mengandung "dayjs" dalam `src/**`', 0],
  ['banyak berkas dalam `**/*.js` / banyak berkas dalam `src/*.{js,ts}` * 3', 1],
])('%s is %s', async (figure, value) => {
  const { state, readings } = await verdictOn(`${figure} = ${value}`, CODE);
  expect([state, readings.map((one) => one.value)]).toEqual(['met', [value]]);
});

test('the verdict says the fact and its place, and a shared page leaves the files out', async () => {
  const verdict = await verdictOn(`${ZOD} is at least 4 and ${MOMENT} is above 2`, { ...zod('^3.23'), ...CODE });
  expect(explanation(verdict).map((line) => english(line))).toEqual([
    'In plain words: the lowest version of "zod" that package.json allows is at least 4.0.0 and the number of lines containing "moment" in src/** is above 2.',
    'Not met. Now: 3; 3.23.0.',
    'the number of lines containing "moment" in src/**: 3 (src/a.js:1, the first of 2 files).',
    'the lowest version of "zod" that package.json allows: 3.23.0 (package.json:1).',
  ]);
  expect(JSON.stringify(sharedVerdict(verdict))).not.toMatch(/src\/|package\.json|withheld/);
});

test.each([`${ZOD} is at least 4`, `${MOMENT} is above 1`])('an answer to %s lasts until its review', async (text) => {
  const { answers } = await verdictOn(text, { ...zod('^4'), ...CODE });
  const notes = [note('2026-12-10', { review: '2027-03', answers })];
  const stateOn = async (today) =>
    (await verdictOn(text, { ...zod('^4.1'), ...CODE, 'src/d.js': 'moment' }, { notes, today })).state;
  expect([await stateOn('2027-02-28'), await stateOn('2027-03-01')]).toEqual(['not-met', 'met']);
});

test('a fact joins the figures of an export', async () => {
  const files = { ...zod('^4'), 'a.csv': 'Month,Errors\n2026-10,9\n2026-11,1\n' };
  const stateOf = async (join) =>
    (await verdictOn(`${ZOD} is at least 4 ${join} "Errors" in \`a.csv\` is above 5 for 2 months`, files)).state;
  expect([await stateOf('and'), await stateOf('or')]).toEqual(['not-met', 'met']);
});

test.each([
  `${ZOD} is at least 4 for 2 months`,
  `${MOMENT} is 0 except 2027-01`,
  `${MOMENT} rises by 10% from last month`,
])('%s is refused, since a fact has no period', (text) => {
  expect(english(compile(text).fault)).toContain('has no period');
});

test.each([
  ['count of files in `src/old/**` is zero', 'unknown'],
  ['version of serde in `Cargo.toml` is at least 2', 'unknown'],
  ['The code in `src/old/**` grows by 2 modules.', undefined],
])('as a cancel condition, %s is %s', async (text, state) => {
  expect((await verdictOn(text))?.state).toBe(state);
});

test.each(['en', 'id'])('printed in %s, they parse to the same tree', (language) => {
  const bare = (tree) => JSON.stringify(tree, (key, value) => (key === 'at' ? undefined : value));
  const tree = parse(`${ZOD} is 4 or ${ZOD} < 3.1.0-rc.1 or ${MOMENT} > 2 times count of files in \`src\``);
  expect(bare(parse(print(tree, language)))).toBe(bare(tree));
});
