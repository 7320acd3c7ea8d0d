import * as z from 'zod/mini';
import type { Agent, HookEvent } from './agent.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { geminiCli } from './gemini-cli.ts';

export const AGENTS: Agent[] = [claudeCode, codex, geminiCli];

export interface HookCall {
  event: HookEvent;
  /** The first agent that sends such events. Those that share an event's form share its answer's too. */
  agent: Agent;
  /** The folder that it works in. */
  cwd: string;
}

/** Null for an event that is none of Tinjau's business. Throws where the input is no JSON. */
export function readHookCall(input: string): HookCall | null {
  const json: unknown = JSON.parse(input.trim());
  for (const agent of AGENTS) {
    const event = agent.events.safeParse(json).data;
    if (event) return { event, agent, cwd: z.object({ cwd: z.string() }).safeParse(json).data?.cwd ?? '.' };
  }
  return null;
}
