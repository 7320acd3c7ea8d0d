import type { LogSource } from '../config/config.ts';
import { firstDifference } from '../decisions/compare.ts';
import { message } from '../messages/message.ts';
import { adr } from './adr/format.ts';
import { parseLog } from './fields/parse-log.ts';
import type { RecordFormat } from './format.ts';

const inOneFile = { filePerEntry: false, parse: parseLog, difference: firstDifference };
const fields: RecordFormat = {
  ...inOneFile,
  name: message('records.format.fields'),
  hasFields: true,
  appendable: true,
};
const free: RecordFormat = { ...inOneFile, name: message('records.format.free'), hasFields: false, appendable: false };

/** By the `style` that the config gives a source. */
const FORMATS: Record<LogSource['style'], RecordFormat> = {
  fields,
  free,
  adr,
};

/** The format of an entry, a log or a source. */
export const formatOf = ({ style }: Pick<LogSource, 'style'>): RecordFormat => FORMATS[style];
