import { diffArrays } from 'diff';
import { differenceOf, type Difference } from '../../logs/difference.ts';
import type { Entry, Part } from '../../logs/entry.ts';
import { idKey } from '../../logs/ids.ts';
import { parseStatus, STATUS_FIELD } from '../../logs/vocabulary.ts';
import { changedHunks, type Hunk } from '../../markdown/changes.ts';
import { withoutLineBreak } from '../../markdown/escapes.ts';
import { isFootnote, withInlineLinks } from '../../markdown/references.ts';
import { withoutEndMark } from '../../markdown/spell.ts';
import { sameWords } from '../../markdown/words.ts';
import { oneLine } from '../../text/strings.ts';
import type { Format } from '../format.ts';
import { withoutFooter } from '../log/footer.ts';
import { bareValue, proseValue, splitGlobs } from '../../logs/parts.ts';

/** The indentation and the bullet before a field's name. */
const MARGIN = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?/;
/** Past this many fields added or removed, they are not aligned. */
const MAX_ALIGNED = 100;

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

/** A part as Markdown of its own. With its name in front, a value that starts with `+` or `#` is no bullet or heading. */
interface Piece extends Part {
  markdown: string;
}

/** All but the heading and the status. A second status line that is prose, and no status, stays frozen. */
function frozenPieces(entry: Entry, withId: boolean): Piece[] {
  const status = entry.parts.findLast(({ name }) => name === 'status');
  const lines = entry.text.split('\n');
  return entry.parts.flatMap((part) => {
    const { name, word, text, offset } = part;
    if (name === 'heading' || (name === 'id' && !withId)) return [];
    if (name === 'status' && (part === status || parseStatus(bareValue(part)))) return [];
    const margin = word ? (MARGIN.exec(lines[offset] ?? '')?.[0].length ?? 0) : 0;
    const own = margin > 0 ? text.replace(/(?<=\n) +/g, (spaces) => spaces.slice(margin)) : text;
    const markdown = withInlineLinks(
      word ? `${word}: ${withoutLineBreak(own).replace(/^[ \t]+/, '')}` : own,
      entry.links,
    );
    return markdown.trim() === '' ? [] : { ...part, markdown };
  });
}

/** Field by field, since a field's place, bullet and bold are layout. */
export const fieldsDifference = logDifference((before, after) => {
  const withId = before.key !== null && before.key === after.key;
  const [old, now] = [frozenPieces(before, withId), frozenPieces(after, withId)];
  const words = (pieces: Piece[]) => pieces.map(({ word }) => word);
  const steps = diffArrays(words(old), words(now), { maxEditLength: MAX_ALIGNED }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: now.length },
  ];
  const whole = (pieces: Piece[]) => pieces.map(({ markdown }) => markdown.trim()).join('\n');
  const hunks: Hunk[] = [];
  steps.forEach(({ added, removed, count }, n) => {
    const [was, is] = [added ? [] : old.splice(0, count), removed ? [] : now.splice(0, count)];
    const replaced = added && steps[n - 1]?.removed ? hunks.pop() : undefined;
    if (added || removed)
      hunks.push({ before: replaced?.before ?? whole(was), after: whole(is), line: (is[0] ?? now[0])?.offset ?? 0 });
    else was.forEach((piece, at) => hunks.push(...pieceHunks(piece, is[at] ?? piece)));
  });
  return hunks;
});

function pieceHunks(old: Piece, now: Piece): Hunk[] {
  // In an id or a glob, a star or an underscore is no emphasis.
  const exact = (part: Part) =>
    part.name === 'paths' ? oneLine(splitGlobs(proseValue(part))?.join() ?? '').normalize('NFC') : bareValue(part);
  if (old.name === 'paths' || (old.name === 'id' && idKey(bareValue(old))))
    return exact(old) === exact(now) ? [] : [{ before: old.markdown, after: now.markdown, line: now.offset }];
  return changedHunks(old.markdown, now.markdown).map((hunk) => ({ ...hunk, line: now.offset + hunk.line }));
}

/** Whether two versions differ in nothing but where their lines break and what their status is. */
export function onlyRewrapped(before: Entry, after: Entry): boolean {
  const flat = (entry: Entry) => oneLine(entry.text.replace(STATUS_FIELD, ''));
  return flat(before) === flat(after);
}
