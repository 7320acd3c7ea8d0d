import { message } from '../../messages/message.ts';
import type { RecordFormat } from '../format.ts';
import { fieldsDifference } from './difference.ts';
import { FIELDS_GRAMMAR } from './parse-entry.ts';
import { readLog } from './parse-log.ts';

export const fields: RecordFormat = {
  name: message('records.format.fields'),
  hasFields: true,
  appendable: true,
  filePerEntry: false,
  parse: (file, kind, cache) => readLog(FIELDS_GRAMMAR, file, kind, cache),
  difference: fieldsDifference,
};
