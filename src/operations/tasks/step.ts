import { requireStorable } from '../../core/markdown/verbatim.ts';
import { message } from '../../core/messages/message.ts';
import { appendStep } from '../../core/worklog/append.ts';
import type { StepKind, Task } from '../../core/worklog/tasks.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { writeText } from '../../repo/write.ts';
import { refuseSecrets } from '../secrets.ts';
import { taskIn, worklogOf } from './list.ts';

/** Adds an entry to a task's worklog, and resolves to the task as it then stands. */
export async function addStep(
  repo: Repo,
  { task, kind, text = '' }: { task: string; kind: StepKind; text?: string },
  now: () => Date,
): Promise<Task> {
  const field = kind === 'close' ? 'summary' : 'content';
  if (kind !== 'complete') requireStorable(text, field, message(`task.wanted.${kind}`));
  await refuseSecrets({ task, [field]: text }, repo);
  return withLock(repo, () => {
    const old = worklogOf(repo, task);
    const file = { path: old.path, text: appendStep(old, { now: now(), kind, text }) };
    if (file.text !== old.text) writeText(repo, file);
    return taskIn(file);
  });
}
