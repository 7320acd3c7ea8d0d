import type { Entry } from '../../core/logs/entry.ts';
import { splitId } from '../../core/logs/ids.ts';
import { logFinder } from '../../core/formats/claims.ts';
import type { Language } from '../../core/text/language.ts';
import { languageOf, languageOfFile, styleOf, type EntryStyle } from '../../core/logs/style.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { UserError } from '../../core/messages/errors.ts';
import { isText } from '../../core/files/files.ts';
import { requireCommand, accepting, commandsFor } from '../../core/formats/index.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { CONFIG_PATH } from '../../core/config/config.ts';
import { hasLogName } from '../../core/formats/find.ts';
import { logAt, logsCalled, namedLogs, ownName, shortName } from '../../core/recall/log-names.ts';
import { quoted, wordsOf } from '../../core/text/strings.ts';
import { lostLogNote, lostLogs } from '../lost-logs.ts';
import { findLog, pathsMeant } from '../pick-logs.ts';
import type { Workspace } from '../workspace.ts';
import { isArchive, liveLogOf } from '../../core/logs/archives.ts';
import { nearestName } from './find.ts';

/** A log to add to, and how its entries are written. */
export interface TargetLog {
  path: string;
  isNew: boolean;
  newestFirst: boolean;
  style: EntryStyle;
  /** An id of the log, or its prefix alone. */
  idModel: string;
}

/** The log that a name stands for. Where there is none, a new one in a place that is checked. */
export function targetLog(workspace: Workspace, name: string): TargetLog {
  return describeLog(workspace, findLog(workspace, name)?.path ?? newLogPath(workspace, name));
}

/** The names of the logs that take new entries. */
export function logNames({ decisions }: Workspace): string[] {
  const all = namedLogs(decisions);
  return accepting('add', decisions.logs)
    .filter((log) => !log.archived)
    .map((log) => shortName(all, log));
}

/** A log that the config does not cover, as after its folder was renamed, is still there and must not get a second. */
export async function refuseSecondLog(workspace: Workspace, name: string): Promise<void> {
  if (findLog(workspace, name)) return;
  const meant = (paths: string[]) => logsCalled(paths.map(logAt), name, pathsMeant(workspace.repo, name))[0];
  const lost = (await lostLogs(workspace)).find(({ path, guesses }) => meant([path, ...guesses]));
  if (lost) throw new UserError(lostLogNote(lost), undefined, 'log');
  const isCovered = logFinder(workspace.sources);
  const paths = await workspace.tree.candidates([]);
  const unnamed = meant(paths.filter((path) => hasLogName(path) && !isArchive(path) && !isCovered(path)));
  if (unnamed)
    throw new UserError(message('scope.notInConfig', { path: unnamed.path, config: CONFIG_PATH }), undefined, 'log');
}

/** The log whose name a new one's may be a slip of. */
export const logMeant = (workspace: Workspace, { path, isNew }: TargetLog): string | undefined =>
  isNew ? nearestName(ownName(path), logNames(workspace)) : undefined;

export function newLogWarning(workspace: Workspace, log: TargetLog): Message | undefined {
  const name = logMeant(workspace, log);
  return name === undefined ? undefined : message('writing.newLogBeside', { path: log.path, name });
}

export function describeLog(workspace: Workspace, path: string): TargetLog {
  const { decisions, files, sources } = workspace;
  const kind = decisions.logs.find((log) => log.path === path) ?? logFinder(sources)(path);
  if (!kind) throw notChecked(workspace, path);
  requireCommand('add', { ...kind, path });
  const hasId = (entry: Entry) => entry.id !== null && !entry.joined;
  const own = decisions.entries.filter((entry) => entry.path === path);
  const model =
    own.findLast(hasId) ?? decisions.entries.findLast((entry) => hasId(entry) && liveLogOf(entry.path) === path);
  const file = files.find((candidate) => candidate.path === path);
  const language = languageOfFile(path, file && isText(file) ? file.text : '') ?? usualLanguage(workspace);
  const prefix = wordsOf(ownName(path)).join('-').slice(0, 60);
  return {
    path,
    isNew: !file,
    newestFirst: kind.order === 'newest-first',
    style: styleOf(model ?? own.at(-1), language),
    idModel: model?.id ?? (splitId(`${prefix}-1`) ? `${prefix}-000` : 'dec-000'),
  };
}

function usualLanguage({ config, decisions, files }: Workspace): Language {
  if (config.language !== 'en') return config.language;
  const last = accepting('add', decisions.logs)
    .flatMap(({ entries }) => entries)
    .at(-1);
  const told = files.filter(isText).map(({ path, text }) => languageOfFile(path, text));
  return (last && languageOf(last)) ?? told.find(Boolean) ?? 'en';
}

function newLogPath(workspace: Workspace, name: string): string {
  const kindOf = logFinder(workspace.sources);
  const isDomain = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,99}$/u.test(name);
  const folders = [
    ...accepting('add', workspace.decisions.logs).map(({ path }) => liveLogOf(path).replace(/[^/]+$/, '')),
    `${WORDING[usualLanguage(workspace)].folder}/`,
    ...accepting('add', workspace.sources).map(({ path }) => path.replace(/[^/]*\*.*|[^/]*$/, '')),
  ];
  // Where each client has a folder, as with `*/decision-log.md`, so does a new one.
  const inOwnFolder = workspace.sources
    .filter((source) => /^[^*!]*\*+\/[^*]+$/.test(source.path))
    .map(({ path }) => path.replace(/\*+/, () => name));
  const candidates = isDomain
    ? [...inOwnFolder, ...folders.map((folder) => `${folder}${name}.md`)]
    : pathsMeant(workspace.repo, name);
  const path = candidates.find((candidate) => {
    const kind = kindOf(candidate);
    return (
      kind &&
      commandsFor({ ...kind, path: candidate }, ['add']).length > 0 &&
      !kind.archived &&
      !candidate.startsWith('../')
    );
  });
  if (path) return path;
  throw notChecked(workspace, name);
}

function notChecked({ sources }: Workspace, name: string): UserError {
  const fix = message('writing.notChecked.fix', { places: accepting('add', sources).map(({ path }) => path) });
  return new UserError(message('writing.notChecked', { name: quoted(name) }), fix, 'log');
}
