/** What Tinjau acts on, of the events that Claude Code, Codex and Gemini CLI send to a hook. */
export type HookEvent =
  | { name: 'start'; cwd?: string }
  /** `first` and `last` are the lines that the agent was shown, from 1. */
  | { name: 'read'; cwd?: string; file: string; first: number; last: number };

/** What both agents' read tools show when given no limit. They cut a longer line than this, too. */
const USUAL_LINES = 2000;
export const LONGEST_LINE_SHOWN = 2000;

const fieldsOf = (value: unknown) => (typeof value === 'object' && value ? value : {}) as Record<string, unknown>;
const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);
const numberOf = (value: unknown) => (typeof value === 'number' || textOf(value) ? Number(value) : undefined);

/** Null for an event that is none of Tinjau's business. */
export function parseHookEvent(json: unknown): HookEvent | null {
  const event = fieldsOf(json);
  const cwd = textOf(event.cwd);
  if (event.hook_event_name === 'SessionStart') return { name: 'start', cwd };

  const [input, response] = [fieldsOf(event.tool_input), fieldsOf(event.tool_response)];
  const file = textOf(input.file_path);
  if (!file || response.error) return null;
  const [offset, limit = USUAL_LINES] = [numberOf(input.offset), numberOf(input.limit)];
  if (event.hook_event_name === 'PostToolUse' && event.tool_name === 'Read') {
    // The response knows where a long file was cut short.
    const shown = fieldsOf(response.file);
    const first = Math.max(numberOf(shown.startLine) ?? offset ?? 1, 1);
    return { name: 'read', cwd, file, first, last: first + (numberOf(shown.numLines) ?? limit) - 1 };
  }
  if (event.hook_event_name === 'AfterTool' && event.tool_name === 'read_file') {
    // Older releases of Gemini CLI take an offset, counted from 0.
    const first = numberOf(input.start_line) ?? (offset ?? 0) + 1;
    return { name: 'read', cwd, file, first, last: Math.min(numberOf(input.end_line) ?? Infinity, first + limit - 1) };
  }
  return null;
}
