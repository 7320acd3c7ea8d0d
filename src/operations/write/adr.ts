import { withStatusWord } from '../../core/formats/adr/write-status.ts';
import { hasEnded, isUndecided, statusText, type Entry } from '../../core/decisions/entry.ts';
import { UserError } from '../../core/errors.ts';
import { requireText } from '../../repo/disk.ts';
import type { Draft, Plan } from './draft.ts';

const SUPERSEDE = 'write a new record that supersedes it, as `adr new -s` does';

/** What to do in place of a command that needs an archive or a successor of Tinjau's own making. */
const INSTEAD = {
  keep: `Its review month is frozen with the rest. To look again later, ${SUPERSEDE}, with a later \`review-by\`.`,
  promote: 'An accepted record is a standing rule already. Cite its id in the rulebook if you want it there too.',
  'add --supersedes': `To replace it, ${SUPERSEDE}.`,
};

export function refuseRecord({ record, id }: Entry, command: keyof typeof INSTEAD): void {
  if (record)
    throw new UserError(`${id ?? ''} is an ADR, and \`${command}\` does not apply to those.`, INSTEAD[command], 'id');
}

/** Records have no word for done. One that no longer holds is deprecated, and a proposal is rejected. */
export function endRecord({ files, texts }: Draft, entry: Entry, action: 'done' | 'cancel'): Plan {
  const { id, path, status } = entry;
  if (status === 'cancelled') return { summary: `${id ?? ''} has ended already, and stays in ${path}.` };
  if (hasEnded(entry)) {
    const fix = entry.supersededBy ? `Use its successor, ${entry.supersededBy}.` : 'Use the record that replaces it.';
    throw new UserError(`${id ?? ''} has ended already: it is ${statusText(entry)}.`, fix, 'id');
  }
  if (isUndecided(entry) && action === 'done') {
    const fix = 'To accept it, change its status in the file. To reject it, use `cancel`.';
    throw new UserError(`${id ?? ''} is not accepted yet (${statusText(entry)}), so it cannot be done.`, fix, 'id');
  }
  const word = isUndecided(entry) ? 'rejected' : 'deprecated';
  for (const file of files) if (file.path === path) texts.set(path, withStatusWord(requireText(file).text, word));
  const why = action === 'done' ? ' That is how an ADR says that it no longer applies.' : '';
  return { summary: `${id ?? ''} is ${word}, in ${path}.${why}` };
}
