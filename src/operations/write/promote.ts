import type { Entry } from '../../core/decisions/entry.ts';
import { withRule } from '../../core/decisions/write/rulebook.ts';
import { languageOf } from '../../core/decisions/write/style.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import { UserError } from '../../core/errors.ts';
import { refuseSecrets } from '../secrets.ts';
import { requireWords } from './arguments.ts';
import { currentText, type Draft, type Plan } from './draft.ts';
import { moveToArchive } from './move.ts';

export async function promote(draft: Draft, entry: Entry, rule: string): Promise<Plan> {
  await refuseSecrets({ rule: requireWords(rule, 'rule', 'rule') }, draft.repo);
  const wording = WORDING[languageOf(entry) ?? 'en'];
  const existing = draft.rulebooks.map(({ path }) => path);
  const places =
    existing.length > 0 ? existing : draft.config.decisions.rulebook.filter((glob) => !/[*?!{]/.test(glob));
  const path = places.find((place) => place === wording.rulebook) ?? places[0];
  if (!path)
    throw new UserError(
      'There is no rulebook, and the config names no file for one.',
      'Add a path to `decisions.rulebook`.',
    );

  draft.texts.set(path, withRule(currentText(draft.repo, path) ?? wording.rulebookTitle, rule, entry.id ?? ''));
  const archive = moveToArchive(draft, entry, { status: 'done', supersededBy: null });
  return { summary: `${entry.id ?? ''} is now a rule in ${path}. Its entry is done, and in ${archive}.` };
}
