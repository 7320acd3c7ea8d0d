import { blocksOf, type Block } from '../../markdown/blocks.ts';
import { differingRuns } from '../../markdown/changes.ts';
import type { Scan } from '../../markdown/scan.ts';
import { leavesWrapperOpen } from '../../markdown/wrappers.ts';
import { sharedEnds } from '../../text/strings.ts';
import { isStamped, visibleText } from './stamp.ts';

// An amendment is a dated addition that leaves all the old words as they were, and where they were.

/** A heading, paragraph, list item, quotation, fence or row of a table. */
interface Piece extends Block {
  /** Its letters and digits, by which it is known in the other version. */
  key: string;
  /** Set for a heading. */
  level?: number;
  isCode: boolean;
}

const ROW = /^\s*\|/;
const RULED_ROW = /^\s*\|[\s:|-]+$/;
const LABELLED_LINE = /^(?:\*\*|__)[^*_]{1,80}(?::[*_]{2}|[*_]{2}:)/;
/** These end where their own lines do. Other text may go on in the paragraphs below. */
const SELF_CONTAINED = /^\s*(?:[>|]|(?:[-*+]|\d{1,9}[.)])\s|\.\. |!!!)/;
const BOX = /\[[xX]\]/g;
const WORD_PART = /[\p{L}\p{N}]/gu;
/** Within a sentence, no word may follow the brackets or the emphasis that set a note off. */
const SET_OFF = /^\s*(?:\n|[—–]|-+ |[*_]{1,2}[^*_]*(?::[*_]{1,2}|[*_]{1,2}:)|[(*_[][^]*[)*_\]][.\s]*$)/;
/** How much of their start or end two pieces share when one is a version of the other. */
const SHARED = 12;

const keyOf = (text: string) => text.replace(/\[[xX]\]|[^\p{L}\p{N}]/gu, '');
const indentOf = ({ text }: Piece) => text.search(/\S/);
const isOnlyMarkup = ({ text, isCode }: Piece) => !isCode && keyOf(visibleText(text)) === '';

function piecesOf(scan: Scan): Piece[] {
  const { lines, kinds } = scan;
  const headings = new Map(scan.headings.map((heading) => [heading.index, heading]));
  const pieces: Piece[] = [];
  for (const block of blocksOf(scan)) {
    const isCode = kinds[block.start] === 'fence' || kinds[block.start] === 'hidden';
    for (let index = block.start; index < block.end; index += 1) {
      const [line = '', open] = [lines[index], pieces.at(-1)];
      const opens = index === block.start || (!isCode && (ROW.test(line) || LABELLED_LINE.test(line)));
      if (open && (!opens || headings.get(index - 1)?.underlined))
        Object.assign(open, { text: `${open.text}\n${line}`, end: index + 1 });
      else
        pieces.push({ text: line, start: index, end: index + 1, key: '', level: headings.get(index)?.level, isCode });
    }
  }
  return pieces.map((piece) => ({ ...piece, key: keyOf(piece.text) }));
}

/**
 * The lines of the later version, with null for those that amendments brought. No amendment is dated before `since`.
 * Whether the rest has the old words is for the caller to compare.
 */
export function withoutAmendments(before: Scan, after: Scan, since: string | null): (string | null)[] {
  const lines: (string | null)[] = [...after.lines];
  const pieces = piecesOf(after);
  for (const { old, now, next } of differingRuns(piecesOf(before), pieces, ({ key }) => key)) {
    const earlier = new Map(now.map((piece) => [piece, takeVersionOf(piece, old)]));
    const all = [...now, ...pieces.slice(next, next + 1)];
    const isAdded = (piece?: Piece) => !!piece && earlier.has(piece) && !earlier.get(piece);
    for (let at = 0; at < now.length;) {
      const [piece, length] = [now[at], amendmentLength(all.slice(at), isAdded, since)];
      const version = piece && earlier.get(piece);
      const kept = version && withoutDatedTail(version, piece, since);
      if (piece && (kept || length > 0)) lines.fill(null, piece.start, now[at + Math.max(length - 1, 0)]?.end);
      if (kept) lines[piece.start] = kept;
      at += Math.max(length, 1);
    }
  }
  return lines;
}

