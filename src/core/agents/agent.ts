import * as z from 'zod/mini';
import type { Edit } from './edits.ts';

/** What Tinjau acts on, of the events that an agent sends to a hook. */
export type HookEvent =
  | { name: 'start' }
  /** `first` and `last` are the lines that the agent was shown, from 1. */
  | { name: 'read'; file: string; first: number; last: number }
  /** It is about to be made. */
  | { name: 'edit'; edit: Edit }
  /** It has been made. `session` stands for what the agent has in its context. */
  | { name: 'edited'; edit: Edit; session: string }
  /** `sentBack` is true once a hook has refused to let it end. */
  | { name: 'end'; sentBack: boolean };

/** A coding agent: where its settings are, what its events look like, and how it wants them answered. */
export interface Agent {
  /** The JSON file that lists its hooks. */
  hooksFile: string;
  /** The events to be called for, by its own names, each with the tools that it is about, or null. */
  hooks: Record<string, string | null>;
  /** The JSON or TOML file that lists its MCP servers. */
  serversFile: string;
  events: z.ZodMiniType<HookEvent>;
  /** Gives it a briefing, refuses its edit, adds to an edit's result, or sends it back to work. To allow is to say nothing. */
  answers: Record<'start' | 'edit' | 'edited' | 'end', (text: string) => object>;
}

/** What the agents' read tools show when given no limit. They cut a longer line than this, too. */
export const USUAL_LINES = 2000;
export const LONGEST_LINE_SHOWN = 2000;

/** Models send a number as a string now and then. */
export const lineNumber = z.nullish(z.coerce.number());

/** A tool's response, of which only a failure matters. */
export const failure = z.catch(z.object({ error: z.optional(z.unknown()) }), {});

/** Context that the model sees after an event. */
export const contextAfter = (hookEventName: string) => (additionalContext: string) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});

/** Reads the events of a name that have these fields. */
export const event = <Shape extends z.core.$ZodShape>(
  name: string,
  shape: Shape,
  read: (fields: z.output<z.ZodMiniObject<Shape>>) => HookEvent,
): z.ZodMiniType<HookEvent> =>
  z.pipe(
    z.object({ hook_event_name: z.literal(name), ...shape }),
    z.transform((fields) => read(fields as z.output<z.ZodMiniObject<Shape>>)),
  );

/** The events before and after an edit, which have the tool's input in the same form. */
export function editEvents<Input>(
  [before, after]: [string, string],
  tools: string[],
  input: z.ZodMiniType<Input>,
  read: (input: Input) => Edit,
): z.ZodMiniType<HookEvent>[] {
  const shape = { tool_name: z.enum(tools), tool_input: input };
  const name = z.catch(z.string(), '');
  const made = { ...shape, session_id: name, agent_id: name, tool_response: failure };
  return [
    event(before, shape, ({ tool_input }) => ({ name: 'edit', edit: read(tool_input) })),
    event(after, made, ({ tool_input, tool_response, session_id, agent_id }) => ({
      name: 'edited',
      edit: { ...read(tool_input), ...(!!tool_response.error && { passages: [] }) },
      // A subagent has its parent's session, and none of its context.
      session: session_id + agent_id,
    })),
  ];
}

export const sessionStart = event('SessionStart', {}, () => ({ name: 'start' }));

export const endOfTurn = (name: string): z.ZodMiniType<HookEvent> =>
  event(name, { stop_hook_active: z.nullish(z.boolean()) }, (fields) => ({
    name: 'end',
    sentBack: fields.stop_hook_active === true,
  }));

/** For a change that is meant to be overridden. */
export const isGuardOff = (env: Record<string, string | undefined>): boolean =>
  env.TINJAU_GUARD?.trim().toLowerCase() === 'off';
