import type { McpServer, ToolAnnotations } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { errorMessage } from '../core/messages/errors.ts';
import type { Message, MessageId } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import type { ServerContext } from './context.ts';

/** Text for the agent to read, or data in the shape that the command's JSON has. */
type Result = ({ text: string; data?: undefined } | { data: Record<string, unknown>; text?: undefined }) & {
  notes?: Message[];
};

interface Definition<Shape extends z.ZodRawShape> {
  effect: keyof typeof EFFECTS;
  input: (say: Say) => Shape;
  run: (input: z.output<z.ZodObject<Shape>>, context: ServerContext) => Result | Promise<Result>;
}

/** Each has its description in the catalogue. */
type ToolName = MessageId extends infer Id ? (Id extends `mcp.tool.${infer Name}` ? Name : never) : never;

type Tool = (server: McpServer, context: ServerContext) => void;

const EFFECTS = {
  none: { readOnlyHint: true },
  adds: { readOnlyHint: false, destructiveHint: false },
  replaces: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
} satisfies Record<string, ToolAnnotations>;

/** The input that limits a tool to some logs, as `--log` does a command. */
export const logsInput = (say: Say) => z.array(z.string()).default([]).describe(say('mcp.input.logs'));

const asText = (text: string) => ({ type: 'text' as const, text });

/** Agents send calls side by side, and a check must not see an entry halfway to its archive. */
let lastCall: Promise<unknown> = Promise.resolve();

function inTurn(call: () => Result | Promise<Result>): Promise<Result> {
  const turn = lastCall.then(call);
  lastCall = turn.catch(() => undefined);
  return turn;
}

/** A refusal is the tool's result and not the protocol's error, so that the agent reads the fix and tries again. */
export function tool<Shape extends z.ZodRawShape>(name: ToolName, { effect, input, run }: Definition<Shape>): Tool {
  const annotations = { ...EFFECTS[effect], openWorldHint: false };
  return (server, context) => {
    const { say } = context;
    const inputSchema: z.ZodObject = z.strictObject(input(say));
    server.registerTool(name, { description: say(`mcp.tool.${name}`), inputSchema, annotations }, async (given) => {
      try {
        const result = await inTurn(() => run(given as z.output<z.ZodObject<Shape>>, context));
        const notes = (result.notes ?? []).map((note) => say(note));
        // Where a result has data, Claude drops the text beside it.
        const data = result.data && { ...result.data, notes };
        return { content: [result.text ?? JSON.stringify(data), ...notes].map(asText), structuredContent: data };
      } catch (error) {
        return { content: [asText(say(errorMessage(error)))], isError: true };
      }
    });
  };
}
