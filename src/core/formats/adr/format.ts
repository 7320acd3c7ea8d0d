import { posix } from 'node:path';
import { message } from '../../messages/message.ts';
import type { Format } from '../format.ts';
import type { Difference } from '../../logs/difference.ts';
import type { Entry } from '../../logs/entry.ts';
import { recordDifference } from './compare.ts';
import { folderLogs } from './folders.ts';
import { followRecord, isNearCopy, mayBeRenamed, recordPasses } from './match.ts';
import { parseRecord } from './parse.ts';
import { recordEditor } from './write-status.ts';
import { displayRecord, isLinkedFrom, RECORD_ADVICE, withoutReview } from './describe.ts';
import { recordRefusal, renumberRecords } from './edit.ts';
import { scanRecord } from './markup.ts';
import { recordOf } from './record.ts';
import { markupOf } from './names.ts';

/** Architecture decision records, as adr-tools, MADR and log4brains write them. */
export const adr: Format = {
  name: message('records.format.adr'),
  globOf: () => '*.md',
  parse: parseRecord,
  gather: folderLogs,

  difference: (before, after, options) => markupChange(before, after) ?? recordDifference(before, after, options),
  isRewrapped: () => false,
  droppedRemark: () => undefined,
  matchPasses: recordPasses,
  sharePlace: (a, b) => a.path === b.path,
  isRecast: mayBeRenamed,
  isStaleCopy: isNearCopy,
  gist: ({ title }) => title,
  follow: followRecord,

  address: ({ path }) => path,
  isLinkedFrom,
  display: displayRecord,
  prose: (entry) => ({ scan: scanRecord(recordOf(entry).markup, entry.text), opensWithDecision: false }),
  omissions: withoutReview,
  advice: RECORD_ADVICE,

  refusal: recordRefusal,
  withStatusOf: (entry, other) => recordEditor.withStatusOf(entry, entry.text, other),
  renumber: renumberRecords,
  editInPlace: recordEditor,
};

/** The same characters mean other things in another markup: what was a rule may be a comment there. */
function markupChange(before: Entry, after: Entry): Difference | null {
  if (markupOf(before.path) === markupOf(after.path)) return null;
  return { before: posix.basename(before.path), after: posix.basename(after.path), offset: 0 };
}
