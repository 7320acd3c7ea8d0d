import { compareText } from '../../core/text/collections.ts';
import { UserError } from '../../core/messages/errors.ts';
import { isText, isUnreadable, type TextFile } from '../../core/files/files.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { requireName } from '../../core/files/names.ts';
import { logNamesIn } from '../../core/worklog/log-line.ts';
import { parseWorklog } from '../../core/worklog/parse.ts';
import { describeTask, WORKLOG_FOLDER, type Task } from '../../core/worklog/tasks.ts';
import { requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { readByName, readFolder } from '../../repo/named-files.ts';

const STATUSES = ['open', 'closed', 'complete'];

export const taskIn = ({ path, text }: TextFile): Task => describeTask(path, parseWorklog(text), logNamesIn(text));

/** The tasks of the work tree: open, closed, then complete, each the latest first. `warnings` name unreadable files. */
export function listTasks(repo: Repo): { tasks: Task[]; warnings: Message[] } {
  const files = readFolder(repo, WORKLOG_FOLDER);
  const tasks = files
    .filter(isText)
    .map(taskIn)
    .filter(({ steps }) => steps.length > 0);
  tasks.sort(
    (a, b) =>
      STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
      compareText(b.updated ?? '', a.updated ?? '') ||
      compareText(a.id, b.id),
  );
  const warnings = files.filter(isUnreadable).map(({ problem }) => message('task.leftOut', { problem }));
  return { tasks, warnings };
}

/** Empty for a task that has not started. */
export function worklogOf(repo: Repo, typedId: string): TextFile {
  const id = requireName(typedId, 'task');
  return requireText(readByName(repo, WORKLOG_FOLDER, id) ?? { path: `${WORKLOG_FOLDER}/${id}.md`, text: '' });
}

export function requireTask(repo: Repo, id: string): Task {
  const task = taskIn(worklogOf(repo, id));
  if (task.steps.length > 0) return task;
  throw new UserError(message('task.absent', { id }), message('task.absent.fix'), 'task');
}
