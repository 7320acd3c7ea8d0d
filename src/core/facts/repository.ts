import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { RawFile } from '../files/files.ts';
import type { Message } from '../messages/message.ts';

/** The tracked files of one version of the repository. */
export interface RepositoryFiles {
  /** The paths that a pattern matches, in order. */
  matching: (pattern: string) => Promise<string[]>;
  /** Files at paths that `matching` gave. Few are held at a time. */
  read: (paths: string[]) => AsyncIterable<RawFile>;
  /** The last day on which a file that the pattern matches was deleted. `hidden` where a shallow clone may hide it. */
  lastDeleted: (pattern: string) => Promise<{ day: string | null; hidden: boolean }>;
  /** The version at the end of an earlier day. */
  asOf: (day: string) => Promise<RepositoryFiles>;
  /** Why there is no such version. It then has no files. */
  lacks?: Message;
}

/** Null for a file that is no text. */
export function textIn(bytes: Uint8Array): string | null {
  const text = legacyHookDecode(bytes);
  return text.includes('\0') ? null : text;
}
