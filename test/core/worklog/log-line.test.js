import { expect, test } from 'vitest';
import { logNamesIn, withLogLine } from '../../../src/core/worklog/log-line.ts';
import { step } from '../../support/samples.js';

const START = step(1, 'start', 'log: not this one');

test.each([
  [withLogLine(START, 'Kopi (Bali)/log_2.md', 'kop'), ['Kopi (Bali)/log_2.md', 'kop']],
  [withLogLine(`\uFEFF${START}`.replaceAll('\n', '\r\n'), 'kiln/decisions.md'), ['kiln/decisions.md']],
  [`# Photos\r\rLog: Kopi Senja \r\r${START}`, ['Kopi Senja']],
  [`log: kiln/decisions.md (kln)\n${START}`, ['kiln/decisions.md', 'kln']],
  [`log: \n\n${START}`, []],
  [START, []],
])('%j names the log %j', (worklog, names) => expect(logNamesIn(worklog)).toEqual(names));
