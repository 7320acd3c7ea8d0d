export const agents = {
  'agents.instructions': ({
    launcher,
    budget,
    changelog,
    commitStyle,
  }: {
    launcher: string | null;
    budget: number;
    changelog: boolean;
    commitStyle: boolean;
  }) => `## Decisions, worklog and memory

Use the \`tinjau\` command${launcher ? ` (here \`sh ${launcher}\`)` : ''} or its MCP tools, and commit what it writes with your work. \`tinjau init --agents\` rewrites this block, so put your own words outside it. The skill \`tinjau\` has the steps of a recurring review.

1. **Read first.** \`tinjau read --budget ${budget}\` gives the active decisions, what is due, what is done, open tasks and past mistakes. \`--log NAME\` limits any reading to one log, such as a client's.
2. **Ask before you propose.** \`tinjau tried "proposal"\` finds the earlier decisions and tasks that it may repeat, and how they ended.
3. **Write as you go.**
   - \`tinjau task start TASK "goal"\`, then \`progress\`, \`error\`, and \`close\` with a summary. \`tinjau task run TASK -- COMMAND\` records a failure before you retry.
   - \`tinjau memory set KEY --category mistake --tags a,b "fact"\`. Secrets go only in the category \`credentials\`.
4. **Note what you saw** of a decision: \`tinjau note ID "figures" --review +3m\` if it still holds. End it with \`tinjau done ID\` or \`tinjau cancel ID\`, and \`--because "reason"\`.
5. **Record new decisions** with \`tinjau add\`. Never edit an old one: correct it with \`tinjau add --supersedes ID\`.
6. **Finish.** ${changelog ? 'Add a changelog item for what users will see. ' : ''}${commitStyle ? 'Commit with an imperative subject, a body that says why, and `(TASK)` or `(ID)`.' : 'Commit your work.'} Then run \`tinjau check\`.`,
  'agents.oddSettings': ({ path }: { path: string }) => `${path} is not of the usual shape.`,
  'agents.editedInstructions': ({ path }: { path: string }) =>
    `${path} has Tinjau's instructions with no <!-- /tinjau --> at their end, so they were left alone. Delete them.`,
  'agents.addByHand': ({ problem, addition }: { problem: string; addition: string }) =>
    `${problem} Add to it:\n${addition}`,
  'agents.wroteBeside': ({ path }: { path: string }) => `${path}, beside what it had`,
  'agents.ownSkill': ({ path }: { path: string }) =>
    `${path}, which has changes of your own. To get Tinjau's current skill, delete it and run this again.`,
  'agents.notRemembered':
    "Git's config could not be written, so the hooks may not find Tinjau. Run `tinjau init --agents` again outside the sandbox.",
  'agents.importInClaude': 'For Claude Code, put the line @AGENTS.md in CLAUDE.md.',

  /** A shell script prints this between double quotes. */
  'hooks.notInstalled': 'Tinjau is not installed, so this was not checked.',
  'hooks.exists': ({ path, line }: { path: string; line: string }) => `${path} exists already. Add to it: ${line}`,
  'hooks.shared': ({ path, line }: { path: string; line: string }) =>
    `${path} is shared with other repositories. Add to it: ${line}`,
  'hooks.wroteBelow': ({ path }: { path: string }) => `${path}, below what it had`,
  'hooks.addToLefthook': ({ path, lines }: { path: string; lines: string }) =>
    `Add to ${path}, then run \`lefthook install\`:\n${lines}`,
  'hooks.installLefthook': ({ local, main }: { local: string; main: string }) =>
    `Run \`lefthook install\`. To share the hooks, move the lines of ${local} into ${main}.`,

  'hook.help': "answer an agent's hook event, given as JSON on standard input",
  'hook.failed': ({ problem }: { problem: string }) => `tinjau hook: ${problem}`,

  'tried.help':
    'ask whether something was tried before: up to three earlier decisions and three tasks for each proposal',
  'tried.help.text': 'one proposal each, in quotes; "-" reads one a line from standard input',
  'tried.empty': 'A proposal is empty.',
  'tried.empty.fix': 'Say it in a sentence, in quotes: tinjau tried "Pause the ads on weekends"',
  'tried.tooLong': 'A proposal is longer than 10,000 characters.',
  'tried.tooLong.fix': 'Say what is proposed in a sentence or two.',
  'tried.nothing': 'No earlier decision or task has these words. One that was worded differently would not be found.',
  'tried.likely': 'Read this first:',
  'tried.related': 'May be related:',
  'tried.entry': ({ name, title, status }: { name: string; title: string; status: string }) =>
    `${name} ${title} (${status})`,
  'tried.why': ({ text }: { text: string }) => `why: ${text}`,
  'tried.rule': ({ text }: { text: string }) => `rule: ${text}`,
  'tried.outcome': ({ outcome }: { outcome: string }) => `outcome: ${outcome}`,
  'tried.reason': ({ text }: { text: string }) => `ended because: ${text}`,
  'tried.lastNote': ({ text }: { text: string }) => `last note: ${text}`,
  'tried.successor': ({ name, title, why }: { name: string; title: string; why: string }) =>
    `followed by ${name} ${title}${why && `: ${why}`}`,
  'tried.lessons': 'Mistakes and failed attempts:',
  'tried.mistake': ({ key, text }: { key: string; text: string }) => `memory ${key}: ${text}`,
  'tried.failure': ({ task, text }: { task: string; text: string }) => `task ${task}: ${text}`,
  'tried.more': '`tinjau why ID` tells the whole story of a decision.',

  'guard.editRefused':
    'Tinjau stopped this edit, because what is already recorded is never rewritten. Nothing was changed.',
  'guard.sentBack': "Before you finish, mend this. Your uncommitted work would fail Tinjau's check:",
  'guard.more': ({ count }: { count: number }) => `There ${count === 1 ? 'is 1 more' : `are ${count} more`}.`,
  'guard.instead.decision': ({ id }: { id: string }) =>
    `Instead, add what you have learned with \`tinjau note ${id} TEXT\`, end the decision with \`tinjau done ${id}\` or \`tinjau cancel ${id}\`, or write a new one that supersedes it. In a log with fields, that is \`tinjau add --supersedes ${id}\`.`,
  'guard.instead.entry':
    'Instead, leave the old entries as they are, and write a new one that says what has changed. Only the status of an old entry may change.',
  'guard.instead.order':
    'Instead, leave the old entries where they are, and put a new one after the newest, as `tinjau add` does.',
  'guard.instead.changelog': 'Instead, leave released versions as they are, and add an item for the next release.',
  'guard.instead.worklog': 'Instead, add an entry that corrects it: `tinjau task progress TASK TEXT`.',
  'guard.instead.note': 'Instead, add a note that corrects it: `tinjau note ID TEXT`.',
  'guard.toMove':
    'To move an entry, first write it unchanged in its new place. Then you may take it out of the old one.',
  'guard.meant':
    'If the user wants exactly this change, tell them: they can make it themselves, or start you with TINJAU_GUARD=off. Its pull request then needs the label tinjau-override.',
  'guard.commitAnyway': 'If the change is meant, commit it with `git commit --no-verify`.',
  'guard.help.staged': 'only the append-only rules and secrets, on what the next commit adds',
  'guard.notYours': 'If the user made that change or asked for it, leave it, and tell them what the check will say.',
};
