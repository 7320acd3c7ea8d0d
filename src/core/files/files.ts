import { message, type Message } from '../messages/message.ts';

export const MAX_FILE_BYTES = 20 * 1024 * 1024;

/** A file's text as stored, byte order mark and line ends included. */
export interface TextFile {
  path: string;
  text: string;
}

export interface UnreadableFile {
  path: string;
  line?: number;
  problem: Message;
  fix: Message;
}

export type RepoFile = TextFile | UnreadableFile;

export const isText = (file: RepoFile): file is TextFile => 'text' in file;
export const isUnreadable = (file: object): file is UnreadableFile => 'problem' in file;

export const unreadableFile = (path: string, cause: 'tooLarge' | 'isLink' | 'notUtf8'): UnreadableFile => ({
  path,
  problem: message(`file.${cause}`, { path }),
  fix: message(`file.${cause}.fix`),
});

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** A file before it is taken for text. */
export type RawFile = { path: string; bytes: Uint8Array } | UnreadableFile;

export function decodeFile(file: RawFile): RepoFile {
  if (isUnreadable(file)) return file;
  const { path, bytes } = file;
  try {
    return { path, text: utf8.decode(bytes) };
  } catch {
    return unreadableFile(path, 'notUtf8');
  }
}
