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

  'name.invalid.key': 'That is not a valid key.',
  'name.invalid.task': 'That is not a valid task id.',
  'name.missing.key': 'The key is missing.',
  'name.missing.task': 'The task id is missing.',
  'name.fix': 'Use 1 to 100 of a-z, 0-9, ".", "_" and "-", starting with a letter or digit: import-7.',

  'input.help': '"-" reads it from standard input',
  'input.likeOption': 'The text looks like an unknown option.',
  'input.likeOption.fix': 'If it is the text, put -- before it.',

  'task.help': 'keep a worklog for each task, and hand it over',
  'task.help.id': 'an id such as import-7',
  'task.help.start': 'begin a task, saying what it is to achieve',
  'task.help.progress': 'record what was done or learned',
  'task.help.error': 'record what went wrong',
  'task.help.close': 'end the work with a summary',
  'task.help.complete': 'mark a closed task as accepted',
  'task.help.run': 'run a command with no shell, and record a failure',
  'task.help.command': 'the program and its arguments',
  'task.help.dashes': 'Put -- before the command: tinjau task run TASK -- COMMAND',
  'task.help.list': 'list the tasks, the open ones first',
  'task.help.show': 'print the hand-over: the worklog, its commits, and the decisions and memories cited',
  'task.wanted.start': 'Say what the task is to achieve.',
  'task.wanted.progress': 'Say what was done or learned.',
  'task.wanted.error': 'Say what went wrong.',
  'task.wanted.close': 'Sum up what was done, and what is left.',
  'task.absent': ({ id }: { id: string }) => `There is no task "${id}".`,
  'task.absent.fix': 'See `tinjau task list`, or begin it with `tinjau task start`.',
  'task.leftOut': ({ problem }: { problem: string }) => `${problem} It was left out.`,
  'task.written': ({ id, status, path }: { id: string; status: string; path: string }) =>
    `Task ${id} is ${status}: ${path}`,
  'task.is': ({ id, status }: { id: string; status: string }) => `Task ${id} is ${status}.`,
  'task.count': ({ count, open }: { count: number; open: number }) =>
    `${count} ${count === 1 ? 'task' : 'tasks'}, ${open} open.`,
  'task.lastError': 'last error:',
  'task.commits': 'Commits that name it',
  'task.decisions': 'Decisions cited',
  'task.memories': 'Memories cited',
  'task.failedBefore': (last: { id: string; count: number; time: string; path: string; line: number }) =>
    `This command has failed in ${last.id} before: ${last.count} ${last.count === 1 ? 'time' : 'times'}, last at ${last.time} (${last.path}:${last.line}).`,
  'task.recorded': ({ path, kind }: { path: string; kind: string }) => `Recorded in ${path} as ${kind}.`,
  'task.notRecorded': ({ problem }: { problem: string }) => `This run could not be recorded: ${problem}`,
  'task.noCommand': ({ program }: { program: string }) => `${program}: command not found`,
  'task.cannotRun': ({ program, code }: { program: string; code: string }) => `${program}: cannot be run (${code})`,

  'memory.help': 'keep facts for whoever works here next',
  'memory.help.set': 'store a fact, in place of any with the same key',
  'memory.help.key': 'a name such as header-rows',
  'memory.help.text': 'the fact; "-" reads it from standard input',
  'memory.help.category': ({ values }: { values: string[] }) => `${values.join(', ')} (required)`,
  'memory.help.tags': 'words to find it by, with commas between them (required)',
  'memory.help.priority': ({ values }: { values: string[] }) => `${values.join(', ')} (default: normal)`,
  'memory.help.confidence': 'from 0 to 1, where 1 is verified (default: 0.5, assumed)',
  'memory.help.get': 'print one memory; the only way to a credential',
  'memory.help.find': 'print the memories that have all the words, or every one by priority',
  'memory.help.onlyTag': 'only those with this tag',
  'memory.help.onlyCategory': 'only those of this category',
  'memory.help.forget': 'remove a memory',
  'memory.label': ({
    key,
    category,
    priority,
    confidence,
  }: {
    key: string;
    category: 'identity' | 'project' | 'mistake' | 'skill' | 'credentials' | 'context';
    priority: 'low' | 'normal' | 'high' | 'critical';
    confidence: number;
  }) =>
    `${key} (${category}, ${priority === 'normal' ? '' : `${priority} priority, `}${confidence === 1 ? 'verified' : `assumed, confidence ${confidence}`})`,
  'memory.details': ({ tags, updated }: { tags: string[]; updated: string | null }) =>
    `tags: ${tags.join(', ')}${updated ? `; updated ${updated}` : ''}`,
  'memory.count': ({ count }: { count: number }) => `${count} ${count === 1 ? 'memory' : 'memories'}.`,
  'memory.stored': ({ label }: { label: string }) => `Stored ${label}.`,
  'memory.unchanged': ({ label }: { label: string }) => `Unchanged: ${label}.`,
  'memory.staysInClone': 'It stays with this clone, outside the work tree.',
  'memory.forgot': ({ key }: { key: string }) => `Forgot ${key}.`,
  'memory.previous': ({ text }: { text: string }) => `Until now it said: ${text}`,
  'memory.keptAs': ({ key }: { key: string }) =>
    `What it replaces is kept as the credential ${key}, until you run \`tinjau memory forget ${key}\`.`,
  'memory.goneForGood': 'It was a credential, of which no copy is kept.',
  'memory.remaining': ({ keys }: { keys: string[] }) => `These credentials are still stored: ${keys.join(', ')}.`,
  'memory.absent': ({ key }: { key: string }) => `There is no memory "${key}".`,
  'memory.absent.fix': 'Look for it with `tinjau memory find`.',
  'memory.credentialsByKey': 'Credentials are returned only by their key.',
  'memory.leftOut': ({ path, problem }: { path: string; problem: string }) => `${path} was left out. ${problem}`,
  'memory.broken': ({ path, problem }: { path: string; problem: string }) => `${path}: ${problem}`,
  'memory.empty.fix': 'Write the fact to remember.',
  'memory.holdsCredential': ({ key }: { key: string }) =>
    `The key ${key} holds a credential, which this would destroy.`,
  'memory.holdsCredential.fix': ({ key }: { key: string }) =>
    `Use another key, or first run \`tinjau memory forget ${key}\`.`,
  'memory.unknownValue': ({ field }: { field: string }) => `The memory's ${field} is not a known one.`,
  'memory.noValue': ({ field }: { field: string }) => `The memory has no ${field}.`,
  'memory.value.fix': ({ values }: { values: string[] }) => `Give it one of ${values.join(', ')}.`,
  'memory.tags.none': 'The memory has no tags.',
  'memory.tags.notWords': "The memory's tags are not a list of words.",
  'memory.tags.tooMany': 'The memory has more than 30 tags.',
  'memory.tags.odd': 'A tag has brackets, a line break or more than 100 characters.',
  'memory.tags.fix': 'Give it a few words that it can be found by, such as csv,import.',
  'memory.confidence': "The memory's confidence is not a number from 0 to 1.",
  'memory.confidence.fix': 'Write 1 for what was verified and 0.5 for what is assumed.',
  'memory.frontMatter.long': "The memory's front matter is longer than 10,000 characters.",
  'memory.frontMatter.deep': ({ levels }: { levels: number }) =>
    `The memory's front matter nests more than ${levels} levels deep.`,
  'memory.frontMatter.invalid': ({ line }: { line: number }) =>
    `The memory's front matter is not valid YAML on line ${line}.`,
  'memory.frontMatter.aliases': "The memory's front matter uses YAML aliases.",
  'memory.frontMatter.notFields': "The memory's front matter is not a list of fields.",
  'memory.frontMatter.fix': 'Write one field a line, such as `tags: [csv, import]`.',
  'memory.noFrontMatter': 'The memory has no front matter.',
  'memory.noFrontMatter.fix': 'Begin it with `category` and `tags` between two `---` lines.',
  'memory.updated': "The memory's `updated` is not a real date.",
  'memory.updated.fix': 'Write it like 2026-12-25.',
  'memory.noText': 'The memory has no text.',
  'memory.noText.fix': 'Write the fact below the front matter.',
  'memory.sharedCredential': 'The memory is of the category credentials, which must not be in the work tree.',
  'memory.sharedCredential.fix':
    'Store it with `tinjau memory set --category credentials`, which removes this file. Revoke the secret if it was pushed.',
};
