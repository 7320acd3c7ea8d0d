import type { Command } from 'commander';
import { isActive } from '../core/decisions/entry.ts';
import { listJson } from '../render/json.ts';
import { toJson } from '../render/printable.ts';
import { renderList } from '../render/terminal-entries.ts';
import { formatOption, type FormatOption } from './options.ts';
import type { Session } from './session.ts';

export function addListCommand(program: Command, session: Session): void {
  program
    .command('list')
    .description('list the active decisions')
    .option('--all', 'add those that have ended or are archived')
    .addOption(formatOption())
    .action(async ({ all = false, format }: FormatOption & { all?: boolean }) => {
      const { noLogNote, openWorkspace, requireReadable } = await import('../operations/workspace.ts');
      const { decisions, config } = await openWorkspace(await session.repo());
      requireReadable(decisions);
      if (decisions.entries.length === 0) session.note(noLogNote(config, decisions));
      const entries = all ? decisions.entries : decisions.entries.filter(isActive);
      session.print(format === 'json' ? toJson(listJson(entries)) : renderList(entries, all, session.colours));
    });
}
