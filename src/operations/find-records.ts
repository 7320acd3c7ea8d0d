import { groupBy } from '../core/text/collections.ts';
import { adrSource, type LogSource } from '../core/config/config.ts';
import { detectLog, firstUnreadEntry } from '../core/formats/detect.ts';
import { LOG_NAME, logFinder } from '../core/decisions/locations.ts';
import { describeDefect, newDefects, type Defect } from '../core/logs/problems.ts';
import { decisionsReader, type Decisions } from '../core/decisions/reader.ts';
import { isText } from '../core/files/files.ts';
import { fileOf, folderOf, isScaffolding, markupOf, readStem, recordName } from '../core/formats/adr/names.ts';
import { looksLikeRecord } from '../core/formats/adr/parse.ts';
import { formatOf } from '../core/formats/index.ts';
import { pathMatcher } from '../core/text/globs.ts';
import { message, sentences, type Message } from '../core/messages/message.ts';
import type { Tree } from '../repo/tree.ts';
import { isArchive } from '../core/logs/archives.ts';

// Decisions that the config does not name, or that cannot be read at all.

const RECORD_FOLDER =
  /^(?:.*\/)?[._]?(?:(?:\w+[-_])?adrs?|keputusan|(?:\w+[-_ ])?(?:decisions|decision[-_ ](?:records?|logs?)))(?=\/|$)/i;
const ABOUT_THE_FOLDER = /(?:^|\/)(?:_?index|readme|contributing|summary)\.\w+$|template[^/]*$/i;
const NOT_THE_TEAMS_OWN =
  /(?:^|[/._-])(?:tests?|fixtures?|examples?|samples?|templates?|testdata|vendor|node_modules)_{0,2}\//i;
const OTHER_DOCUMENT = /\.(?:txt|text|org|html?|tex|typ|textile|(?:media)?wiki|[qr]md|docx?|odt|rtf|pdf)$/i;
/** So that a repository of many numbered pages is not read whole. */
const SAMPLES_PER_FOLDER = 5;
const MOST_NAMED = 5;

/** The files that may be the team's decisions: not examples, and not left out by the config. */
async function ownPaths(tree: Tree, sources: LogSource[]): Promise<string[]> {
  const isLeftOut = pathMatcher(sources.flatMap(({ path }) => (path.startsWith('!') ? path.slice(1) : [])));
  return (await tree.candidates([])).filter((path) => !NOT_THE_TEAMS_OWN.test(path) && !isLeftOut(path));
}

/** The folder of records that a path plainly lies in, going by names alone. */
function recordFolderOf(path: string): string | undefined {
  const name = recordName(path);
  if (!name || isScaffolding(name)) return undefined;
  return (
    RECORD_FOLDER.exec(name.folder)?.[0] ?? (/(?:^|[-_ ])adr[-_ \d]/i.test(fileOf(path)) ? name.folder : undefined)
  );
}

/** The paths without those that stand among other documents and are only named after a record: `plans/adr-7-rollout.md`. */
async function withoutCompanions(tree: Tree, paths: string[]): Promise<string[]> {
  const isInRecordFolder = (path: string) => RECORD_FOLDER.test(folderOf(path));
  const numberOf = (path: string) => Number(recordName(path)?.digits);
  const elsewhere = paths.filter((path) => !isInRecordFolder(path) && recordFolderOf(path));
  if (elsewhere.length === 0) return paths;
  const taken = new Set((await tree.candidates([])).filter(isInRecordFolder).map(numberOf));
  const [named, documents] = [groupBy(elsewhere, folderOf), groupBy(paths.filter(markupOf), folderOf)];
  const isOneOfFew = (folder: string) => (named.get(folder)?.length ?? 0) * 2 <= (documents.get(folder)?.length ?? 0);
  const files = await tree.read(elsewhere.filter((path) => taken.has(numberOf(path)) && isOneOfFew(folderOf(path))));
  const companions = new Set(files.flatMap((file) => (isText(file) && !looksLikeRecord(file) ? file.path : [])));
  return paths.filter((path) => !companions.has(path));
}

const outermost = (folders: string[]) =>
  [...new Set(folders)].filter((folder, _, all) => !all.some((other) => folder.startsWith(`${other}/`)));

/**
 * The sources that a config needs on top of the given ones: folders of records that they miss or do not name, and logs
 * that are free-form or newest first. Put them before the others, as the first source that covers a file decides.
 */
export async function findOtherSources(tree: Tree, known: LogSource[]): Promise<LogSource[]> {
  const kindOf = logFinder(known);
  const uncovered = await withoutCompanions(
    tree,
    (await ownPaths(tree, known)).filter((path) => !kindOf(path)),
  );
  const covered = (await tree.candidates([])).filter((path) => kindOf(path));
  const isLog = (path: string) => kindOf(path)?.style !== 'adr';

  const unnamed = decisionsReader()(await tree.read(covered.filter((path) => kindOf(path)?.unnamed)), kindOf).entries;
  const numbered = uncovered.filter((path) => recordName(path) && !recordFolderOf(path));
  const samples = [...groupBy(numbered, (path) => recordName(path)?.folder ?? '.')];
  const byText: string[] = [];
  for (const [folder, paths] of samples) {
    const files = (await tree.read(paths.slice(-SAMPLES_PER_FOLDER))).filter(isText);
    if (files.filter((file) => looksLikeRecord(file)).length * 2 > files.length) byText.push(folder);
  }
  const folders = outermost([
    ...unnamed.flatMap(({ path, folder }) => (folder ? (recordFolderOf(path) ?? folder) : [])),
    ...uncovered.flatMap((path) => recordFolderOf(path) ?? []),
    ...byText,
  ]);

  const logs = [...covered.filter(isLog), ...uncovered.filter((path) => LOG_NAME.test(path))].sort();
  const files = await tree.read(logs.filter((path) => !isArchive(path) && !ABOUT_THE_FOLDER.test(path)));
  const detected = files.filter(isText).flatMap((file) => {
    const [source, kind] = [detectLog(file), kindOf(file.path)];
    // What the config says of a log by more than a plain path is the user's choice.
    return source && (!kind || isPlain(kind)) && !isPlain(source) ? source : [];
  });
  return [...detected, ...folders.map(adrSource)];
}

