import type { LogSource } from '../config/config.ts';
import { adr } from './adr/format.ts';
import { fields } from './fields/format.ts';
import type { RecordFormat } from './format.ts';
import { free } from './free/format.ts';

/** By the `style` that the config gives a source. */
const FORMATS: Record<LogSource['style'], RecordFormat> = {
  fields,
  free,
  adr,
};

/** The format of an entry, a log or a source. */
export const formatOf = ({ style }: Pick<LogSource, 'style'>): RecordFormat => FORMATS[style];
