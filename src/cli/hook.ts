import { resolve } from 'node:path';
import type { Command } from 'commander';
import { describeError } from '../core/errors.ts';
import { parseHookEvent } from '../core/hook-event.ts';
import { toJson } from '../render/printable.ts';
import { openRepo } from '../repo/git.ts';
import { standardInput } from './input.ts';
import type { Session } from './session.ts';

export function addHookCommand(program: Command, session: Session): void {
  program
    .command('hook')
    .description("answer an agent's hook event, given as JSON on standard input")
    // To an agent, a failing hook means "stop".
    .action(() => answer(session).catch((error: unknown) => session.note(`tinjau hook: ${describeError(error)}`)));
}

async function answer(session: Session): Promise<void> {
  const event = parseHookEvent(JSON.parse((await standardInput()).trim()));
  if (!event) return;
  const [repo, { recordLinesRead, sessionIndex }] = await Promise.all([
    openRepo(resolve(session.directory(), event.cwd ?? '.')),
    import('../operations/hook.ts'),
  ]);
  if (event.name === 'read') return recordLinesRead(repo, event, session.today());
  const additionalContext = await sessionIndex(repo, session.today());
  session.print(toJson({ hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext } }));
}
