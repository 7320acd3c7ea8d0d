import * as z from 'zod/mini';
import {
  contextAfter,
  editEvents,
  endOfTurn,
  event,
  lineNumber,
  sessionStart,
  USUAL_LINES,
  type Agent,
} from './agent.ts';
import { replaceInFile, writeFile } from './edits.ts';

const file_path = z.string();
const replacement = z.object({ old_string: z.string(), new_string: z.string(), replace_all: z.nullish(z.boolean()) });
const asReplacement = ({ old_string, new_string, replace_all }: z.output<typeof replacement>) => ({
  from: old_string,
  to: new_string,
  all: replace_all === true,
});

const read = event(
  'PostToolUse',
  {
    tool_name: z.literal('Read'),
    tool_input: z.object({ file_path, offset: lineNumber, limit: lineNumber }),
    tool_response: z.catch(
      z.object({
        error: z.optional(z.unknown()),
        file: z.optional(z.object({ startLine: lineNumber, numLines: lineNumber })),
      }),
      {},
    ),
  },
  ({ tool_input: input, tool_response: { error, file: shown } }) => {
    // The response knows where a long file was cut short.
    const first = Math.max(shown?.startLine ?? input.offset ?? 1, 1);
    const count = error ? 0 : (shown?.numLines ?? input.limit ?? USUAL_LINES);
    return { name: 'read', file: input.file_path, first, last: first + count - 1 };
  },
);

const edits = editEvents(
  ['PreToolUse', 'PostToolUse'],
  ['Edit', 'MultiEdit', 'Write'],
  z.union([
    z.object({ file_path, content: z.string() }),
    z.object({ file_path, edits: z.array(replacement) }),
    z.object({ file_path, ...replacement.shape }),
  ]),
  (input) =>
    'content' in input
      ? writeFile(input.file_path, input.content)
      : replaceInFile(input.file_path, ('edits' in input ? input.edits : [input]).map(asReplacement)),
);

export const claudeCode: Agent = {
  hooksFile: '.claude/settings.json',
  hooks: {
    SessionStart: null,
    PostToolUse: 'Read|Edit|MultiEdit|Write',
    PreToolUse: 'Edit|MultiEdit|Write',
    Stop: null,
  },
  serversFile: '.mcp.json',
  events: z.union([sessionStart, read, ...edits, endOfTurn('Stop')]),
  answers: {
    start: contextAfter('SessionStart'),
    edited: contextAfter('PostToolUse'),
    edit: (permissionDecisionReason) => ({
      hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason },
    }),
    end: (reason) => ({ decision: 'block', reason }),
  },
};
