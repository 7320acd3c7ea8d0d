import { resolve } from 'node:path';
import { readHookCall, type HookCall } from '../core/agents/index.ts';
import { isOrdinarySource } from '../core/agents/source-files.ts';
import { textInSameWorkTree } from '../repo/nearest.ts';

// An agent calls the hook for every file that it reads or edits. This is built as a small bundle of its own, so that
// nearly all of those calls end here, before the commands are loaded.

export const isGuardOff = (env: Record<string, string | undefined>): boolean =>
  env.TINJAU_GUARD?.trim().toLowerCase() === 'off';

export const mayHoldHistory = (file: string): boolean =>
  !isOrdinarySource(file, textInSameWorkTree(file, '.tinjau/config.yml'));

export function needsAnswer({ event, cwd }: HookCall, env: Record<string, string | undefined>): boolean {
  if (event.name === 'start') return true;
  if (event.name === 'read') return mayHoldHistory(resolve(cwd, event.file));
  if (isGuardOff(env)) return false;
  return event.name === 'end' ? !event.sentBack : event.edit.files.some((file) => mayHoldHistory(resolve(cwd, file)));
}

/** The event on standard input, or null where it needs no answer. */
export async function eventToAnswer(): Promise<string | null> {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk as Buffer);
  const input = Buffer.concat(chunks).toString();
  try {
    const call = readHookCall(input);
    return call && needsAnswer(call, process.env) ? input : null;
  } catch {
    // The command meets the same trouble, and reports it.
    return input;
  }
}
