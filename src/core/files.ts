export const MAX_FILE_BYTES = 20 * 1024 * 1024;

/** A file's text as stored, byte order mark and line ends included. */
export interface TextFile {
  path: string;
  text: string;
}

export interface UnreadableFile {
  path: string;
  /** Completes the sentence "The file …". */
  cause: string;
  fix: string;
}

export type RepoFile = TextFile | UnreadableFile;

export const isText = (file: RepoFile): file is TextFile => 'text' in file;
export const isUnreadable = (file: object): file is UnreadableFile => 'cause' in file;

export const UNREADABLE = {
  large: { cause: 'is larger than 20 MB', fix: 'Split it into smaller files.' },
  link: { cause: 'is a symbolic link', fix: 'Put the file itself there, or leave the link out in the config.' },
  encoding: { cause: 'is not UTF-8', fix: 'Save it as UTF-8.' },
};

export const describeUnreadable = (file: UnreadableFile): string => `${file.path} ${file.cause}.`;

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function decodeFile(path: string, bytes: Uint8Array): RepoFile {
  try {
    return { path, text: utf8.decode(bytes) };
  } catch {
    return { path, ...UNREADABLE.encoding };
  }
}
