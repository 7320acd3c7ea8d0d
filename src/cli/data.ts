import type { Command } from 'commander';
import { formatOption } from './options.ts';
import { printResult } from './print-result.ts';
import type { Session } from './session.ts';

export function addDataCommand(program: Command, session: Session): void {
  program
    .command('data')
    .description(session.say('data.help'))
    .argument('[path...]', session.say('data.help.path'))
    .addOption(formatOption(session.say))
    .action(async (paths: string[]) => {
      const [{ data }, { dataJson, renderData }] = await Promise.all([
        import('../operations/exports/data.ts'),
        import('../render/data.ts'),
      ]);
      await printResult(session, await data(await session.repo(), paths), { json: dataJson, text: renderData });
    });
}
