import { FIND_TINJAU } from './hooks.ts';

export const LAUNCHER_PATH = '.tinjau/tinjau.sh';

/** For a machine where `tinjau` is on no PATH. It names no path of one machine, so it can be committed. */
export const LAUNCHER = `#!/bin/sh
# Added by \`tinjau init --agents\`.
PATH="$(dirname "$0")/../node_modules/.bin:$PATH"
${FIND_TINJAU}
run_tinjau "$@"
`;

/** A setting that an agent's JSON file must have. A list gains the value as an item. */
export interface AgentSetting {
  at: [section: string, name: string];
  value: object;
  inList: boolean;
}

/** The settings of Claude Code, Codex and Gemini CLI, by file. */
export function agentSettings(onPath: boolean): Record<string, AgentSetting[]> {
  const launch = onPath ? 'tinjau' : `sh "$(git rev-parse --show-toplevel)/${LAUNCHER_PATH}"`;
  const hook = (event: string, matcher?: string): AgentSetting => ({
    at: ['hooks', event],
    value: { matcher, hooks: [{ type: 'command', command: `${launch} hook` }] },
    inList: true,
  });
  const server: AgentSetting = {
    at: ['mcpServers', 'tinjau'],
    value: onPath ? { command: 'tinjau', args: ['mcp'] } : { command: 'sh', args: ['-c', `${launch} mcp`] },
    inList: false,
  };
  return {
    '.claude/settings.json': [hook('SessionStart'), hook('PostToolUse', 'Read')],
    // Codex reads files through its shell, so it has no read to report.
    '.codex/hooks.json': [hook('SessionStart')],
    '.gemini/settings.json': [hook('SessionStart'), hook('AfterTool', 'read_file'), server],
    '.mcp.json': [server],
  };
}

export const INSTRUCTIONS_MARK = '<!-- tinjau -->';

export const agentInstructions = (onPath: boolean): string => `${INSTRUCTIONS_MARK}

## Decisions, worklog and memory

Use the \`tinjau\` command${onPath ? '' : ` (here \`sh ${LAUNCHER_PATH}\`)`} or its MCP tools, and commit what it writes with your work.

1. **Read first.** \`tinjau read\` gives the active decisions, open tasks and past mistakes.
2. **Write as you go.**
   - \`tinjau task start TASK "goal"\`, then \`progress\`, \`error\`, and \`close\` with a summary. Put \`(TASK)\` in commits.
   - \`tinjau task run TASK -- COMMAND\` records a failure before you retry.
   - \`tinjau memory set KEY --category mistake --tags a,b "fact"\`. Secrets go only in the category \`credentials\`.
3. **Record decisions at the end** with \`tinjau add\`, never by editing an old one. Then run \`tinjau check\`.
`;
