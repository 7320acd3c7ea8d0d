import type { TextFile } from '../../core/files/files.ts';
import { requireStorable } from '../../core/markdown/verbatim.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { ownsTask, shortName, type Scope } from '../../core/recall/log-names.ts';
import { wordsOf } from '../../core/text/strings.ts';
import { appendStep } from '../../core/worklog/append.ts';
import { withLogLine } from '../../core/worklog/log-line.ts';
import type { StepKind, Task } from '../../core/worklog/tasks.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { writeText } from '../../repo/write.ts';
import { scopeOf } from '../pick-logs.ts';
import { refuseSecrets } from '../secrets.ts';
import { openWorkspace } from '../workspace.ts';
import { taskIn, worklogOf } from './list.ts';

/** Adds an entry to a task's worklog, and resolves to the task as it then stands. */
export async function addStep(
  repo: Repo,
  { task, kind, text = '', log }: { task: string; kind: StepKind; text?: string; log?: string },
  now: () => Date,
): Promise<Task> {
  const field = kind === 'close' ? 'summary' : 'content';
  if (kind !== 'complete') requireStorable(text, field, message(`task.wanted.${kind}`));
  await refuseSecrets({ task, [field]: text }, repo);
  const scope = log === undefined ? null : scopeOf(await openWorkspace(repo), [log]);
  return withLock(repo, () => {
    const old = worklogOf(repo, task);
    const placed = scope ? placedIn(scope, old) : old;
    const file = { path: old.path, text: appendStep(placed, { now: now(), kind, text }) };
    if (file.text !== old.text) writeText(repo, file);
    return taskIn(file);
  });
}

/** The worklog as one of the scope's log. Clients often get action items of one name, and those must not run together. */
function placedIn(scope: Scope, worklog: TextFile): TextFile {
  const [task, [log]] = [taskIn(worklog), scope.chosen];
  const [owner] = task.logNames;
  if (!log || (owner !== undefined && ownsTask(scope, task))) return worklog;
  if (owner === undefined) return { ...worklog, text: withLogLine(worklog.text, log.path, log.prefixes.at(-1)) };
  const otherId = [...wordsOf(shortName(scope.logs, log)), task.id].join('-');
  const problem = message('task.ofOtherLog', { id: task.id, log: owner });
  throw new UserError(problem, message('task.ofOtherLog.fix', { id: otherId }), 'task');
}
