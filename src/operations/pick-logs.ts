import { posix, relative, isAbsolute, sep } from 'node:path';
import type { Log } from '../core/logs/entry.ts';
import { UserError } from '../core/messages/errors.ts';
import { lines, message, type Message } from '../core/messages/message.ts';
import { logsCalled, namedLogs, type NamedLog, type Scope } from '../core/recall/log-names.ts';
import { quoted } from '../core/text/strings.ts';
import type { Repo } from '../repo/git.ts';
import { lostLogNote, lostLogs } from './lost-logs.ts';
import { noEntriesNote, openWorkspace, type Workspace } from './workspace.ts';

const MOST_CHOICES = 20;

/** What a path that the user typed may mean from the repository's root: from where they stand first. */
export function pathsMeant(repo: Repo, typed: string): string[] {
  const slashed = (path: string) => path.split(sep).join('/');
  if (isAbsolute(typed)) return [slashed(relative(repo.root, typed))];
  return [posix.join(repo.prefix, slashed(typed)), posix.normalize(slashed(typed))];
}

/** The log that a path, a file's name, a folder or an id prefix stands for, if any. A name of several is refused. */
export function findLog(
  { repo, decisions }: Workspace,
  name: string,
  logs = namedLogs(decisions),
): NamedLog | undefined {
  const fitting = logsCalled(logs, name, pathsMeant(repo, name));
  if (fitting.length <= 1) return fitting[0];
  const paths = fitting.slice(0, MOST_CHOICES).map(({ path }) => path);
  const problem = message('writing.severalLogs', { name: quoted(name), paths });
  throw new UserError(problem, message('writing.severalLogs.fix'), 'log');
}

function noSuchLog({ config, decisions }: Workspace, name: string, causes: Message[] = []): UserError {
  const known = decisions.logs.filter(({ archived, entries }) => !archived && entries.length > 0);
  const fix =
    known.length > 0
      ? message('writing.noLog.fix', { paths: known.slice(0, MOST_CHOICES).map(({ path }) => path) })
      : noEntriesNote(config, decisions);
  return new UserError(message('writing.noLog', { name }), lines(...causes, fix), 'log');
}

/** The named log itself, without its archives. */
export function requireLog(workspace: Workspace, name: string): Log {
  const path = findLog(workspace, name)?.path;
  const log = workspace.decisions.logs.find((one) => one.path === path);
  if (!log) throw noSuchLog(workspace, name);
  return log;
}

/** `causes` say why a log may be missing. */
export function scopeOf(workspace: Workspace, names: string[], causes: Message[] = []): Scope {
  const logs = namedLogs(workspace.decisions);
  const chosen = names.map((name) => {
    const log = findLog(workspace, name, logs);
    if (!log) throw noSuchLog(workspace, name, causes);
    return log;
  });
  return { logs, chosen: [...new Set(chosen)] };
}

/** For a command that needs the logs only to tell which are meant. `lost` are notes on those that have gone. */
export async function openScope(repo: Repo, names: string[]): Promise<{ scope: Scope; lost: Message[] }> {
  const workspace = await openWorkspace(repo);
  const lost = (await lostLogs(workspace)).map(lostLogNote);
  return { scope: scopeOf(workspace, names, lost), lost };
}
