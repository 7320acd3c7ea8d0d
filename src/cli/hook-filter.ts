import { resolve } from 'node:path';
import { isGuardOff } from '../core/agents/agent.ts';
import { readHookCall, type HookCall } from '../core/agents/index.ts';
import { isOrdinarySource } from '../core/agents/source-files.ts';
import { readStandardInput, textInSameWorkTree } from '../repo/nearest.ts';

// An agent calls the hook for every file that it reads or edits. This is built as a small bundle of its own, so that
// nearly all of those calls end here, before the commands are loaded.

/** The first of an event's files that may hold history. */
export function fileAtStake({ event, cwd }: HookCall): string | undefined {
  const files = event.name === 'edit' ? event.edit.files : event.name === 'read' ? [event.file] : [];
  return files
    .map((file) => resolve(cwd, file))
    .find((file) => !isOrdinarySource(file, textInSameWorkTree(file, '.tinjau/config.yml')));
}

export function needsAnswer(call: HookCall, env: Record<string, string | undefined>): boolean {
  const { event } = call;
  if (event.name === 'start') return true;
  if (event.name !== 'read' && isGuardOff(env)) return false;
  return event.name === 'end' ? !event.sentBack : fileAtStake(call) !== undefined;
}

/** The event on standard input, or null where it needs no answer. */
export function eventToAnswer(): string | null {
  let input = '';
  try {
    input = readStandardInput();
    const call = readHookCall(input);
    return call && needsAnswer(call, process.env) ? input : null;
  } catch {
    // The command meets the same trouble, and reports it.
    return input;
  }
}
