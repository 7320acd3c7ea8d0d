import { resolve } from 'node:path';
import type { Command } from 'commander';
import { errorMessage } from '../core/errors.ts';
import { message } from '../core/messages/message.ts';
import { toJson } from '../render/printable.ts';
import { openRepo } from '../repo/git.ts';
import type { Session } from './session.ts';

export function addHookCommand(program: Command, session: Session): void {
  program
    .command('hook')
    .description(session.say('hook.help'))
    // To an agent, a hook that fails means "stop", and its settings may be those of a later release.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() =>
      answer(session).catch((error: unknown) => session.note(message('hook.failed', { problem: errorMessage(error) }))),
    );
}

async function answer(session: Session): Promise<void> {
  const { readHookCall } = await import('../core/agents/index.ts');
  const call = readHookCall(await session.input());
  if (!call) return;
  const { event, agent, cwd } = call;
  const [repo, { recordLinesRead, sessionIndex }] = await Promise.all([
    openRepo(resolve(session.directory(), cwd)),
    import('../operations/hook.ts'),
  ]);
  if (event.name === 'read') return recordLinesRead(repo, event, session.today());
  if (event.name === 'start') session.print(toJson(agent.answers.start(await sessionIndex(repo, session.today()))));
}
