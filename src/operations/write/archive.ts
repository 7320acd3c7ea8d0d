import { hasEnded, idOrHeading, type Entry } from '../../core/logs/entry.ts';
import { ownName } from '../../core/recall/log-names.ts';
import type { StatusValue } from '../../core/logs/vocabulary.ts';
import { withStatus } from '../../core/logs/write-status.ts';
import { languageOf } from '../../core/logs/style.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { message } from '../../core/messages/message.ts';
import type { Repo } from '../../repo/git.ts';
import { requireLog } from '../pick-logs.ts';
import { requireCommand, accepting } from '../../core/formats/index.ts';
import { liveLogOf, newArchivePath } from '../../core/logs/archives.ts';
import { writeDraft, type Draft, type Drafted, type Written } from './draft.ts';
import { archivedCopy } from './find.ts';

const MOST_NAMED = 20;

/** Moves an entry to its log's archive, with a new status if one is given. Returns the archive's path. */
export function moveToArchive(draft: Draft, entry: Entry, status?: StatusValue): string {
  const text = status ? withStatus(entry, status) : entry.text;
  const copy = entry.archived ? entry : archivedCopy(draft.decisions, entry);
  const language = languageOf(entry) ?? 'en';
  const own = draft.decisions.logs.find(
    ({ archived, path }) => archived && liveLogOf(path).toLowerCase() === entry.path.toLowerCase(),
  );
  const path = copy?.path ?? own?.path ?? newArchivePath(entry.path, language);

  const archive = draft.entriesOf(path, WORDING[language].archiveTitle(ownName(path)));
  const archived = copy && archive.find(({ existing }) => existing === copy);
  if (!archived) archive.push({ text, links: entry.links });
  else if (status) archived.text = text;
  if (!entry.archived) removeEntry(draft, entry);
  return path;
}

export function removeEntry(draft: Draft, entry: Entry): void {
  const entries = draft.entriesOf(entry.path);
  const index = entries.findIndex(({ existing }) => existing === entry);
  if (index >= 0) entries.splice(index, 1);
}

/** Moves every entry that has ended, and finishes moves that were cut short. */
export const archiveEnded = (repo: Repo, today: string): Promise<Written> =>
  writeDraft(repo, today, (draft) => {
    const { entries } = draft.decisions;
    const archivedKeys = new Set(entries.filter(({ archived }) => archived).map(({ key }) => key));
    const own = accepting('archive', draft.decisions.logs).flatMap((log) => log.entries);
    const due = own.filter((entry) => {
      if (entry.archived) return false;
      const copy = archivedKeys.has(entry.key) ? archivedCopy(draft.decisions, entry) : undefined;
      // A successor that was never written needs its own command again.
      return hasEnded(entry) || (copy !== undefined && copy.status !== 'superseded');
    });
    for (const entry of due) moveToArchive(draft, entry);
    const names = [...due.slice(0, MOST_NAMED).map(idOrHeading), ...(due.length > MOST_NAMED ? ['…'] : [])];
    if (due.length > 0) return { summary: [message('writing.archived', { count: due.length, names })] };
    const someStay = own.length < entries.length;
    return { summary: [message('writing.noneToArchive'), ...(someStay ? [message('writing.notMoved')] : [])] };
  });

/** Cancels and archives a log's entries, or only those that `ids` names. The file stays, with its introduction. */
export function retire(draft: Draft, name: string, ids?: string[]): Drafted {
  const log = requireLog(draft, name);
  const { path } = log;
  requireCommand('retire', log);
  const entries = log.entries.filter((entry) => !ids || ids.includes(idOrHeading(entry)));
  const [archive] = entries.map((entry) =>
    moveToArchive(draft, entry, hasEnded(entry) ? undefined : { status: 'cancelled', supersededBy: null }),
  );
  if (!archive) return { summary: [message('writing.noneToRetire', { path })] };
  return { summary: [message('writing.retired', { path, count: entries.length, archive })] };
}
