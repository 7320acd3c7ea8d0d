import { DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { decisionsReader } from '../../../src/core/decisions/reader.ts';
import { logFinder, logSources } from '../../../src/core/formats/claims.ts';

export const entriesOf = (files, more = []) =>
  decisionsReader()(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    logFinder([...more.map((path) => ({ path, style: 'adr', order: 'oldest-first' })), ...logSources(DEFAULT_CONFIG)]),
  ).entries;

/** A file with these lines of a patch. */
export const touched = (path, ...lines) => ({ path, lines: lines.length > 0 ? lines : ['-let x = 1;', '+let x = 2;'] });