const isPlain = (source: Pick<LogSource, 'style' | 'order'>) =>
  source.style === 'fields' && source.order === 'oldest-first';

export function sourceName(source: LogSource): Message {
  const format = formatOf(source).name;
  return source.order === 'newest-first' ? message('records.newestFirst', { format }) : format;
}

/** The status words that neither Tinjau nor the config knows, the most used first. */
export const unknownStatuses = ({ entries }: Decisions): { word: string; count: number }[] =>
  [...groupBy(entries, ({ unknownStatus }) => unknownStatus?.toLowerCase())]
    .flatMap(([word, records]) => (word ? { word, count: records.length } : []))
    .sort((a, b) => b.count - a.count);

/**
 * What looks like decisions and is not read, so that "no errors" never stands for "read nothing". An entry that was
 * not there in `before` is left out: it has a finding.
 */
export async function unreadNotes(
  tree: Tree,
  sources: LogSource[],
  decisions: Decisions,
  before = decisions,
): Promise<Message[]> {
  const recordLogs = decisions.logs.filter((log) => log.style === 'adr');
  const numbers = new Map(
    recordLogs.map(({ path, entries }) => [path, entries.map((entry) => Number(recordName(entry.path)?.digits))]),
  );
  const isAmongRecords = (folder: string) => numbers.has(folder) || RECORD_FOLDER.exec(folder)?.[0] === folder;
  const isRead = new Set(decisions.unreadable.map(({ path }) => path));
  for (const log of decisions.logs) {
    if (recordLogs.includes(log)) for (const { path } of log.entries) isRead.add(path);
    else if (log.entries.length + log.problems.length > 0) isRead.add(log.path);
  }
  const unread = (await ownPaths(tree, sources)).filter((path) => !isRead.has(path));
  const empty = new Set(decisions.logs.map(({ path }) => path));

  const isCovered = logFinder(sources);
  const uncovered = await withoutCompanions(
    tree,
    unread.filter((path) => !isCovered(path)),
  );
  const folders = outermost(uncovered.flatMap((path) => recordFolderOf(path) ?? []));
  const loose = unread.filter((path) => !ABOUT_THE_FOLDER.test(path) && (empty.has(path) || !recordName(path)));
  const foreign = loose.filter((path) => {
    const name =
      OTHER_DOCUMENT.test(path) && isAmongRecords(folderOf(path)) && readStem(fileOf(path).replace(/\.\w+$/, ''));
    // One with the number of a record is a copy or an attachment.
    return name && !numbers.get(folderOf(path))?.includes(Number(name.digits));
  });
  const mayBeLog = (path: string) => empty.has(path) || LOG_NAME.test(path);
  const documents = loose.filter((path) => markupOf(path) && (mayBeLog(path) || isAmongRecords(folderOf(path))));
  const files = (await tree.read(documents)).filter(isText);
  const logs = files.flatMap((file) => (mayBeLog(file.path) && detectLog(file)) || []);
  const others = files.filter((file) => !logs.some(({ path }) => path === file.path));
  const unnumbered = others.filter((file) => looksLikeRecord(file));
  const undated = others.flatMap((file) => {
    const defect = mayBeLog(file.path) && !unnumbered.includes(file) && firstUnreadEntry(file);
    return defect ? noteOf(file.path, defect) : [];
  });

  const listed = (id: 'records.unread.markup' | 'records.unread.name', paths: string[]) =>
    paths.length > 0 ? [message(id, { paths: paths.slice(0, MOST_NAMED), count: paths.length })] : [];
  return [
    ...[...logs, ...folders.map(adrSource)].map((source) =>
      message('records.unread.source', { path: source.path, kind: sourceName(source) }),
    ),
    ...listed('records.unread.markup', foreign),
    ...listed(
      'records.unread.name',
      unnumbered.map(({ path }) => path),
    ),
    ...[...unreadEntries(decisions, before), ...undated].slice(0, MOST_NAMED),
  ];
}

function unreadEntries({ logs }: Decisions, before: Decisions): Message[] {
  return logs.flatMap(({ path, problems }) => {
    const unread = problems.filter(({ kind }) => kind === 'unread');
    const fresh = unread.length > 0 ? newDefects(unread, before.logs.find((log) => log.path === path)?.problems) : [];
    return unread.filter((defect) => !fresh.includes(defect)).map((defect) => noteOf(path, defect));
  });
}

function noteOf(path: string, defect: Defect): Message {
  const { message: said, hint } = describeDefect(defect);
  return message('records.unread.entry', { path, line: defect.offset + 1, said: sentences(said, hint) });
}
