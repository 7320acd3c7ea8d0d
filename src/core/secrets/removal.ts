import { diffArrays } from 'diff';
import { findSecretsWith, type StoredSecret } from './stored.ts';

/** Past this many changed lines or words, an edit is not just the removal of a secret. */
const MAX_EDITS = 2000;

/** The later pieces, with those changes undone that `undo` gives other text for. */
function withUndone(before: string[], after: string[], undo: (removed: string, added: string) => string): string {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: after, added: true, removed: false },
  ];
  let [text, removed, added] = ['', '', ''];
  for (const part of [...parts, { value: [], added: false, removed: false }]) {
    if (part.removed) removed += part.value.join('');
    else if (part.added) added += part.value.join('');
    else [text, removed, added] = [text + (removed ? undo(removed, added) : added) + part.value.join(''), '', ''];
  }
  return text;
}

/**
 * The later text as it would be had its secrets not been taken out, so that only its other changes are judged. The
 * words next to a secret on its line, such as its label, may go with it.
 */
export function withSecretsKept(before: string, after: string, stored: StoredSecret[]): string {
  const gone = findSecretsWith(stored, before)
    .flatMap(({ start, end }) => before.slice(start, end).split(/\r?\n/))
    .filter((secret) => secret.trim() && !after.includes(secret));
  if (gone.length === 0) return after;
  const hasSecret = (text: string) => gone.some((secret) => text.includes(secret));
  const isOnlySecret = (removed: string) =>
    hasSecret(removed) &&
    removed.split('\n').every((line) => hasSecret(line) || /^\s*(?:-----.*-----)?\s*$/.test(line));
  const lines = (text: string) => text.replaceAll('\r\n', '\n').split(/(?<=\n)/);
  // Each with the spaces before it, which would otherwise match on their own and part a phrase.
  const words = (text: string) => text.match(/\s*\S+|\s+/g) ?? [];
  return withUndone(lines(before), lines(after), (removed, added) =>
    hasSecret(removed)
      ? withUndone(words(removed), words(added), (old, now) =>
          isOnlySecret(old) && !now.trim().includes('\n') ? old : now,
        )
      : added,
  );
}
