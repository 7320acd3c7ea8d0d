import { posix } from 'node:path';
import { ADR_POINTER, adrSource } from '../../config/config.ts';
import { coverOf, isTeamsOwn, isTinjausOwn, settingsOf, type Claim, type Source } from '../sources.ts';
import type { LogKind } from '../../logs/entry.ts';
import { isText, type RepoFile } from '../../files/files.ts';
import { isArchive } from '../../logs/archives.ts';
import { splitLines } from '../../text/strings.ts';
import { couldBeLogName, isScaffolding, RECORD_GLOBS, recordName, resolvePath, type RecordName } from './names.ts';

const USUAL_FOLDERS = ['doc/adr', 'docs/adr', 'docs/decisions', 'doc/architecture/decisions'];
const LATER_FOLDERS = ['adr', 'adrs', 'docs/adrs', 'docs/architecture/decisions'];
const SHOWS_HOW = /\/_{0,2}(?:fixtures?|examples?|samples?|templates?|testdata|vendor|node_modules)_{0,2}\//i;

/** Where records are read whatever the config says. */
export const usualFolders = (): Source[] => [
  ...USUAL_FOLDERS.map((path): Source => ({ ...adrSource(path), implied: 'always' })),
  ...LATER_FOLDERS.map((path): Source => ({ ...adrSource(path), implied: 'later' })),
];

export const isPointer = (path: string): boolean => posix.basename(path) === ADR_POINTER && isTeamsOwn(path);

export const sourcesNamedBy = (pointers: RepoFile[]): Source[] =>
  pointers.filter(isText).flatMap(({ path, text }) => {
    const named = splitLines(text.trim())[0]?.trim().replaceAll('\\', '/');
    const folder = named && named.length < 1000 && resolvePath(posix.dirname(path), named);
    // The file names a folder to read, and can leave none out.
    return folder && !folder.startsWith('!') ? { ...adrSource(folder), implied: 'always' } : [];
  });

const folderGlobs = (folder: string) => (folder === '.' ? RECORD_GLOBS : [folder, `${folder.replace(/\/$/, '')}/**`]);

/** A log's claim on a file, and the source that it comes from. */
interface Rival {
  claim: Claim;
  source: Source;
}

/** Takes a file that is named like a record, in a folder of records or among logs. Any other is left to the log. */
export function recordClaimer(folders: Source[], all: Source[]): (path: string, log?: Rival) => Claim | null {
  const covers = folders.map((source) => ({ source, test: coverOf(source, folderGlobs(source.path)) }));
  return (path, log) => {
    const name = recordName(path);
    const around = name ? covers.filter(({ test }) => test(path)).map(({ source }) => source) : [];
    if (!name || !isRecordBeside(path, name, around, log)) return log?.claim ?? null;
    const covering = log ? [...around, log.source] : around;
    const named = covering.find(({ implied }) => !implied);
    if (covering.length === 0 || isScaffolding(name) || isTinjausOwn(path)) return null;
    if (!named && SHOWS_HOW.test(path)) return null;
    return {
      style: 'adr',
      order: 'oldest-first',
      archived: false,
      ...settingsOf(named, all),
      unnamed: covering.every(({ unnamed }) => unnamed) || undefined,
      readSince: readSince(name, covering),
      unless: !name.isClassic && name.markup === 'markdown' ? log?.claim : undefined,
    };
  };
}

function isRecordBeside(path: string, name: RecordName, folders: Source[], log?: Rival): boolean {
  // `glaze-2.md` is a record only where the config says that the folder holds nothing else.
  if (name.prefix && couldBeLogName(path)) return folders.some(({ implied }) => !implied) && !isArchive(path);
  if (!log) return true;
  if (couldBeLogName(path)) {
    const isNamedByDay = name.date?.length === 'YYYY-MM-DD'.length && name.slug !== '';
    return isNamedByDay && folders.some(({ implied }) => implied !== 'later');
  }
  return name.isClassic || folders.length > 0 || log.source.style === 'fields';
}

function readSince({ isClassic }: RecordName, covering: Source[]): LogKind['readSince'] {
  if (covering.every(({ implied }) => implied === 'found')) return 'found';
  return isClassic && covering.some(({ implied }) => !implied || implied === 'always') ? 'always' : 'later';
}
