import type { Entry } from '../../core/decisions/entry.ts';
import { domainOf, liveLogOf, newArchivePath } from '../../core/decisions/locations.ts';
import type { StatusValue } from '../../core/decisions/vocabulary.ts';
import { withStatus } from '../../core/decisions/write/status.ts';
import { languageOf } from '../../core/decisions/write/style.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import type { Draft } from './draft.ts';
import { archivedCopy } from './find.ts';

/** Moves an entry to its log's archive, with a new status if one is given. Returns the archive's path. */
export function moveToArchive(draft: Draft, entry: Entry, status?: StatusValue): string {
  const text = status ? withStatus(entry, status) : entry.text;
  const copy = entry.archived ? entry : archivedCopy(draft.decisions, entry);
  const language = languageOf(entry) ?? 'en';
  const existing = draft.decisions.logs.find(
    ({ archived, path }) => archived && liveLogOf(path).toLowerCase() === entry.path.toLowerCase(),
  );
  const path = copy?.path ?? existing?.path ?? newArchivePath(entry.path, language);

  const archive = draft.slots(path, WORDING[language].archiveTitle(domainOf(path)));
  const slot = copy && archive.find(({ at }) => at === copy);
  if (!slot) archive.push({ text, links: entry.links });
  else if (status) slot.text = text;
  if (!entry.archived) removeEntry(draft, entry);
  return path;
}

export function removeEntry(draft: Draft, entry: Entry): void {
  const slots = draft.slots(entry.path);
  slots.splice(
    slots.findIndex(({ at }) => at === entry),
    1,
  );
}
