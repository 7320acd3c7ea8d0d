import { posix } from 'node:path';
import { UserError } from '../../messages/errors.ts';
import { message, type Message } from '../../messages/message.ts';
import type { Command, NewId, Renumbered, Subject } from '../format.ts';
import type { Entry } from '../../logs/entry.ts';
import type { TextFile } from '../../files/files.ts';
import { splitId } from '../../logs/ids.ts';
import { cannotWrite, withNumber } from './write-status.ts';
import { markupOf } from './names.ts';

export function recordRefusal(command: Command, subject: Subject): UserError | undefined {
  const { path, id } = subject;
  const forLog = (fix: Message) =>
    new UserError(message('writing.notForLog', { path, format: message('records.format.adr'), command }), fix, 'log');
  const forRecord = (fix: Message, typed: string = command) =>
    new UserError(message('writing.notForRecord', { id: id ?? path, command: typed }), fix, 'id');
  switch (command) {
    case 'add':
      return forLog(message('writing.add.withAdrTool'));
    case 'retire':
    case 'archive':
      return forLog(message('writing.retire.oneByOne'));
    case 'supersede':
    case 'correct':
      return forRecord(message('writing.notForRecord.supersedes'), 'add --supersedes');
    case 'keep':
      return forRecord(message('writing.notForRecord.keep', { id: id ?? '' }));
    case 'promote':
      return forRecord(message('writing.notForRecord.promote'));
    case 'done':
    case 'cancel':
      return markupOf(path) === 'markdown'
        ? undefined
        : cannotWrite(subject, subject.undecided ? 'rejected' : 'deprecated');
    case 'insert':
    case 'dropCopy':
    case 'reorder':
      return new UserError(message('fixes.pathTaken', { path }));
    case 'renumber':
      return undefined;
  }
}

export function renumberRecords(newIds: NewId[], textOf: (path: string) => string): Renumbered {
  const moved = new Map<string, TextFile>();
  const renamers = newIds.map(({ entry, id }) => {
    const number = Number(splitId(id)?.digits);
    const file = withNumber(entry, textOf(entry.path), number);
    moved.set(entry.path, file);
    return recordRenamer(entry, file.path, number);
  });
  return { moved, rewrite: (line) => renamers.reduce((text, rename) => rename(text), line) };
}

/** Rewrites the ways to name a record: a link to its file, the number in that link's text, and `ADR-7` or `ADR 7`. */
function recordRenamer({ id, path }: Entry, newPath: string, number: number): (line: string) => string {
  const { prefix = '', digits = '' } = splitId(id ?? '') ?? {};
  const oldNumber = `0*${Number(digits)}`;
  const padded = (old: string) => String(number).padStart(old.length, '0');
  const mention = new RegExp(String.raw`(?<=(?<![\w-])${prefix}[- #]{0,2})${oldNumber}(?![\w-]|\.\w)`, 'gi');
  const inLabel = new RegExp(String.raw`(?<=^\[\W{0,3})${oldNumber}(?!\d)`);
  return (line) =>
    line
      .replace(/\[[^[\]]*\]\([^()]*\)/g, (link) =>
        link.includes(posix.basename(path)) ? link.replace(inLabel, padded) : link,
      )
      .replaceAll(posix.basename(path), () => posix.basename(newPath))
      .replace(mention, padded);
}
