import type { Entry } from '../../core/decisions/entry.ts';
import { idDispenser } from '../../core/decisions/ids.ts';
import { domainOf } from '../../core/decisions/locations.ts';
import { formatEntry, type NewEntry } from '../../core/decisions/write/format-entry.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import type { Draft, Plan } from './draft.ts';
import { archivedCopy, findEntry } from './find.ts';
import { moveToArchive } from './move.ts';
import type { TargetLog } from './target-log.ts';

export interface Addition {
  log: TargetLog;
  fields: Omit<NewEntry, 'id'>;
  /** Ids in use beyond the work tree. */
  taken: string[];
  supersedes?: Entry;
}

/** Appends an entry under the next free id, and archives the one that it supersedes. */
export function append(draft: Draft, { log, fields, taken, supersedes }: Addition): Plan {
  const written = supersedes && successorOfUnfinishedMove(draft, supersedes);
  const id =
    written ?? idDispenser([...taken, ...draft.decisions.entries.flatMap((entry) => entry.id ?? [])])(log.idModel);
  const archive = supersedes && moveToArchive(draft, supersedes, { status: 'superseded', supersededBy: id });
  if (!written) {
    const slots = draft.slots(log.path, WORDING[log.style.language].logTitle(domainOf(log.path)));
    slots.splice(log.newestFirst ? 0 : slots.length, 0, {
      text: formatEntry({ id, ...fields }, log.style),
      links: supersedes?.links,
    });
  }
  const added = `Added ${id} to ${log.isNew ? 'a new log, ' : ''}${log.path}, for review in ${fields.review}.`;
  return {
    id,
    summary: supersedes ? `${added} ${supersedes.id ?? ''} is superseded, and in ${archive ?? ''}.` : added,
  };
}

/** A run that was cut short may have written the successor already. */
function successorOfUnfinishedMove({ decisions }: Draft, entry: Entry): string | undefined {
  const successor = archivedCopy(decisions, entry)?.supersededBy;
  const found = successor ? findEntry(decisions, successor) : undefined;
  return found && entry.id && found.text.includes(entry.id) ? (found.id ?? undefined) : undefined;
}
