import { posix, relative, isAbsolute, sep } from 'node:path';
import type { Log } from '../core/logs/entry.ts';
import { domainOf } from '../core/decisions/locations.ts';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { quoted } from '../core/text/strings.ts';
import type { Repo } from '../repo/git.ts';
import { noEntriesNote, type Workspace } from './workspace.ts';

/** What a path that the user typed may mean from the repository's root: from where they stand first. */
export function pathsMeant(repo: Repo, typed: string): string[] {
  const slashed = (path: string) => path.split(sep).join('/');
  if (isAbsolute(typed)) return [slashed(relative(repo.root, typed))];
  return [posix.join(repo.prefix, slashed(typed)), posix.normalize(slashed(typed))];
}

const folded = (text: string) => text.normalize('NFC').toLowerCase();

/** The logs, archives aside, that a path or a domain name such as `ads` stands for. */
export function logsNamed({ repo, decisions }: Workspace, name: string): Log[] {
  const live = decisions.logs.filter(({ archived }) => !archived);
  const [exact] = pathsMeant(repo, name).flatMap((meant) => live.filter(({ path }) => folded(path) === folded(meant)));
  return exact ? [exact] : live.filter(({ path }) => folded(domainOf(path)) === folded(name));
}

export function requireLogs(workspace: Workspace, name: string): Log[] {
  const logs = logsNamed(workspace, name);
  if (logs.length > 0) return logs;
  const known = workspace.decisions.logs
    .filter(({ archived, entries }) => !archived && entries.length > 0)
    .map(({ path }) => path);
  const fix =
    known.length > 0
      ? message('writing.noLog.fix', { paths: known.slice(0, 20) })
      : noEntriesNote(workspace.config, workspace.decisions);
  throw new UserError(message('writing.noLog', { name }), fix, 'log');
}

export function soleLog(logs: Log[], name: string): Log {
  const [log, other] = logs;
  if (log && !other) return log;
  const problem = message('writing.severalLogs', { name: quoted(name), paths: logs.map(({ path }) => path) });
  throw new UserError(problem, message('writing.severalLogs.fix'), 'log');
}
