import { hasEnded, idOrHeading } from '../../core/decisions/entry.ts';
import { newArchivePath } from '../../core/decisions/locations.ts';
import { UserError } from '../../core/errors.ts';
import { counted, quoted } from '../../core/text.ts';
import type { Repo } from '../../repo/git.ts';
import { requireLogs } from '../pick-logs.ts';
import { change, type Draft, type Outcome, type Plan } from './draft.ts';
import { archivedCopy } from './find.ts';
import { moveToArchive } from './move.ts';

/** Moves every entry that has ended, and finishes moves that were cut short. */
export const archiveEnded = (repo: Repo, today: string): Promise<Outcome> =>
  change(repo, today, (draft) => {
    const { entries } = draft.decisions;
    const archivedKeys = new Set(entries.filter(({ archived }) => archived).map(({ key }) => key));
    const live = entries.filter(({ archived, style }) => !archived && style === 'fields');
    const due = live.filter((entry) => {
      const copy = archivedKeys.has(entry.key) ? archivedCopy(draft.decisions, entry) : undefined;
      // A successor that was never written needs its own command again.
      return hasEnded(entry) || (copy !== undefined && copy.status !== 'superseded');
    });
    for (const entry of due) moveToArchive(draft, entry);
    const stays = entries.some(({ style }) => style !== 'fields');
    const names = due.slice(0, 20).map(idOrHeading).join(', ') + (due.length > 20 ? ', …' : '');
    return {
      summary:
        due.length > 0
          ? `Archived ${counted(due.length, 'entry', 'entries')}: ${names}.`
          : `No ended entry is left in a log.${stays ? ' ADRs and the entries of free-form logs are not moved.' : ''}`,
    };
  });

/** Cancels and archives a log's entries, or only those that `ids` names. The file stays, with its introduction. */
export function retire(draft: Draft, name: string, ids?: string[]): Plan {
  const [log, other] = requireLogs(draft, name);
  if (!log || other)
    throw new UserError(
      `${quoted(name)} may be ${log?.path ?? ''} or ${other?.path ?? ''}.`,
      'Name the log by its path.',
      'log',
    );
  if (log.style !== 'fields') {
    throw new UserError(
      `${log.path} is ${log.style === 'adr' ? 'a folder of ADRs' : 'a free-form log'}, and \`retire\` does not apply to those.`,
      log.style === 'adr'
        ? 'End its records one by one: `tinjau cancel ID`.'
        : `Move its entries unchanged to ${newArchivePath(log.path, 'en')}.`,
      'log',
    );
  }
  const entries = log.entries.filter((entry) => !ids || ids.includes(idOrHeading(entry)));
  const archives = entries.map((entry) =>
    moveToArchive(draft, entry, hasEnded(entry) ? undefined : { status: 'cancelled', supersededBy: null }),
  );
  if (entries.length === 0) return { summary: `${log.path} has no entries left to retire.` };
  return {
    summary: `Retired ${log.path}: ${counted(entries.length, 'entry', 'entries')} moved to ${archives[0] ?? ''}.`,
  };
}
