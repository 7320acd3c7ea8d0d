import { differenceOf, type Difference } from '../../logs/difference.ts';
import type { Entry } from '../../logs/entry.ts';
import type { Hunk } from '../../markdown/changes.ts';
import { isFootnote, withInlineLinks } from '../../markdown/references.ts';
import { withoutEndMark } from '../../markdown/spell.ts';
import { sameWords } from '../../markdown/words.ts';
import type { Format } from '../format.ts';
import { withoutFooter } from './footer.ts';

/** Compares entries that share a file with others, given how their bodies are compared. */
export const logDifference =
  (bodyHunks: (before: Entry, after: Entry) => Hunk[]): Format['difference'] =>
  (before, after, { skipHeading = false } = {}): Difference | null => {
    const isSame = before.text === after.text && before.title === after.title && sameLinks(before, after);
    if (isSame && before.wrappers === after.wrappers && before.date === after.date) return null;
    let body = isSame ? [] : bodyHunks(before, after);
    if (body.length > 0 && (before.footer ?? after.footer)) {
      const apart = bodyHunks(withoutFooter(before, after), withoutFooter(after, before));
      if (apart.length < body.length) body = apart;
    }
    return differenceOf([
      ...wrapperHunks(before, after),
      ...(skipHeading ? [] : headingHunks(before, after)),
      ...body,
      ...footnoteHunks(before, after).filter(({ after: text }) => body.length === 0 || !after.text.includes(text)),
    ]);
  };

const sameLinks = ({ links: old }: Entry, { links: now }: Entry) =>
  (old?.size ?? 0) === (now?.size ?? 0) && [...(old ?? [])].every(([label, text]) => now?.get(label) === text);

/** An entry may leave its wrapper by moving to another file, as to the archive. */
function wrapperHunks(before: Entry, after: Entry): Hunk[] {
  const [old, now] = [before.wrappers ?? '', after.wrappers ?? ''];
  return old === now || (now === '' && before.path !== after.path) ? [] : [{ before: old, after: now, line: 0 }];
}

function headingHunks(before: Entry, after: Entry): Hunk[] {
  const words = ({ heading, links }: Entry) => withInlineLinks(`heading: ${withoutEndMark(heading)}`, links);
  if (!sameWords(words(before), words(after))) return [{ before: before.heading, after: after.heading, line: 0 }];
  // In a free log, the date may be the heading of a group.
  return before.date && after.date && before.date !== after.date
    ? [{ before: before.date, after: after.date, line: 0 }]
    : [];
}

function footnoteHunks({ links: old }: Entry, { links: now }: Entry): Hunk[] {
  const labels = new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])].filter(isFootnote));
  return [...labels].flatMap((label) => {
    const [before = '', after = ''] = [old, now].map((links) =>
      links?.has(label) ? withInlineLinks(`[${label}]: ${links.get(label) ?? ''}`, links) : '',
    );
    return sameWords(before, after) ? [] : { before, after, line: 0 };
  });
}