/** Takes from the old pieces the one that a piece is a later version of. */
function takeVersionOf({ key }: Piece, old: Piece[]): Piece | undefined {
  const at = old.findIndex((one) => {
    const { prefix, suffix } = sharedEnds(one.key, key);
    return one.key !== '' && Math.max(prefix, suffix) >= Math.min(SHARED, one.key.length);
  });
  return at < 0 ? undefined : old.splice(at, 1)[0];
}

/** How many pieces at the start make one amendment. */
function amendmentLength(pieces: Piece[], isAdded: (piece?: Piece) => boolean, since: string | null): number {
  const isDated = (piece: Piece) => !piece.isCode && isStamped(piece.text, since, piece.level !== undefined);
  // A rule, a heading, the head of a table or the opening of a note takes its date from what is below it.
  const leadsIn = (piece: Piece, below?: Piece) =>
    piece.level !== undefined || isOnlyMarkup(piece) || isOnlyLabel(piece) || RULED_ROW.test(below?.text ?? '');
  const stampAt = pieces.findIndex((piece, n) => !isAdded(piece) || isDated(piece) || !leadsIn(piece, pieces[n + 1]));
  const stamp = pieces[stampAt];
  if (!stamp || !isAdded(stamp) || !isDated(stamp)) return 0;
  const opening = pieces.slice(0, stampAt + 1).filter((piece) => !isOnlyMarkup(piece));
  const levels = opening.flatMap(({ level }) => level ?? []);
  // A heading with nothing below it is no part of the section after it.
  if (levels.some((level, n) => level <= (levels[n - 1] ?? 0))) return 0;

  const [first = stamp] = opening;
  const reaches = reachOf(
    first,
    levels.at(-1),
    pieces.find((piece) => !isAdded(piece)),
  );
  const end = pieces.findIndex((piece, n) => n > stampAt && !(isAdded(piece) && reaches(piece)));
  const own = pieces.slice(0, end < 0 ? undefined : end);
  const below = pieces.slice(own.length).find((piece) => !isAdded(piece));
  const takesIn =
    below && !isOnlyMarkup(below) && (indentOf(below) > indentOf(first) || (below.level ?? 7) > (levels[0] ?? 7));
  return takesIn || leavesWrapperOpen(own.map(({ text }) => text).join('\n\n')) ? 0 : own.length;
}

const isOnlyLabel = ({ text, isCode }: Piece) =>
  !isCode && /^\s*(?:[*_]{1,2}[^\s*_][^*_]{0,60}[*_:]{1,3}|(?:\.\. |!!! |:::|\[|<details).{1,80})\s*$/.test(text);

/** A heading reaches as far as its section. A paragraph reaches to the end of the section, unless old text follows it. */
function reachOf(first: Piece, level: number | undefined, oldBelow: Piece | undefined): (piece: Piece) => boolean {
  if (level !== undefined) return (piece) => (piece.level ?? 7) > level;
  const endsSection = !oldBelow || oldBelow.level !== undefined || isOnlyMarkup(oldBelow);
  const goesOn = (piece: Piece) => endsSection || piece.isCode || SELF_CONTAINED.test(piece.text);
  return (piece) =>
    piece.level === undefined &&
    (indentOf(piece) > indentOf(first) || isOnlyMarkup(piece) || (!SELF_CONTAINED.test(first.text) && goesOn(piece)));
}

/** The piece without the dated words that it has gained at its end, as `Add a limit (done 2026-11-21)` has. */
function withoutDatedTail(old: Piece, { text, key, isCode, level }: Piece, since: string | null): string | undefined {
  if (isCode || level !== undefined || !key.startsWith(old.key)) return undefined;
  const ends = (words: string) => [...words.replace(BOX, '[ ]').matchAll(WORD_PART)].map((m) => m.index + m[0].length);
  const oldEnds = ends(old.text);
  const [closing, end] = [old.text.slice(oldEnds.at(-1)).trimEnd(), ends(text)[oldEnds.length - 1]];
  const rest = text.slice(end);
  const tail = rest.startsWith(closing) ? rest.slice(closing.length) : rest;
  const isSetOff = (tail !== rest && /[.!?]/.test(closing)) || SET_OFF.test(tail);
  const isAmendment = isSetOff && isStamped(tail, since) && !leavesWrapperOpen(tail);
  return isAmendment && (rest.startsWith(closing) || rest.trimEnd().endsWith(closing))
    ? text.slice(0, end) + closing
    : undefined;
}
