export const journal = {
  'task.status.open': 'open',
  'task.status.closed': 'closed',
  'task.status.complete': 'complete',
  'task.notStarted': ({ id }: { id: string }) => `The task ${id} has not started.`,
  'task.startedAlready': ({ id, status }: { id: string; status: string }) =>
    `The task ${id} has started already, and is ${status}.`,
  'task.notClosed': ({ id }: { id: string }) => `The task ${id} is not closed.`,
  'task.due.start': ({ id }: { id: string }) => `The step that is due is start: \`tinjau task start ${id} TEXT\`.`,
  'task.due.work': ({ id }: { id: string }) =>
    `The step that is due is progress, error or close: \`tinjau task progress ${id} TEXT\`.`,
  'task.due.close': ({ id }: { id: string }) =>
    `The step that is due is close, with a summary: \`tinjau task close ${id} TEXT\`.`,
  'task.due.complete': ({ id }: { id: string }) =>
    `The step that is due is complete, or progress to reopen it: \`tinjau task complete ${id}\`.`,

  'worklog.hiddenByFence': ({ path, line }: { path: string; line: number }) =>
    `${path}:${line} has a code fence or comment left open, which would hide a new entry.`,
  'worklog.hiddenByNesting': ({ path, line }: { path: string; line: number }) =>
    `${path}:${line} nests Markdown too deeply, which would hide a new entry.`,
  'worklog.hidden.fix': 'Mend that line first.',
  'worklog.full': ({ path }: { path: string }) => `${path} would be larger than 20 MB.`,
  'worklog.full.fix': 'Carry on in a new task or decision.',
};
