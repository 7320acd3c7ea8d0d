import { posix } from 'node:path';
import type { Documents } from '../sources.ts';
import type { Log } from '../../logs/entry.ts';
import { message, type Message } from '../../messages/message.ts';
import type { PathTest } from '../../text/globs.ts';
import { groupBy } from '../../text/collections.ts';
import { isText } from '../../files/files.ts';
import { couldBeLogName, isScaffolding, markupOf, readStem, recordName, type RecordName } from './names.ts';
import { looksLikeRecord } from './parse.ts';
import { recordOf } from './record.ts';

const RECORD_FOLDER =
  /^(?:.*\/)?[._]?(?:(?:\w+[-_])?adrs?|keputusan|(?:\w+[-_ ])?(?:decisions|decision[-_ ](?:records?|logs?)))(?=\/|$)/i;
const OTHER_DOCUMENT = /\.(?:txt|text|org|html?|tex|typ|textile|(?:media)?wiki|[qr]md|docx?|odt|rtf|pdf)$/i;
/** So that a repository of many numbered pages is not read whole. */
const SAMPLES_PER_FOLDER = 5;
const MOST_NAMED = 5;

/** The folder of records that a path plainly lies in, going by names alone. */
export function recordFolderOf(path: string): string | undefined {
  const name = /adr|decision|keputusan/i.test(path) && mayBeRecord(path);
  if (!name) return undefined;
  // `1192-adr-audit.md` is only about records.
  const saysSo = /^(?!\d)(?:.*[-_ ])?adr[-_ \d]/i.test(posix.basename(path));
  return RECORD_FOLDER.exec(name.folder)?.[0] ?? (saysSo ? name.folder : undefined);
}

export function mayBeRecord(path: string): RecordName | null {
  const name = recordName(path);
  return name && !isScaffolding(name) && !(name.prefix && couldBeLogName(path)) ? name : null;
}

export const outermost = (folders: string[]): string[] =>
  [...new Set(folders)].filter((folder, _, all) => !all.some((other) => folder.startsWith(`${other}/`)));

/** The folders that hold records among the uncovered paths: by their names, or by the text of those that may be opened. */
export async function findFolders(documents: Documents, uncovered: string[], mayOpen: PathTest): Promise<string[]> {
  const { paths, strays } = await withoutCompanions(documents, uncovered);
  const byName = paths.flatMap((path) => recordFolderOf(path) ?? []);
  const opened = new Set(
    paths.filter(mayOpen).flatMap((path) => (recordFolderOf(path) ? [] : (mayBeRecord(path)?.folder ?? []))),
  );
  const numbered = groupBy(opened.size > 0 ? paths : [], (path) => mayBeRecord(path)?.folder ?? null);
  const byText = await Promise.all(
    [...opened].map(async (folder) => {
      const files = (await documents.read(numbered.get(folder)?.slice(-SAMPLES_PER_FOLDER) ?? [])).filter(isText);
      return files.filter(looksLikeRecord).length * 2 > files.length ? [folder] : [];
    }),
  );
  return outermost([...byName, ...byText.flat(), ...strays]);
}

/**
 * The paths without those that stand among other documents and are only named after a record: `plans/adr-7-rollout.md`.
 * A stray is a record among numbered pages, which it does not make records too.
 */
async function withoutCompanions(documents: Documents, paths: string[]): Promise<Record<'paths' | 'strays', string[]>> {
  const isInRecordFolder = (path: string) => RECORD_FOLDER.test(posix.dirname(path));
  const numberOf = (path: string) => Number(recordName(path)?.digits);
  const elsewhere = paths.filter((path) => recordFolderOf(path) && !isInRecordFolder(path));
  if (elsewhere.length === 0) return { paths, strays: [] };
  const taken = new Set(documents.paths.filter(isInRecordFolder).map(numberOf));
  const named = groupBy(elsewhere, (path) => posix.dirname(path));
  const isOneOfFew = (others: string[]) => {
    const beside = groupBy(others, (path) => posix.dirname(path));
    return (path: string) =>
      (named.get(posix.dirname(path))?.length ?? 0) * 2 <= (beside.get(posix.dirname(path))?.length ?? 0);
  };
  const [amongAny, amongNumbered] = [isOneOfFew(paths.filter(markupOf)), isOneOfFew(paths.filter(mayBeRecord))];
  const doubtful = elsewhere.filter((path) => amongNumbered(path) || (taken.has(numberOf(path)) && amongAny(path)));
  const files = (await documents.read(doubtful)).filter(isText);
  const records = new Set(files.filter(looksLikeRecord).map(({ path }) => path));
  const left = new Set(files.flatMap(({ path }) => (amongNumbered(path) || !records.has(path) ? path : [])));
  return { paths: paths.filter((path) => !left.has(path)), strays: [...records].filter(amongNumbered) };
}

/** Of the paths that nothing reads, those that are records in all but their markup or their name. */
export async function unreadRecords(documents: Documents, unread: string[], logs: Log[]): Promise<Message[]> {
  const numbers = new Map(
    logs.flatMap(({ path, style, entries }) =>
      style === 'adr' ? [[path, entries.map((entry) => Number(recordOf(entry).digits))] as const] : [],
    ),
  );
  const isAmongRecords = (folder: string) => numbers.has(folder) || RECORD_FOLDER.exec(folder)?.[0] === folder;
  const inLogs = new Set(logs.map(({ path }) => path));
  const loose = unread.filter(
    (path) => isAmongRecords(posix.dirname(path)) && (inLogs.has(path) || !mayBeRecord(path)),
  );
  const foreign = loose.filter((path) => {
    const name = OTHER_DOCUMENT.test(path) && readStem(posix.parse(path).name);
    // One with the number of a record is a copy or an attachment.
    return name && !numbers.get(posix.dirname(path))?.includes(Number(name.digits));
  });
  const unnumbered = (await documents.read(loose.filter(markupOf))).filter(isText).filter(looksLikeRecord);
  const listed = (id: 'records.unread.markup' | 'records.unread.name', paths: string[]) =>
    paths.length > 0 ? [message(id, { paths: paths.slice(0, MOST_NAMED), count: paths.length })] : [];
  return [
    ...listed('records.unread.markup', foreign),
    ...listed(
      'records.unread.name',
      unnumbered.map(({ path }) => path),
    ),
  ];
}
