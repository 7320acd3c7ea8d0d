import { resolve } from 'node:path';
import type { Command } from 'commander';
import { errorMessage } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { toJson } from '../render/printable.ts';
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
  const [{ readHookCall }, { fileAtStake, needsAnswer }] = await Promise.all([
    import('../core/agents/index.ts'),
    import('./hook-filter.ts'),
  ]);
  const sent = readHookCall(await session.input());
  const call = sent && { ...sent, cwd: resolve(session.directory(), sent.cwd) };
  if (!call || !needsAnswer(call, session.env)) return;
  const { answerHook } = await import('../operations/hook.ts');
  const reply = await answerHook(call, fileAtStake(call), session.today());
  if (reply) session.print(toJson(reply));
}
