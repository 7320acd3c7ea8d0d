import { counted } from './plural.ts';

/** One log at a time, and its action items. */
export const loop = {
  'scope.help': 'only this log, by its path, file name, folder or id prefix; may be repeated',
  'scope.lost': ({ path, config, guesses }: { path: string; config: string; guesses: string[] }) =>
    `${config} names ${path}, which is no longer there, so its decisions are left out. ${
      guesses.length > 0
        ? `If it is now ${guesses.join(' or ')}, write that there.`
        : 'Write its new path there, or take the line out.'
    }`,
  'scope.notInConfig': ({ path, config }: { path: string; config: string }) =>
    `${path} is there already, but is not read. Add it under \`decisions.logs\` in ${config}.`,
  'scope.strayTasks': ({ paths, count }: { paths: string[]; count: number }) =>
    `${count === 1 ? 'A task names a log that is not there, and is' : `${count} tasks name a log that is not there, and are`} left out. Correct the line "log:" in ${paths.join(', ')}.`,
  'scope.incomplete': 'A file could not be read, so this page may be incomplete.',

  'init.onlyLogs': 'This repository holds only logs and exports, so a commit message may say anything.',
  'init.turnedOff': ({ rules }: { rules: string[] }) => `Turned off: ${rules.join(', ')}.`,

  'task.step': ({ kind }: { kind: string }) => kind,
  'task.run.exited': ({ status }: { status: string }) => `Failed with exit status ${status}`,
  'task.run.killed': ({ signal }: { signal: string }) => `Failed with signal ${signal}`,
  'task.run.passed': ({ count }: { count: number }) => `Passed after ${counted(count, 'failure')}`,
  'task.help.log': 'the log, such as a client, that it is an action item of',
  'task.ofOtherLog': ({ id, log }: { id: string; log: string }) => `The task ${id} belongs to ${log}.`,
  'task.ofOtherLog.fix': ({ id }: { id: string }) => `Give this one a name of its own, such as ${id}.`,

  'read.finishedTasks': 'Tasks that are done, so not to be proposed again:',
  'read.summary': ({ text }: { text: string }) => `Result: ${text}`,
  'tried.task': ({ id, text, state }: { id: string; text: string; state: string }) => `task ${id} ${text} (${state})`,
  'tried.summary': ({ text }: { text: string }) => `summary: ${text}`,

  'mcp.tool.list':
    'Lists the active decisions with their fields, or with `all` the ended ones too. It records no read.',
  'mcp.tool.report':
    "Writes the decisions, figures, outcomes and tasks as one HTML page, and gives its path. For a client's page, name the client in `logs` and set `share`.",
  'mcp.input.all': 'True adds those that have ended.',
  'mcp.input.share': 'True for a reader outside the team: it leaves out notes, tasks, authors and file paths.',
  'mcp.input.out': 'The name of the file, in the root of the repository, such as "kiln.html".',
  'mcp.input.taskLog': 'With "start": the log, such as a client, that the task is an action item of.',
};
