import { english } from '../../core/messages/say.ts';
import { UserError } from '../../core/errors.ts';
import { isText, isUnreadable, type RepoFile } from '../../core/files.ts';
import type { Fault } from '../../core/findings.ts';
import { pathMatcher } from '../../core/globs.ts';
import { MEMORY_GLOB } from '../../core/memory/memory.ts';
import type { ClosedTask } from '../../core/report.ts';
import { maskSecrets } from '../../core/secrets/find.ts';
import { parseWorklog } from '../../core/worklog/parse.ts';
import { matchSteps, removalFaults, worklogFaults } from '../../core/worklog/rules.ts';
import { describeTask, taskOfPath, WORKLOG_GLOB } from '../../core/worklog/tasks.ts';
import { readFiles, type Tree } from '../../repo/tree.ts';
import type { Range } from './range.ts';
import { unreadableFaults } from './unreadable.ts';
import { sameFile } from './versions.ts';

const byTask = (files: RepoFile[]) => new Map(files.map((file) => [taskOfPath(file.path), file]));

/** The worklogs and memories that a change touches. */
export async function checkJournal(range: Range): Promise<{ faults: Fault[]; closedTasks: ClosedTask[] }> {
  const worklogs = range.changed.filter(pathMatcher([WORKLOG_GLOB]));
  const memories = range.changed.filter(pathMatcher([MEMORY_GLOB]));
  const read = async (tree: Tree, paths: string[]) => {
    if (paths.length > 0) await tree.candidates([WORKLOG_GLOB, MEMORY_GLOB]);
    return tree.read(paths);
  };
  const [old, now, oldMemories, newMemories] = await Promise.all([
    read(range.before, worklogs).then(byTask),
    read(range.after, worklogs).then(byTask),
    read(range.before, memories),
    read(range.after, memories),
  ]);
  const onTip = byTask(await read(range.tip, worklogs));

  const faults = unreadableFaults([...now.values(), ...newMemories].filter(isUnreadable), range.changed);
  const closedTasks: ClosedTask[] = [];
  for (const id of new Set([...old.keys(), ...now.keys()])) {
    const [before, after, tip] = [old.get(id), now.get(id), onTip.get(id)];
    // What the base has too, as after a squash merge of the branch below, is not this change's doing.
    if (sameFile(after, tip)) continue;
    if (!after && tip && isText(tip)) faults.push(...removalFaults(tip));
    if (!after || !isText(after)) continue;
    faults.push(...worklogFaults(before && isText(before) ? before : undefined, after));
    const task = describeTask(after.path, parseWorklog(after.text));
    const close = task.steps.filter(({ kind }) => kind === 'close').slice(-1);
    const isNew = matchSteps(close, tip && isText(tip) ? parseWorklog(tip.text) : []).size === 0;
    if (task.summary && isNew) closedTasks.push({ id, path: task.path, summary: maskSecrets(task.summary) });
  }
  const unchanged = new Map(oldMemories.map((file) => [file.path, file]));
  const changed = newMemories.filter((file) => !sameFile(file, unchanged.get(file.path)));
  return { faults: [...faults, ...(await memoryFaults(changed))], closedTasks };
}

/** Every worklog and memory as it stands. */
export async function allJournalFaults(tree: Tree): Promise<Fault[]> {
  const [worklogs, memories] = await Promise.all([readFiles(tree, [WORKLOG_GLOB]), readFiles(tree, [MEMORY_GLOB])]);
  return [
    ...worklogs.filter(isText).flatMap((file) => worklogFaults(undefined, file)),
    ...(await memoryFaults(memories)),
    ...unreadableFaults([...worklogs, ...memories].filter(isUnreadable), []),
  ];
}

/** The YAML parser loads only where there is a memory to check. */
async function memoryFaults(files: RepoFile[]): Promise<Fault[]> {
  if (files.length === 0) return [];
  const { parseSharedMemory } = await import('../../core/memory/parse.ts');
  return files.filter(isText).flatMap((file): Fault[] => {
    const problem = parseSharedMemory(file);
    if (!(problem instanceof UserError)) return [];
    const named = problem.field ? file.text.search(new RegExp(`^${problem.field}:`, 'im')) : 0;
    const line = file.text.slice(0, Math.max(named, 0)).split('\n').length;
    return [
      {
        rule: 'memory-format',
        path: file.path,
        line,
        message: problem.message,
        hint: problem.fix && english(problem.fix),
      },
    ];
  });
}
