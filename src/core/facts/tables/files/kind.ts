import { textIn } from '../../repository.ts';
import { message } from '../../../messages/message.ts';
import type { Part } from '../table.ts';

/** A kind of file that has tables. */
export interface FileKind {
  endings: string[];
  /** Its parts have names, and a pattern can pick them as it would the files of a folder. */
  hasParts: boolean;
  read: (path: string, bytes: Uint8Array) => Part[] | Promise<Part[]>;
}

/** Rows times columns. No file within the limit on size has more, unless nearly all its rows are ragged. */
export const MOST_CELLS = 25_000_000;

export const textFile = (endings: string[], parse: (path: string, text: string) => Part): FileKind => ({
  endings,
  hasParts: false,
  read(path, bytes) {
    const text = textIn(bytes);
    return [text === null ? { name: '', fault: message('export.notText', { path }) } : parse(path, text)];
  },
});
