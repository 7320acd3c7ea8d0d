import { diffArrays } from 'diff';
import type { Entry, Part } from '../../logs/entry.ts';
import { idKey } from '../../logs/ids.ts';
import { parseStatus, STATUS_FIELD } from '../../logs/vocabulary.ts';
import { changedHunks, type Hunk } from '../../markdown/changes.ts';
import { withoutLineBreak } from '../../markdown/escapes.ts';
import { withInlineLinks } from '../../markdown/references.ts';
import { oneLine, wordsOf } from '../../text/strings.ts';
import { readPhrase } from '../foreign/status.ts';
import { logDifference } from '../log/difference.ts';
import { bareValue, proseValue, splitGlobs } from '../../logs/parts.ts';

/** The indentation and the bullet before a field's name. */
const MARGIN = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?/;
/** Past this many fields added or removed, they are not aligned. */
const MAX_ALIGNED = 100;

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

/** What stood beside a status that could not be read, as in `active, except on tablets`, and has gone with its repair. */
export function droppedRemark(old: Entry, entry: Entry): string | undefined {
  if (old.status !== null || old.joined || old.text === entry.text) return undefined;
  const value = bareValue(old.parts.findLast(({ name }) => name === 'status'));
  const remark = value.slice(readPhrase(value, 0).end).replace(/^\P{L}+/u, '');
  const isKept = wordsOf(entry.text).join(' ').includes(wordsOf(remark).join(' '));
  return isKept || wordsOf(value).length < 2 ? undefined : remark;
}
