import { definitionAt, readDefinitions, type Definitions } from '../markdown/references.ts';
import { scanMarkdown, type Scan } from '../markdown/scan.ts';
import { fieldLabel } from './vocabulary.ts';

// In a log, a footnote ends at the next field.

export const linkDefinitions = (scan: Scan): Definitions => readDefinitions(scan, fieldLabel);

/** The index past the last line of the definition that starts on a line, if one does. */
export const definitionEnd = (scan: Scan, start: number): number | undefined =>
  definitionAt(scan, start, fieldLabel)?.end;

/** Also where its target may follow on the next line. */
export const isDefinition = (line: string): boolean => definitionEnd(scanMarkdown(`${line}\ntarget`), 0) !== undefined;
