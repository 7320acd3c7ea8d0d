import { isUnreadable, type RawFile } from '../../../files/files.ts';
import { message, sentences } from '../../../messages/message.ts';
import type { Part } from '../table.ts';
import { csv } from './csv.ts';
import { json } from './json.ts';
import type { FileKind } from './kind.ts';
import { workbook } from './workbook.ts';
import { zip } from './zip.ts';

export const FILE_KINDS: FileKind[] = [csv, json, workbook, zip];

/** Excel leaves such a file beside a workbook that is open. */
const LOCK = /(?:^|\/)~\$[^/]*$/;

export const fileKindOf = (path: string): FileKind | undefined =>
  LOCK.test(path)
    ? undefined
    : FILE_KINDS.find(({ endings }) => endings.includes(path.slice(path.lastIndexOf('.') + 1).toLowerCase()));

const LFS_POINTER = 'version https://git-lfs';

export async function partsOf(file: RawFile): Promise<Part[]> {
  const { path } = file;
  if (isUnreadable(file)) {
    const isLink = file.problem.id === 'file.isLink';
    return [{ name: '', fault: isLink ? message('export.isLink', { path }) : sentences(file.problem, file.fix) }];
  }
  if (String.fromCharCode(...file.bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER)
    return [{ name: '', fault: message('export.inLfs', { path }) }];
  const parts = (await fileKindOf(path)?.read(path, file.bytes)) ?? [];
  const isEmpty = parts.every(({ tables }) => tables?.length === 0);
  return isEmpty ? [{ name: '', fault: message('export.empty', { path }) }] : parts;
}
