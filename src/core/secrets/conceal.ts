import { groupBy } from '../collections.ts';
import type { EntryContent } from '../decisions/entry.ts';
import type { Fault } from '../findings.ts';
import { findSecrets, MASK, maskSecrets } from './find.ts';

/** This much of a secret's start gives it away in a quotation. */
const TELLING = 6;

/**
 * Masks quotations from the given texts. A quotation may have lost the words that showed it to be a secret, or the
 * secret's end, so it is searched for what the whole texts gave.
 */
export function concealer(sources: string[]): (quotation: string) => string {
  const words = sources.flatMap((text) =>
    findSecrets(text).flatMap(({ start, end }) => text.slice(start, end).split(/\s+/)),
  );
  const byStart = groupBy(new Set(words), (word) => (word.length >= TELLING ? word.slice(0, TELLING) : null));

  return (quotation) => {
    let [text, kept] = ['', 0];
    for (let at = 0; byStart.size > 0 && at < quotation.length; at += 1) {
      const candidates = byStart.get(quotation.slice(at, at + TELLING));
      const length = candidates ? quotedLength(quotation, at, candidates) : 0;
      if (length === 0) continue;
      text += quotation.slice(kept, at) + MASK;
      kept = at + length;
      at = kept - 1;
    }
    return maskSecrets(text + quotation.slice(kept));
  };
}

/** How much of a secret stands at the place: all of it, or as much as comes before a cut. */
function quotedLength(quotation: string, at: number, secrets: string[]): number {
  let longest = 0;
  for (const secret of secrets) {
    let length = TELLING;
    while (length < secret.length && secret[length] === quotation[at + length]) length += 1;
    if (length === secret.length || length >= 2 * TELLING || quotation[at + length] === '…')
      longest = Math.max(longest, length);
  }
  return longest;
}

/** The faults with no secret in what they quote from the given texts. */
export function concealFaults<Found extends Fault>(faults: Found[], sources: string[]): Found[] {
  if (faults.length === 0) return faults;
  const known = new Map<string, string>();
  const conceal = concealer(sources);
  const hide = (text: string) => known.get(text) ?? known.set(text, conceal(text)).get(text) ?? MASK;
  return faults.map((fault) => ({
    ...fault,
    message: hide(fault.message),
    ...(fault.hint && { hint: hide(fault.hint) }),
    ...(fault.source && { source: hide(fault.source) }),
    ...(fault.edit && { edit: { before: hide(fault.edit.before), after: hide(fault.edit.after) } }),
  }));
}

/** An entry that is fit to show. */
export function concealEntry<Shown extends EntryContent>(entry: Shown): Shown {
  if (findSecrets(entry.text).length === 0) return entry;
  const hide = concealer([entry.text, entry.why ?? '', entry.expect ?? '', entry.cancelIf ?? '']);
  const optional = (text: string | null) => text && hide(text);
  return {
    ...entry,
    text: hide(entry.text),
    heading: hide(entry.heading),
    kind: optional(entry.kind),
    title: hide(entry.title),
    why: optional(entry.why),
    expect: optional(entry.expect),
    cancelIf: optional(entry.cancelIf),
    paths: entry.paths?.map(hide) ?? null,
    parts: entry.parts.map((part) => ({ ...part, text: hide(part.text) })),
  };
}
