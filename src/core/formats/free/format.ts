import { message } from '../../messages/message.ts';
import type { RecordFormat } from '../format.ts';
import { freeDifference } from './difference.ts';
import { FREE_GRAMMAR } from './parse-entry.ts';
import { readLog } from '../fields/parse-log.ts';

export const free: RecordFormat = {
  name: message('records.format.free'),
  hasFields: false,
  appendable: false,
  filePerEntry: false,
  parse: (file, kind, cache) => readLog(FREE_GRAMMAR, file, kind, cache),
  difference: freeDifference,
};
