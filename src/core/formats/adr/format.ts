import { message } from '../../messages/message.ts';
import type { Format } from '../format.ts';
import { recordDifference } from './compare.ts';
import { folderLogs } from './folders.ts';
import { followRecord, isNearCopy, mayBeRenamed, recordPasses } from './match.ts';
import { parseRecord } from './parse.ts';
import { recordEditor } from './write-status.ts';
import { displayRecord, isLinkedFrom, RECORD_ADVICE, withoutReview } from './describe.ts';
import { recordRefusal, renumberRecords } from './edit.ts';

/** Architecture decision records, as adr-tools, MADR and log4brains write them. */
export const adr: Format = {
  name: message('records.format.adr'),
  globOf: () => '*.md',
  parse: parseRecord,
  gather: folderLogs,

  difference: recordDifference,
  isRewrapped: () => false,
  matchPasses: recordPasses,
  sharePlace: (a, b) => a.path === b.path,
  isRecast: mayBeRenamed,
  isStaleCopy: isNearCopy,
  gist: ({ title }) => title,
  follow: followRecord,

  address: ({ path }) => path,
  isLinkedFrom,
  display: displayRecord,
  omissions: withoutReview,
  advice: RECORD_ADVICE,

  refusal: recordRefusal,
  withStatusOf: (entry, other) => recordEditor.withStatusOf(entry, entry.text, other),
  renumber: renumberRecords,
  editInPlace: recordEditor,
};
