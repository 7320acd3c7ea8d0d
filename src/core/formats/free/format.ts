import { message } from '../../messages/message.ts';
import type { Command, Format, Subject } from '../format.ts';
import { asWritten, ONE_FILE } from '../log/format.ts';
import { UserError } from '../../messages/errors.ts';
import { newArchivePath } from '../../logs/archives.ts';
import { freeDifference } from './difference.ts';
import { FREE_GRAMMAR } from './parse-entry.ts';
import { readLog } from '../log/parse.ts';

const name = message('records.format.free');

/** A log that a team writes in its own way. */
export const free: Format = {
  ...ONE_FILE,
  name,
  parse: (file, kind, cache) => readLog(FREE_GRAMMAR, file, kind, cache),
  difference: freeDifference,
  isRewrapped: () => false,
  isRecast: (gone, added) => added.title === gone.title || (added.date !== null && added.date === gone.date),
  display: asWritten,
  omissions: () => [],
  advice: { ...ONE_FILE.advice, endByHand: message('issue.noStatus') },
  refusal,
  withStatusOf: (_entry, other) => other.text,
};

function refusal(command: Command, { path }: Subject): UserError | undefined {
  if (['done', 'cancel', 'insert', 'reorder'].includes(command)) return undefined;
  const fix =
    command === 'retire'
      ? message('writing.retire.byHand', { archive: newArchivePath(path, 'en') })
      : message('writing.add.byHand');
  const typed = command === 'supersede' ? 'add --supersedes' : command;
  return new UserError(message('writing.notForLog', { path, format: name, command: typed }), fix, 'log');
}
