import * as z from 'zod/mini';
import {
  contextAfter,
  editEvents,
  endOfTurn,
  event,
  failure,
  lineNumber,
  sessionStart,
  USUAL_LINES,
  type Agent,
} from './agent.ts';
import { replaceInFile, writeFile } from './edits.ts';

const file_path = z.string();

const read = event(
  'AfterTool',
  {
    tool_name: z.literal('read_file'),
    tool_input: z.object({
      file_path,
      start_line: lineNumber,
      end_line: lineNumber,
      offset: lineNumber,
      limit: lineNumber,
    }),
    tool_response: failure,
  },
  ({ tool_input: input, tool_response: { error } }) => {
    // Older releases take an offset, counted from 0, and a limit. A range that is asked for is shown whole.
    const first = input.start_line ?? (input.offset ?? 0) + 1;
    const last = input.end_line ?? first + (input.limit ?? USUAL_LINES) - 1;
    return { name: 'read', file: input.file_path, first, last: error ? 0 : last };
  },
);

const edits = editEvents(
  ['BeforeTool', 'AfterTool'],
  ['replace', 'write_file'],
  z.union([
    z.object({ file_path, content: z.string() }),
    z.object({
      file_path,
      old_string: z.string(),
      new_string: z.string(),
      allow_multiple: z.nullish(z.boolean()),
      expected_replacements: z.nullish(z.number()),
    }),
  ]),
  (input) => {
    if ('content' in input) return writeFile(input.file_path, input.content);
    const all = input.allow_multiple === true || (input.expected_replacements ?? 1) > 1;
    return replaceInFile(input.file_path, [{ from: input.old_string, to: input.new_string, all, guesses: true }]);
  },
);

const deny = (reason: string) => ({ decision: 'deny', reason });

export const geminiCli: Agent = {
  hooksFile: '.gemini/settings.json',
  hooks: {
    SessionStart: null,
    AfterTool: 'read_file|replace|write_file',
    BeforeTool: 'replace|write_file',
    AfterAgent: null,
  },
  serversFile: '.gemini/settings.json',
  events: z.union([sessionStart, read, ...edits, endOfTurn('AfterAgent')]),
  answers: {
    start: contextAfter('SessionStart'),
    edited: contextAfter('AfterTool'),
    edit: deny,
    end: deny,
  },
};
