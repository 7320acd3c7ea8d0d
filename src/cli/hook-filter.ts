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
  if (event.name === 'start' || event.name === 'edited') return true;
  if (event.name !== 'read' && isGuardOff(env)) return false;
  return event.name === 'end' ? !event.sentBack : fileAtStake(call) !== undefined;
}

/** The event on standard input, or null where it needs no answer or has had one. */
export async function eventToAnswer(): Promise<string | null> {
  let input = '';
  try {
    input = readStandardInput();
    const call = readHookCall(input);
    if (call?.event.name !== 'edited') return call && needsAnswer(call, process.env) ? input : null;
    const [{ tellAgent }, { toJson }] = await Promise.all([
      import('../operations/ties/tell-agent.ts'),
      import('../render/printable.ts'),
    ]);
    const reply = await tellAgent(call);
    if (reply) process.stdout.write(toJson(reply));
    return reply === undefined ? input : null;
  } catch {
    // The command meets the same trouble, and reports it.
    return input;
  }
}
