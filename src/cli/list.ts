import type { Command } from 'commander';
import { isActive } from '../core/logs/entry.ts';
import { formatOption, logOption, type LogOption } from './options.ts';
import { printResult } from './print-result.ts';
import type { Session } from './session.ts';

async function allDecisions(session: Session, logs?: string[]) {
  const { listDecisions } = await import('../operations/list.ts');
  const { all, notes } = await listDecisions(await session.repo(), logs);
  notes.forEach(session.note);
  return all;
}

const renderers = () => Promise.all([import('../render/entries-json.ts'), import('../render/terminal-entries.ts')]);

export function addListCommand(program: Command, session: Session): void {
  program
    .command('list')
    .description(session.say('list.help'))
    .option('--all', session.say('list.help.all'))
    .addOption(logOption(session.say))
    .addOption(formatOption(session.say))
    .action(async ({ all = false, log }: LogOption & { all?: boolean }) => {
      const [{ listJson }, { renderList }] = await renderers();
      const listed = (await allDecisions(session, log)).filter(({ entry }) => all || isActive(entry));
      await printResult(session, listed, {
        json: listJson,
        text: (shown, say, colours) => renderList(shown, all, say, colours),
      });
    });
}

export function addOutcomesCommand(program: Command, session: Session): void {
  program
    .command('outcomes')
    .description(session.say('outcomes.help'))
    .addOption(logOption(session.say))
    .addOption(formatOption(session.say))
    .action(async ({ log }: LogOption) => {
      const [{ outcomesJson }, { renderOutcomes }] = await renderers();
      const { trackRecord } = await import('../core/notes/track-record.ts');
      const language = session.wantsJson() ? undefined : session.say.language;
      const counted = trackRecord(await allDecisions(session, log), language);
      await printResult(session, counted, { json: outcomesJson, text: renderOutcomes });
    });
}
