import { message } from '../../messages/message.ts';
import type { RecordFormat } from '../format.ts';
import { recordDifference } from './compare.ts';
import { folderLogs } from './folders.ts';
import { recordPasses } from './match.ts';
import { parseRecord } from './parse.ts';
import { recordEditor } from './write-status.ts';

/** Architecture decision records, as adr-tools, MADR and log4brains write them. */
export const adr: RecordFormat = {
  name: message('records.format.adr'),
  hasFields: false,
  appendable: false,
  filePerEntry: true,
  parse: parseRecord,
  gather: folderLogs,
  difference: recordDifference,
  matchPasses: recordPasses,
  editInPlace: recordEditor,
};
