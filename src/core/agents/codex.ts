import * as z from 'zod/mini';
import { editEvents, endOfTurn, sessionStart, type Agent } from './agent.ts';
import { claudeCode } from './claude-code.ts';
import { applyPatch } from './patch.ts';

const edits = editEvents(
  ['PreToolUse', 'PostToolUse'],
  ['apply_patch'],
  z.object({ command: z.string() }),
  ({ command }) => applyPatch(command),
);

export const codex: Agent = {
  hooksFile: '.codex/hooks.json',
  // It reads files through its shell, so it has no read to report.
  hooks: { SessionStart: null, PreToolUse: 'apply_patch', PostToolUse: 'apply_patch', Stop: null },
  serversFile: '.codex/config.toml',
  events: z.union([sessionStart, ...edits, endOfTurn('Stop')]),
  // To Codex, a key that it does not know is an error.
  answers: claudeCode.answers,
};
