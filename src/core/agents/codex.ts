import * as z from 'zod/mini';
import { endOfTurn, event, sessionStart, type Agent } from './agent.ts';
import { claudeCode } from './claude-code.ts';
import { applyPatch } from './edits.ts';

const edit = event(
  'PreToolUse',
  { tool_name: z.literal('apply_patch'), tool_input: z.object({ command: z.string() }) },
  ({ tool_input }) => ({ name: 'edit', edit: applyPatch(tool_input.command) }),
);

export const codex: Agent = {
  hooksFile: '.codex/hooks.json',
  // It reads files through its shell, so it has no read to report.
  hooks: { SessionStart: null, PreToolUse: 'apply_patch', Stop: null },
  serversFile: '.codex/config.toml',
  events: z.union([sessionStart, edit, endOfTurn('Stop')]),
  // To Codex, a key that it does not know is an error.
  answers: claudeCode.answers,
};
