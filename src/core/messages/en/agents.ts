export const agents = {
  'agents.instructions': ({
    launcher,
    budget,
  }: {
    launcher: string | null;
    budget: number;
  }) => `## Decisions, worklog and memory

Use the \`tinjau\` command${launcher ? ` (here \`sh ${launcher}\`)` : ''} or its MCP tools, and commit what it writes with your work. \`tinjau init --agents\` rewrites this block, so put your own words outside it.

1. **Read first.** \`tinjau read --budget ${budget}\` gives the active decisions, what is due, open tasks and past mistakes.
2. **Ask before you propose.** \`tinjau tried "proposal"\` finds the earlier decisions that it may repeat, and how they ended.
3. **Write as you go.**
   - \`tinjau task start TASK "goal"\`, then \`progress\`, \`error\`, and \`close\` with a summary. \`tinjau task run TASK -- COMMAND\` records a failure before you retry.
   - \`tinjau memory set KEY --category mistake --tags a,b "fact"\`. Secrets go only in the category \`credentials\`.
4. **Note what you saw** of a decision: \`tinjau note ID "figures" --review +3m\` if it still holds. End it with \`tinjau done ID\` or \`tinjau cancel ID\`, and \`--because "reason"\`.
5. **Record new decisions** with \`tinjau add\`. Never edit an old one: correct it with \`tinjau add --supersedes ID\`.
6. **Finish.** Add a changelog item for what users will see. Commit with an imperative subject, a body that says why, and \`(TASK)\` or \`(ID)\`. Then run \`tinjau check\`.`,
  'agents.oddSettings': ({ path }: { path: string }) => `${path} is not of the usual shape.`,
  'agents.editedInstructions': ({ path }: { path: string }) =>
    `${path} has Tinjau's earlier instructions with changes of your own, so they were left alone.`,
  'agents.addByHand': ({ problem, addition }: { problem: string; addition: string }) =>
    `${problem} Add to it:\n${addition}`,
  'agents.wroteBeside': ({ path }: { path: string }) => `${path}, beside what it had`,
  'agents.importInClaude': 'For Claude Code, put the line @AGENTS.md in CLAUDE.md.',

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
};
