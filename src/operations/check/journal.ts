import { nameOfFile } from '../../core/files/names.ts';
import type { Inputs } from '../../core/rules/inputs.ts';
import { isText, isUnreadable, type RepoFile, type TextFile, type UnreadableFile } from '../../core/files/files.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import { MEMORY_GLOB } from '../../core/memory/memory.ts';
import type { ClosedTask } from '../../core/check/report.ts';
import { compareWorklogs, matchSteps, type WorklogChange } from '../../core/worklog/compare.ts';
import { parseWorklog } from '../../core/worklog/parse.ts';
import { describeTask, WORKLOG_GLOB } from '../../core/worklog/tasks.ts';
import { readFiles, type Tree } from '../../repo/tree.ts';
import type { Range } from './range.ts';
import { byPath, sameFile } from './versions.ts';

/** Worklogs and memories, as the rules take them. */
export interface JournalFiles {
  worklogs: WorklogChange[];
  memories: TextFile[];
  unreadable: UnreadableFile[];
}

const byTask = (files: RepoFile[]) => new Map(files.map((file) => [nameOfFile(file.path), file]));
const ifText = (file: RepoFile | undefined) => (file && isText(file) ? file : undefined);

/** Those that a change touches. */
export async function loadJournal(range: Range): Promise<JournalFiles & { closedTasks: ClosedTask[] }> {
  const worklogPaths = range.changed.filter(pathMatcher([WORKLOG_GLOB]));
  const memoryPaths = range.changed.filter(pathMatcher([MEMORY_GLOB]));
  const read = async (tree: Tree, paths: string[]) => {
    if (paths.length > 0) await tree.candidates([WORKLOG_GLOB, MEMORY_GLOB]);
    return tree.read(paths);
  };
  const [old, now, onTip, oldMemories, newMemories] = await Promise.all([
    read(range.before, worklogPaths).then(byTask),
    read(range.after, worklogPaths).then(byTask),
    read(range.tip, worklogPaths).then(byTask),
    read(range.before, memoryPaths).then(byPath),
    read(range.after, memoryPaths),
  ]);

  const worklogs: WorklogChange[] = [];
  const closedTasks: ClosedTask[] = [];
  for (const id of new Set([...old.keys(), ...now.keys()])) {
    // What the base has too, as after a squash merge of the branch below, is not this change's doing.
    if (sameFile(now.get(id), onTip.get(id))) continue;
    const [after, tip] = [ifText(now.get(id)), ifText(onTip.get(id))];
    if (!now.has(id) && tip) worklogs.push(compareWorklogs(tip, undefined));
    if (!after) continue;
    const change = compareWorklogs(ifText(old.get(id)), after);
    worklogs.push(change);
    const { summary, steps, path } = describeTask(after.path, change.now);
    const close = steps.filter(({ kind }) => kind === 'close').slice(-1);
    if (summary && matchSteps(close, parseWorklog(tip?.text ?? '')).size === 0) closedTasks.push({ id, path, summary });
  }
  const memories = newMemories.filter((file) => !sameFile(file, oldMemories.get(file.path)));
  return { ...sorted(worklogs, memories, [...now.values(), ...newMemories]), closedTasks };
}

/** All of them, as if they were new. */
export async function loadWholeJournal(tree: Tree): Promise<JournalFiles> {
  const [worklogs, memories] = await Promise.all([readFiles(tree, [WORKLOG_GLOB]), readFiles(tree, [MEMORY_GLOB])]);
  const changes = worklogs.filter(isText).map((file) => compareWorklogs(undefined, file));
  return sorted(changes, memories, [...worklogs, ...memories]);
}

const sorted = (worklogs: WorklogChange[], memories: RepoFile[], all: RepoFile[]): JournalFiles => ({
  worklogs: worklogs.filter(({ tooDeep }) => !tooDeep),
  memories: memories.filter(isText),
  unreadable: [...all.filter(isUnreadable), ...worklogs.flatMap(({ tooDeep }) => tooDeep ?? [])],
});

/** The YAML parser loads only where there is a memory to check. */
export async function parseMemories(files: TextFile[]): Promise<Inputs['memories']> {
  if (files.length === 0) return [];
  const { parseSharedMemory } = await import('../../core/memory/parse.ts');
  return files.map((file) => ({ file, memory: parseSharedMemory(file) }));
}
