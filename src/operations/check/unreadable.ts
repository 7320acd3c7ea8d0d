import { english } from '../../core/messages/say.ts';
import { describeUnreadable, type UnreadableFile } from '../../core/files.ts';
import type { Fault } from '../../core/findings.ts';

/** A file that the change did not touch is only a warning. */
export const unreadableFaults = (files: UnreadableFile[], changed: string[]): Fault[] =>
  files.map((file) => ({
    rule: 'file-unreadable',
    path: file.path,
    message: describeUnreadable(file),
    hint: english(file.fix),
    advisory: !changed.includes(file.path),
  }));
